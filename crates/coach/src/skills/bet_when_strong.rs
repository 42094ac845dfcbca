use advisor::Situation;
use holdem::holding::{Made, Strength};
use holdem::{Action, Street};
use opponents::postflop::Initiative;

use super::postflop::{self, can_open, judge_by_rule};
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict};
use crate::reasons;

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
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: can_open, usual: Action::is_aggressive, setting: Setting::AfterFlop },
};

fn triggers(situation: &Situation) -> bool {
    situation.postflop().is_some_and(|postflop| {
        let may_raise = situation.choices.opens_betting || postflop.holding.made >= Made::TwoPair;
        postflop.strength == Strength::Strong && may_raise && situation.choices.raise.is_some()
    })
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let postflop = situation.postflop().filter(|_| triggers(situation))?;
    let made = postflop.holding.made;
    let controls_pot = made == Made::TopPair { good_kicker: false }
        || (made < Made::TwoPair && situation.table.street() > Street::Flop);
    match action {
        Action::Fold if situation.choices.to_call == 0 => Verdict::Incorrect.on(situation, action),
        // A check to the raiser, and keeping the pot small with one pair, are both good play.
        Action::Check if postflop.spot.initiative == Initiative::Behind || controls_pot => {
            Verdict::Marginal.on(situation, action)
        }
        _ => judge_by_rule(situation, Action::is_aggressive, action),
    }
}
