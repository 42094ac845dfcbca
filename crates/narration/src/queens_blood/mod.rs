//! Queen's Blood.

mod lines;
mod outcomes;
mod truths;
mod words;

pub(crate) use lines::sheet;
use protocol::{Consultation, Game, Mode, Refusal, Task, Voice};
use queens_blood::{DEFAULT_BUDGET, Decision, Move, SearchRequest, Session, Side};
use serde::{Deserialize, Serialize};

use crate::prepared::looks_back;

/// The position of a Queen's Blood [`Consultation`]. The server runs the same search again.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchPosition {
    request: SearchRequest,
    /// Present once the decision has been made.
    played: Option<Move>,
}

/// About `side`'s move at hand. Out of turn, for a review, or if the question looks back, it is about
/// their last decision. The ranking is that of a search with the default budget.
pub fn of_session(session: &Session, side: Side, task: Task) -> Result<Consultation, Refusal> {
    session.check_access(side)?;
    let request = session.request(side, DEFAULT_BUDGET);
    let is_at_hand = request.view.is_to_move()
        && session.game().knows_hand(side)
        && !matches!(task, Task::Review { .. });
    match session.decisions(side, DEFAULT_BUDGET).pop().filter(|_| !is_at_hand || looks_back(&task))
    {
        Some(last) => of_decision(&last, session.voice(), task),
        None if is_at_hand => {
            consultation(MatchPosition { request, played: None }, session.voice(), task)
        }
        None => Err(Refusal::new("NoDecision", "There is no decision to look at yet.")),
    }
}

/// About one of [`Session::decisions`].
pub fn of_decision(decision: &Decision, voice: Voice, task: Task) -> Result<Consultation, Refusal> {
    let position =
        MatchPosition { request: decision.request.clone(), played: Some(decision.played) };
    consultation(position, voice, task)
}

fn consultation(
    position: MatchPosition,
    voice: Voice,
    task: Task,
) -> Result<Consultation, Refusal> {
    let mode = if position.played.is_some() { Mode::Review } else { Mode::Learn };
    let position = protocol::result(position)?;
    let consultation = Consultation { game: Game::QueensBlood, position, voice, mode, task };
    consultation.check_limits().map(|()| consultation)
}
