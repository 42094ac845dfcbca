//! How much help the player has asked for. Both choices are stored with their progress.

use serde::{Deserialize, Serialize};

/// The player's choice of when the coach speaks. Progress is tracked under all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    #[default]
    #[serde(alias = "proactive")]
    RealTime,
    PostHand,
    #[serde(alias = "reactive")]
    OnRequest,
    Off,
}

impl Timing {
    /// Whether the coach speaks unasked after a hand.
    pub fn reviews(self) -> bool {
        matches!(self, Self::RealTime | Self::PostHand)
    }
}

/// How much the player is told about their opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Info {
    None,
    Hints,
    Stats,
    FullReveal,
}

impl Info {
    pub const ALL: [Self; 4] = [Self::None, Self::Hints, Self::Stats, Self::FullReveal];

    pub fn name(self) -> &'static str {
        ["None", "Hints", "Stats", "Full reveal"][self as usize]
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::None => "You see only the play.",
            Self::Hints => "Plain observations, once enough hands support them.",
            Self::Stats => "Counts, rates, sizing, timing, and the type that they suggest.",
            Self::FullReveal => {
                "Also each true type and level, and how to beat it. Never live cards."
            }
        }
    }
}
