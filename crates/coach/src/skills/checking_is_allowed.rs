use advisor::Situation;
use holdem::holding::Strength;
use holdem::{Action, Street};
use opponents::postflop::Initiative;

use super::postflop::{self, can_open, judge_by_rule};
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict};
use crate::reasons;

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
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: can_open, usual: checks, setting: Setting::AfterFlop },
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
    let is_continuation =
        situation.table.street() == Street::Flop && postflop.spot.initiative == Initiative::Mine;
    match action {
        Action::Fold => Verdict::Incorrect.on(situation, action),
        // Good players check every hand to the raiser, strong ones too, so doing it shows nothing.
        Action::Check if postflop.spot.initiative == Initiative::Behind => None,
        Action::RaiseTo(_) if is_continuation || postflop.holding.draw.exists() => {
            Verdict::Marginal.on(situation, action)
        }
        _ => judge_by_rule(situation, checks, action),
    }
}
