//! The bots, and the model of play that both they and the coach reason with.
//!
//! One strategy, bent by a [`Style`], does two jobs: it chooses a bot's actions, and, run over every
//! hand that a player might hold, it says what their actions reveal ([`Ranges`]). It approximates
//! equilibrium play and is not solved.

pub mod archetypes;
pub mod baseline;
pub mod beliefs;
pub mod bot;
mod curve;
pub mod habits;
pub mod level;
pub mod lineup;
pub mod mistakes;
pub mod observation;
pub mod postflop;
pub mod preflop;
pub mod ranges;
pub mod reads;
pub mod sizing;
pub mod strategy;
pub mod style;

pub use archetypes::Archetype;
pub use beliefs::Beliefs;
pub use bot::{Bot, Decision};
pub use level::Level;
pub use observation::Observed;
pub use ranges::{Lens, Ranges};
pub use reads::Read;
pub use strategy::Grounds;
pub use style::Style;
