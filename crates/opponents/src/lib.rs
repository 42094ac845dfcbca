//! The bots, and the model of play that both they and the coach reason with.
//!
//! One strategy, bent by a [`Style`], does two jobs: it chooses a bot's actions, and, run over every
//! hand that a player might hold, it says what their actions reveal ([`Ranges`]). It approximates
//! equilibrium play and is not solved.

pub mod baseline;
pub mod bot;
mod curve;
pub mod postflop;
pub mod preflop;
pub mod ranges;
pub mod sizing;
pub mod strategy;
pub mod style;

pub use bot::{Bot, Decision};
pub use ranges::Ranges;
pub use style::Style;
