//! A grade as it is stored. These shapes are a promise: add to them, and change nothing.

use holdem::{HoleCards, Position, Street};
use serde::{Deserialize, Serialize};

/// Stored with every graded hand. Raise it when a change would grade some hand differently.
pub const GRADER_VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Incorrect,
    /// Too close to call, and so not counted either way.
    Marginal,
    Correct,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["Mistake", "Close", "Right"][self as usize]
    }
}

/// One skill's grade for one decision.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub skill: String,
    pub verdict: Verdict,
    /// Whether the answer was shown first.
    #[serde(default)]
    pub aided: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// Whether the hand was a practice deal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Where>,
}

/// Which decision an outcome is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Where {
    /// Counted from 0 among the player's own in the hand.
    pub decision: u8,
    pub position: Position,
    pub street: Street,
    pub cards: HoleCards,
    /// How far it fell short of the best action, in hundredths of a big blind.
    pub cost: u32,
}

impl Outcome {
    pub fn has(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}
