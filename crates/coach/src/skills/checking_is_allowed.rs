use advisor::Situation;
use holdem::holding::Strength;
use holdem::{Action, Street};
use opponents::postflop::Initiative;

use super::postflop::{self, can_open, holding, judge_by_rule, nudge_by_rule};
use super::{Drill, Evidence, Judgement, Skill, Verdict};

pub(super) static SKILL: Skill = Skill {
    id: "checking_is_allowed",
    name: "Checking is allowed",
    gate: 2,
    depends_on: &[],
    target: "Check weak and middling hands instead of betting them.",
    lesson: "A bet needs a reason: a worse hand that calls, or a better one that folds. Weak and middling \
             hands often have neither. Checking keeps the pot small, and may show you the next card for free.",
    evidence: Evidence::rare(8, 0.65, 0.50),
    triggers,
    nudge: |situation| {
        let reason = format!(
            "With {}, a bet folds out worse hands and is called by better ones.",
            holding(situation)
        );
        nudge_by_rule(situation, checks, reason, "you check a hand like this")
    },
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: can_open, usual: checks },
};

fn checks(action: Action) -> bool {
    action == Action::Check
}

fn triggers(situation: &Situation) -> bool {
    can_open(situation)
        && situation.postflop().is_some_and(|postflop| postflop.strength < Strength::Strong)
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let postflop = situation.postflop().filter(|_| triggers(situation))?;
    let holding = holding(situation);
    match action {
        Action::Fold => {
            Verdict::Incorrect.because("Checking was free, so there was no need to fold.".into())
        }
        // Good players check every hand to the raiser, strong ones too, so doing it shows nothing.
        Action::Check if postflop.spot.initiative == Initiative::Behind => None,
        Action::RaiseTo(_)
            if situation.table.street() == Street::Flop
                && postflop.spot.initiative == Initiative::Mine =>
        {
            Verdict::Marginal.because(
                "A continuation bet by the raiser often wins at once, even without a hand.".into(),
            )
        }
        Action::RaiseTo(_) if postflop.holding.draw.exists() => Verdict::Marginal.because(format!(
            "Betting {holding} is a semi-bluff: it can win now, or by hitting later."
        )),
        _ => {
            let blame = format!(
                "With {holding}, that bet is called by better hands and folds out few. Checking was free."
            );
            judge_by_rule(
                situation,
                checks,
                action,
                format!("Good check. With {holding} there was little to gain by betting."),
                blame,
            )
        }
    }
}
