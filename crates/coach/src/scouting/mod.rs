//! What the player may know about their opponents. Everything that an info level hides is left out
//! here, so no page has it to show.

mod dossier;
mod habit;
mod hints;
mod moments;

use serde::{Deserialize, Serialize};

pub use dossier::{Dossier, Figure, Inference, Truth};
pub use habit::Habit;
pub use hints::{Hint, Sample, hints};
pub use moments::teaching_moment;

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
