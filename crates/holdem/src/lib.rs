//! No-limit hold'em with no I/O, clock or ambient randomness.
//!
//! A [`HandRecord`] is the one truth about a hand. Replaying it gives a [`Hand`], which knows every
//! card, and a [`Table`], which knows only what a spectator does. Whoever decides for a seat gets a
//! [`SeatView`]: the table and that seat's two cards.

pub mod cards;
pub mod dealer;
pub mod equity;
pub mod evaluator;
pub mod hand;
pub mod holding;
pub mod notation;
pub mod odds;
pub mod range;
pub mod record;
pub mod rng;
pub mod rules;

pub use cards::{Board, Card, CardSet, HoleCards, Rank, StartingHand, Street, Suit};
pub use dealer::Deal;
pub use evaluator::{Category, HandValue, evaluate};
pub use hand::{Hand, SeatView};
pub use range::Range;
pub use record::{Event, HandRecord, Play};
pub use rng::Rng;
pub use rules::{Action, Chips, Choices, Position, RuleError, Seat, Setup, Step, Table, Turn};
