//! What the skills of taking the initiative share. Waiting is often right in their spots too, so each also asks for a
//! few right decisions in which the player did not wait.

use advisor::Situation;
use holdem::Action;

use super::{Judgement, Verdict};
use crate::outcome::Outcome;
use crate::reasons::is_same_kind;

pub(super) const RAISED: &str = "raised";
pub(super) const CALLED: &str = "called";

/// Right if it is the top kind of move, and close unless it is a mistake.
pub(super) fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let verdict = match situation.advice.clear_cost(action) {
        Some(_) => Verdict::Incorrect,
        None if is_same_kind(action, situation.advice.best().action) => Verdict::Correct,
        None => Verdict::Marginal,
    };
    let tags = [(RAISED, action.is_aggressive()), (CALLED, action == Action::Call)];
    let tags = tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect();
    Some(Judgement { tags, ..verdict.on(situation, action)? })
}

/// Whether fewer than two of the right decisions have that tag.
pub(super) fn lacks(window: &[&Outcome], tag: &str) -> bool {
    window.iter().filter(|outcome| outcome.verdict == Verdict::Correct && outcome.has(tag)).count()
        < 2
}
