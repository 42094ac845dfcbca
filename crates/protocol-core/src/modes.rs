use serde::{Deserialize, Serialize};

/// Chosen first, because it fixes what may be known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SessionMode {
    /// A real game, reported by the player. Opponents' cards do not exist in the state.
    LiveCoaching,
    /// The engine deals, and each side sees only its own cards.
    SelfPlay,
    /// Everything is visible.
    Analysis,
}

impl SessionMode {
    pub const ALL: [Self; 3] = [Self::LiveCoaching, Self::SelfPlay, Self::Analysis];

    pub fn name(self) -> &'static str {
        ["Live coaching", "Self-play", "Analysis"][self as usize]
    }
}

/// How the coach words the engine's output. It is locked for a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Voice {
    #[default]
    Strict,
    #[serde(alias = "strategic")]
    Strategy,
    Reflective,
}

impl Voice {
    pub const ALL: [Self; 3] = [Self::Strict, Self::Strategy, Self::Reflective];

    pub fn name(self) -> &'static str {
        ["Strict", "Strategy", "Reflective"][self as usize]
    }

    pub fn description(self) -> &'static str {
        [
            "Only what the engine worked out.",
            "The engine's facts, then advice, marked apart.",
            "Compares what you played with the top move.",
        ][self as usize]
    }
}

/// The words with which the strategy voice begins its advice.
pub const ADVICE_MARKS: [&str; 2] = ["Strategically", "Heuristically"];

/// A text's engine facts, and its advice: everything from the first mark on.
pub fn split_advice(text: &str) -> (&str, Option<&str>) {
    match ADVICE_MARKS.iter().filter_map(|mark| text.find(mark)).min() {
        Some(at) => (text[..at].trim_end(), Some(&text[at..])),
        None => (text, None),
    }
}
