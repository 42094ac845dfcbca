use advisor::Situation;
use holdem::holding::{Made, Strength};
use holdem::{Action, Street};
use opponents::postflop::Initiative;

use super::postflop::{self, can_open, holding, judge_by_rule, nudge_by_rule, ranking_says};
use super::{Drill, Evidence, Judgement, Skill, Verdict};
use crate::words::{capitalized, percent};

pub(super) static SKILL: Skill = Skill {
    id: "bet_when_strong",
    name: "Bet when strong",
    gate: 2,
    depends_on: &[],
    target: "Bet top pair or better, and raise two pair or better.",
    lesson: "Good hands are rare, and most of your winnings come from them. Bet, so that worse hands pay \
             you and draws are not given a free card. Waiting for others to bet usually wins a small pot.",
    evidence: Evidence::rare(8, 0.70, 0.55),
    triggers,
    nudge: |situation| {
        let reason = format!(
            "You have {}, and about {} of this pot. Make worse hands pay.",
            holding(situation),
            percent(situation.equity.share)
        );
        nudge_by_rule(situation, Action::is_aggressive, reason, "you bet a strong hand")
    },
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: can_open, usual: Action::is_aggressive },
};

fn triggers(situation: &Situation) -> bool {
    situation.postflop().is_some_and(|postflop| {
        let may_raise = situation.choices.opens_betting || postflop.holding.made >= Made::TwoPair;
        postflop.strength == Strength::Strong && may_raise && situation.choices.raise.is_some()
    })
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let postflop = situation.postflop().filter(|_| triggers(situation))?;
    let (holding, made) = (holding(situation), postflop.holding.made);
    let controls_pot = made == Made::TopPair { good_kicker: false }
        || (made < Made::TwoPair && situation.table.street() > Street::Flop);
    match action {
        Action::Fold if situation.choices.to_call == 0 => {
            Verdict::Incorrect.because(format!("Checking was free, and you had {holding}."))
        }
        Action::Check if postflop.spot.initiative == Initiative::Behind => Verdict::Marginal
            .because(format!(
                "Checking {holding} to the player who raised is fine: they often bet for you."
            )),
        Action::Check if controls_pot => Verdict::Marginal.because(format!(
            "Keeping the pot small with one pair is reasonable. {}",
            ranking_says(situation)
        )),
        _ => {
            let praise = format!(
                "Good. {} wants a bigger pot, and worse hands can pay for it.",
                capitalized(&holding)
            );
            let blame = format!(
                "{} should build the pot. {}",
                capitalized(&holding),
                ranking_says(situation)
            );
            judge_by_rule(situation, Action::is_aggressive, action, praise, blame)
        }
    }
}
