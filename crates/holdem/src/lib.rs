//! No-limit hold'em with no I/O, clock or ambient randomness.
//!
//! A [`HandRecord`] is the one truth about a hand. Replaying it gives a [`Hand`], which knows every
//! card, and a [`Table`], which knows only what a spectator does. Whoever decides for a seat gets a
//! [`SeatView`]: the table and that seat's two cards.
//!
//! ```
//! use holdem::{Action, notation};
//!
//! // Three stacks of 1,000 at blinds of 5 and 10. The button has raised to 30, and the small blind folded.
//! let mut hand = notation::hand("5/10 | 1000 1000:7c2d 1000:AhKd | r30 f")?;
//! hand.act(Action::Fold)?;
//! assert_eq!(hand.outcome()?.nets, [-5, -10, 15]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cards;
pub mod dealer;
pub mod equity;
pub mod evaluator;
pub mod hand;
pub mod holding;
pub mod money;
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
