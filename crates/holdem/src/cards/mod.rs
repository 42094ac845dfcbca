//! Cards and the groups they come in.

mod board;
mod card;
mod hole;
mod set;
mod starting_hand;
mod text;
mod typed;

pub use board::{Board, Street};
pub use card::{Card, Rank, Suit};
pub use hole::{COMBOS, Dealt, HoleCards};
pub use set::CardSet;
pub use starting_hand::StartingHand;
pub use text::{CardError, parse_cards};
pub use typed::{TypedCardError, clarified, read_typed_cards};

/// Stores a type as the text that it prints and parses, so that saved hands can be read by eye.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

serde_as_text!(Card);
serde_as_text!(HoleCards);
serde_as_text!(Dealt);
serde_as_text!(Board);
