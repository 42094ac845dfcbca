use advisor::Situation;
use holdem::holding::Strength;
use holdem::{Action, Street};

use super::postflop;
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "have_a_plan",
    name: "Have a plan",
    gate: 3,
    depends_on: &["bet_when_strong"],
    target: "After betting the flop, follow through while the hand is still good.",
    lesson: "Before you bet the flop, know what you will do on the turn. If you bet for value or with a draw, \
             and the turn changes nothing, carry on. Betting and then giving up for no reason just donates chips.",
    evidence: Evidence::rare(6, 0.75, 0.60),
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: triggers, usual: Action::is_voluntary, setting: Setting::AfterFlop },
};

/// The turn after one's own bet on the flop, until one has put chips in again.
fn triggers(situation: &Situation) -> bool {
    let (table, seat) = (&situation.table, situation.seat());
    let has_followed_through =
        table.steps_on(Street::Turn).any(|step| step.seat() == seat && step.action.is_voluntary());
    table.street() == Street::Turn
        && table.previous_aggressor() == Some(seat)
        && !has_followed_through
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let postflop = situation.postflop().filter(|_| triggers(situation))?;
    let has_reason = postflop.strength >= Strength::Medium || postflop.holding.draw.exists();
    let is_costly = situation.advice.clear_cost(action).is_some();
    let is_overdone =
        is_costly && !(action.is_aggressive() && situation.advice.best().action.is_aggressive());
    let verdict = match action {
        // A check is judged by what follows it.
        Action::Check => return None,
        Action::Fold if situation.choices.to_call == 0 || (has_reason && is_costly) => {
            Verdict::Incorrect
        }
        // One try on the flop, and then giving up, is a plan too.
        Action::Fold => Verdict::Marginal,
        _ if is_overdone => Verdict::Marginal,
        _ => Verdict::Correct,
    };
    verdict.on(situation, action)
}
