//! A place at the table, and who plays from it. A chair stays put as the button moves.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use holdem::Chips;
use opponents::bot::UnknownBot;
use opponents::{Archetype, Bot, Observed};
use serde::{Deserialize, Serialize};

/// Who decides for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Human,
    /// Takes the top recommendation.
    Coach,
    Bot(Bot),
}

impl Player {
    /// Whether what has been observed of the others can change this player's choices.
    pub fn uses_reads(self) -> bool {
        !matches!(self, Self::Bot(bot) if !bot.adapts())
    }
}

impl FromStr for Player {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        if text.trim().eq_ignore_ascii_case("coach") {
            Ok(Self::Coach)
        } else {
            text.parse().map(Self::Bot)
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Coach => f.write_str("coach"),
            Self::Bot(bot) => bot.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub name: String,
    /// Where it stands, clockwise from the person's at 0. Empty places leave gaps.
    pub place: u8,
    pub player: Player,
    /// As of the last finished hand.
    pub stack: Chips,
    /// The buy-in and every top-up.
    pub bought: Chips,
    pub observed: Observed,
    /// How often each named mistake has been made.
    pub mistakes: BTreeMap<String, u32>,
    /// The type that the person has named.
    pub call: Option<Archetype>,
    /// Whether the person knows the true type, by asking or by having seated it here.
    pub revealed: bool,
}

impl Chair {
    pub(crate) fn new(name: &str, place: usize, player: Player, buy_in: Chips) -> Self {
        Self {
            name: name.into(),
            place: place as u8,
            player,
            stack: buy_in,
            bought: buy_in,
            observed: Observed::default(),
            mistakes: BTreeMap::new(),
            call: None,
            revealed: false,
        }
    }

    pub fn net(&self) -> i64 {
        self.stack.cast_signed() - self.bought.cast_signed()
    }
}
