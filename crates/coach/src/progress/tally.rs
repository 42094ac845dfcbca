//! What is stored of a hand for the rating and the graphs. These shapes are a promise: add to them, and change nothing.

use holdem::Street;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Those made without the answer, and not by the clock.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unaided: Vec<Weighed>,
    /// For a hand of a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Takings>,
    /// For a spot of today's ten: whether it was solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<bool>,
}

/// One decision. Amounts are in hundredths of a big blind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weighed {
    pub street: Street,
    /// How far the move fell short of the best.
    pub cost: u32,
    /// What a blind guess among folding, calling and raising would have cost on average.
    pub stake: u32,
    pub is_mistake: bool,
}

/// In hundredths of a big blind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takings {
    pub net: i32,
    /// The part of `net` beyond what the equity was worth when all the money went in.
    pub luck: i32,
}
