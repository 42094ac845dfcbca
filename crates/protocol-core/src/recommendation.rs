use serde::{Deserialize, Serialize};

use crate::Voice;

/// The reply to `recommend_moves`. Each game supplies its own kind of move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recommendation<Move> {
    pub coaching_mode: Voice,
    /// The best first.
    pub top_moves: Vec<Move>,
    pub plan: Plan,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub next_turns: Vec<String>,
}
