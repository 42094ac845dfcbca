use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Card, CardError, CardSet, parse_cards};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Street {
    Preflop,
    Flop,
    Turn,
    River,
}

impl Street {
    pub fn next(self) -> Option<Self> {
        [Self::Flop, Self::Turn, Self::River].get(self as usize).copied()
    }

    pub fn previous(self) -> Option<Self> {
        [None, Some(Self::Preflop), Some(Self::Flop), Some(Self::Turn)][self as usize]
    }

    /// How many shared cards lie on the table during this street.
    pub fn board_size(self) -> usize {
        [0, 3, 4, 5][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["preflop", "flop", "turn", "river"][self as usize]
    }
}

/// The shared cards in the order dealt: none, three, four or five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    cards: [Card; 5],
    street: Street,
}

impl Board {
    pub const EMPTY: Self = Self { cards: [Card::from_index(0); 5], street: Street::Preflop };

    pub fn new(cards: &[Card]) -> Result<Self, CardError> {
        let street = match cards.len() {
            0 => Street::Preflop,
            3 => Street::Flop,
            4 => Street::Turn,
            5 => Street::River,
            found => {
                return Err(CardError::WrongCount {
                    expected: "a board of 3, 4 or 5 cards",
                    found,
                });
            }
        };
        let mut board = Self { street, ..Self::EMPTY };
        for (index, &card) in cards.iter().enumerate() {
            if cards[..index].contains(&card) {
                return Err(CardError::Duplicate(card));
            }
            board.cards[index] = card;
        }
        Ok(board)
    }

    pub fn street(self) -> Street {
        self.street
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.street.board_size()]
    }

    pub fn set(self) -> CardSet {
        self.cards().iter().copied().collect()
    }

    pub fn cards_to_come(self) -> usize {
        5 - self.street.board_size()
    }

    /// The cards that `street` added, or none if it has not come.
    pub fn dealt_on(&self, street: Street) -> &[Card] {
        let from = street.previous().map_or(0, Street::board_size);
        self.cards().get(from..street.board_size()).unwrap_or_default()
    }

    pub fn extended(self, more: &[Card]) -> Result<Self, CardError> {
        Self::new(&[self.cards(), more].concat())
    }
}

impl FromStr for Board {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        Self::new(&parse_cards(text)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().iter().try_for_each(|card| card.fmt(f))
    }
}
