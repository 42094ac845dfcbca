//! What is stored. These shapes are a promise: add to them, and change nothing.

use holdem::HandRecord;
use serde::{Deserialize, Serialize};

use super::{ReadCall, State, Tally};
use crate::outcome::{GRADER_VERSION, Outcome};
use crate::settings::Timing;
use crate::skills::Gate;

pub const EVENT_FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub format: u32,
    /// Unique for the player. A hand's event has the hand's id.
    pub id: String,
    /// Milliseconds since 1970, UTC.
    pub at: u64,
    pub happening: Happening,
    /// For a hand of a game. It moves no skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usage: Option<Usage>,
    /// For a hand or a retry. It moves no skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
}

/// Something for the player's log, to be stored together with the game that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Logged {
    pub event: Event,
    /// Present if the event is a finished hand.
    pub record: Option<HandRecord>,
}

/// How the coach was used in one hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    /// The id of the game's first hand.
    pub game: String,
    pub timing: Timing,
    pub tips: u8,
    pub dismissed: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    StartingLevel(Level),
    Hand {
        grader: u32,
        outcomes: Vec<Outcome>,
    },
    ReadCall(ReadCall),
    /// Another try at one decision of an earlier hand. It moves no skill.
    Retry {
        hand: String,
        decision: u8,
        solved: bool,
    },
    /// Keeps a gate passed if thresholds change or skills are added. `skills` are those that it had then.
    GatePassed {
        gate: u8,
        skills: Vec<String>,
    },
}

impl Event {
    fn new(id: String, at: u64, happening: Happening) -> Self {
        Self { format: EVENT_FORMAT, id, at, happening, usage: None, tally: None }
    }

    pub fn starting_level(level: Level, at: u64) -> Self {
        Self::new(format!("level-{at}"), at, Happening::StartingLevel(level))
    }

    pub fn hand(id: String, at: u64, outcomes: Vec<Outcome>) -> Self {
        Self::new(id, at, Happening::Hand { grader: GRADER_VERSION, outcomes })
    }

    pub fn read_call(id: String, at: u64, call: ReadCall) -> Self {
        Self::new(id, at, Happening::ReadCall(call))
    }

    pub fn retry(id: String, at: u64, hand: String, decision: u8, solved: bool) -> Self {
        Self::new(id, at, Happening::Retry { hand, decision, solved })
    }

    /// It follows `passing`, the hand that did it.
    pub fn gate_passed(gate: &Gate, passing: &Self) -> Self {
        let happening = Happening::GatePassed {
            gate: gate.number,
            skills: gate.skills().map(|skill| skill.id.into()).collect(),
        };
        Self::new(format!("{}-gate-{}", passing.id, gate.number), passing.at, happening)
    }

    /// By time, but with the starting level first even if a clock was wrong.
    pub fn order(&self) -> (bool, u64, &str) {
        (!matches!(self.happening, Happening::StartingLevel(_)), self.at, &self.id)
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
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Experienced];

    /// The highest level, up to this one, that a skill of `gate` falling to `state` does not contradict.
    pub(super) fn borne_out_by(self, gate: u8, state: State) -> Self {
        Self::ALL
            .into_iter()
            .rfind(|&level| level <= self && level.starting_state(gate) <= state)
            .unwrap_or(Self::Beginner)
    }

    pub(super) fn starting_state(self, gate: u8) -> State {
        match (self as u8 + 1).saturating_sub(gate) {
            0 => State::Introduced,
            1 => State::Practicing,
            _ => State::Reliable,
        }
    }
}
