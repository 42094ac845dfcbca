//! The cards: their facts, their ability text, and finding one by name.

mod ability;
mod names;
mod pattern;
mod table;

use std::fmt;

pub use ability::{Ability, Moment, Status, Whose};
pub(crate) use names::{CardName, plain_text, resolve_all, words};
pub use names::{matching, resolve};
pub use pattern::{Cell, Pattern};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A card's number, 1 to 166. It is written as its id, such as `"020"`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    Pawns(u8),
    Replace,
    /// Put straight on the board by an ability, and never in a hand.
    Spawned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rarity {
    Standard,
    Legendary,
    Token,
}

struct Facts {
    name: &'static str,
    abbreviation: &'static str,
    cost: Cost,
    power: i16,
    pattern: Pattern,
    ability: Ability,
}

impl Card {
    pub const COUNT: usize = 166;
    /// Fills the unused places of fixed-size lists.
    pub(crate) const FILLER: Self = Self(1);

    pub fn numbered(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&usize::from(number)).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    /// The cards that a deck may hold.
    pub fn collectable() -> impl Iterator<Item = Self> {
        Self::all().filter(|card| !card.is_token())
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    fn facts(self) -> &'static Facts {
        &table::TABLE[self.index()]
    }

    pub fn id(self) -> String {
        format!("{:03}", self.0)
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// Two or three capitals that no other card has.
    pub fn abbreviation(self) -> &'static str {
        self.facts().abbreviation
    }

    pub fn cost(self) -> Cost {
        self.facts().cost
    }

    pub fn power(self) -> i16 {
        self.facts().power
    }

    pub fn pattern(self) -> &'static Pattern {
        &self.facts().pattern
    }

    pub fn ability(self) -> Ability {
        self.facts().ability
    }

    pub fn rarity(self) -> Rarity {
        match self.0 {
            ..=85 => Rarity::Standard,
            86..=145 => Rarity::Legendary,
            _ => Rarity::Token,
        }
    }

    pub fn is_token(self) -> bool {
        self.rarity() == Rarity::Token
    }

    /// How many copies a deck may hold.
    pub fn copy_limit(self) -> usize {
        [2, 1, 0][self.rarity() as usize]
    }

    pub fn description(self) -> String {
        let ability = self.ability().text().unwrap_or_else(|| "No ability.".into());
        format!("{self}: {}, power {}. {ability}", self.cost(), self.power())
    }
}

/// Takes one copy out, and says whether there was one.
pub(crate) fn take(cards: &mut Vec<Card>, card: Card) -> bool {
    cards.iter().position(|&held| held == card).map(|place| cards.remove(place)).is_some()
}

/// What is left of `cards` when one copy is taken out for each of `gone`.
pub fn without(cards: &[Card], gone: &[Card]) -> Vec<Card> {
    let mut left = cards.to_vec();
    for &card in gone {
        take(&mut left, card);
    }
    left
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pawns(pawns) => write!(out, "cost {pawns}"),
            Self::Replace => out.write_str("replaces a card"),
            Self::Spawned => out.write_str("spawned"),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.id())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        CardName::deserialize(input)?.resolve().map_err(serde::de::Error::custom)
    }
}
