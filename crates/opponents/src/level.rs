//! How good a bot is at being its type.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Novice,
    Beginner,
    Medium,
    Hard,
    Ultra,
}

/// Each is a share from 0 to 1, except `personality`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// Multiplies how far the style strays from the base strategy, before the flop and after it. Good
    /// players keep their taste in starting hands, but lose much of what it costs them later.
    pub personality: [f32; 2],
    /// Scales the rate of every mistake in the library.
    pub mistakes: f32,
    /// How far a hand is judged against any two cards, instead of against what the actions suggest.
    pub blindness: f32,
    /// How much of the counter-strategy to an opponent's observed type is taken up.
    pub adaptation: f32,
    /// How much timing and sizing give away.
    pub leak: f32,
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Novice, Self::Beginner, Self::Medium, Self::Hard, Self::Ultra];

    pub fn id(self) -> &'static str {
        ["novice", "beginner", "medium", "hard", "ultra"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Novice", "Beginner", "Medium", "Hard", "Ultra"][self as usize]
    }

    pub fn by_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }

    pub(crate) fn skill(self) -> Skill {
        let (personality, mistakes, blindness, adaptation, leak) = match self {
            Self::Novice => ([1.1, 1.1], 1.0, 0.35, 0.0, 1.0),
            Self::Beginner => ([1.05, 1.05], 0.6, 0.2, 0.0, 0.7),
            Self::Medium => ([1.0, 1.0], 0.25, 0.08, 0.0, 0.4),
            Self::Hard => ([0.95, 0.75], 0.08, 0.0, 0.5, 0.15),
            Self::Ultra => ([0.9, 0.55], 0.0, 0.0, 0.8, 0.0),
        };
        Skill { personality, mistakes, blindness, adaptation, leak }
    }
}
