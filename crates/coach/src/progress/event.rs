//! What is stored. These shapes are a promise: add to them, and change nothing.

use serde::{Deserialize, Serialize};

use super::{ReadCall, State};
use crate::grading::GRADER_VERSION;
use crate::skills::Verdict;

pub const EVENT_FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub format: u32,
    /// Unique for the player. A hand's event has the hand's id.
    pub id: String,
    /// Milliseconds since 1970, UTC.
    pub at: u64,
    pub happening: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    StartingLevel(Level),
    Hand { grader: u32, outcomes: Vec<Outcome> },
    ReadCall(ReadCall),
}

impl Event {
    pub fn starting_level(level: Level, at: u64) -> Self {
        Self {
            format: EVENT_FORMAT,
            id: format!("level-{at}"),
            at,
            happening: Happening::StartingLevel(level),
        }
    }

    pub fn hand(id: String, at: u64, outcomes: Vec<Outcome>) -> Self {
        Self {
            format: EVENT_FORMAT,
            id,
            at,
            happening: Happening::Hand { grader: GRADER_VERSION, outcomes },
        }
    }

    pub fn read_call(id: String, at: u64, call: ReadCall) -> Self {
        Self { format: EVENT_FORMAT, id, at, happening: Happening::ReadCall(call) }
    }

    /// By time, but with the starting level first even if a clock was wrong.
    pub(super) fn order(&self) -> (bool, u64, &str) {
        (!matches!(self.happening, Happening::StartingLevel(_)), self.at, &self.id)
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
}

impl Outcome {
    pub fn has(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

/// What the player says of themselves at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Intermediate,
    Experienced,
}

impl Level {
    pub(super) fn starting_state(self, gate: u8) -> State {
        match (self as u8 + 1).saturating_sub(gate) {
            0 => State::Introduced,
            1 => State::Practicing,
            _ => State::Reliable,
        }
    }
}
