//! How well the player reads opponents, over all their games.

use opponents::Archetype;
use serde::{Deserialize, Serialize};

use crate::settings::Info;

/// How many of the latest calls are compared with those before.
const RECENT: usize = 10;

/// A type that the player named, beside the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadCall {
    pub guess: Archetype,
    pub truth: Archetype,
    /// How many hands they had watched when the truth came out.
    pub hands: u32,
    /// How much help they had.
    pub info: Info,
}

impl ReadCall {
    pub fn is_right(&self) -> bool {
        self.guess == self.truth
    }
}

/// The record so far, and which way it is going. `calls` is oldest first.
pub fn reading_trend(calls: &[ReadCall]) -> String {
    let score = |calls: &[ReadCall]| {
        format!("{} of {}", calls.iter().filter(|call| call.is_right()).count(), calls.len())
    };
    let rate = |calls: &[ReadCall]| {
        calls.iter().filter(|call| call.is_right()).count() as f32 / calls.len() as f32
    };
    match calls.len() {
        0 => "You have not called a read yet. Tap an opponent at the table and name their type."
            .into(),
        1..6 => format!("You have read {} opponents right so far.", score(calls)),
        count => {
            let (earlier, recent) = calls.split_at(count - RECENT.min(count / 2));
            let trend = match rate(recent) - rate(earlier) {
                0.1.. => "up from",
                ..=-0.1 => "down from",
                _ => "about level with",
            };
            format!(
                "Lately you have read {} opponents right, {trend} {} before.",
                score(recent),
                score(earlier)
            )
        }
    }
}
