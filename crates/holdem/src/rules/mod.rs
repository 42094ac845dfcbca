//! The betting rules of no-limit hold'em.

mod action;
mod error;
mod payouts;
mod pots;
mod seat;
mod setup;
mod showdown;
mod table;

pub use action::{Action, Choices, RaiseLimits, Step};
pub use error::RuleError;
pub use pots::Pot;
pub use seat::{MAX_SEATS, Position, Seat};
pub use setup::{MAX_CHIPS, Rulebook, SeatSetup, Setup};
pub use showdown::{Award, Outcome};
pub use table::{Player, Table, Turn};

pub type Chips = u64;
