//! The bots, and the model of play that both they and the coach reason with.
//!
//! ```
//! use holdem::{Rng, notation};
//! use opponents::{Beliefs, Bot};
//!
//! let hand = notation::hand("5/10 | 1000 1000 1000:AsAd | ")?;
//! let view = hand.view_to_act().ok_or("nobody is to act")?;
//!
//! // A bot sees only its own seat's view, and takes its chances from the generator that it is given.
//! let bot: Bot = "tag:hard".parse()?;
//! let is_tilted = false;
//! let decision = bot.decide(view, &mut Beliefs::default(), is_tilted, &mut Rng::new(1));
//! assert!(decision.is_some_and(|decision| decision.action.is_aggressive()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! One strategy, bent by a [`Style`], does two jobs: it chooses a bot's actions, and, run over every
//! hand that a player might hold, it says what their actions reveal ([`Ranges`]). Before the flop
//! it starts from the solved tables. After it, it is a cheap policy, and only the strongest bots play the fitted one.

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
mod sound;
pub mod strategy;
pub mod style;

pub use archetypes::Archetype;
pub use beliefs::{Beliefs, Unsoundness};
pub use bot::{Bot, Decision};
pub use level::Level;
pub use observation::Observed;
#[doc(hidden)]
pub use ranges::Lens;
pub use ranges::{RangeBasis, Ranges};
pub use reads::Read;
pub use strategy::Grounds;
pub use style::Style;
