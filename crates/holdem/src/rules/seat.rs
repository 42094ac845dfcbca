use std::fmt;

use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 10;

/// A place in one hand, counted clockwise from the button's left, so the last seat has the button.
/// With two players, seat 0 is the big blind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// Whether the seat exists is checked by the table that it is used at.
    pub fn new(index: usize) -> Self {
        Self(u8::try_from(index).unwrap_or(u8::MAX))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// `p1`, `p2`, and so on, as hand histories have it.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p{}", self.index() + 1)
    }
}

/// Named from the button backwards, so a short table loses its early seats first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Position {
    /// Three or more seats before the button.
    UnderTheGun,
    Hijack,
    Cutoff,
    /// With two players it also posts the small blind.
    Button,
    SmallBlind,
    BigBlind,
}

impl Position {
    pub fn of(seat: Seat, players: usize) -> Self {
        match (seat.index(), players.saturating_sub(seat.index() + 1)) {
            (_, 0) => Self::Button,
            (0, 1) | (1, _) => Self::BigBlind,
            (0, _) => Self::SmallBlind,
            (_, 1) => Self::Cutoff,
            (_, 2) => Self::Hijack,
            _ => Self::UnderTheGun,
        }
    }

    pub fn is_blind(self) -> bool {
        matches!(self, Self::SmallBlind | Self::BigBlind)
    }

    pub fn abbreviation(self) -> &'static str {
        ["UTG", "HJ", "CO", "BTN", "SB", "BB"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["under the gun", "hijack", "cutoff", "button", "small blind", "big blind"][self as usize]
    }
}
