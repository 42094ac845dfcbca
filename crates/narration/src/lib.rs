//! A language model's part in coaching: what it is asked, and what its reply is held to.
//!
//! ```
//! use holdem::{Seat, notation};
//! use protocol::{Task, Voice};
//! use study::HeroView;
//!
//! let hand = notation::hand("5/10 | 1000 1000:Ah5h | r30 c Kh9h2c b30")?;
//! let view = HeroView::new(hand.record(), usize::MAX, Seat::new(1), Voice::Strict)?;
//! let asked = narration::hand::of_hero_view(&view, Task::question("How big is the pot?", &[]))?;
//! let prepared = narration::prepare(&asked)?;
//!
//! assert!(prepared.messages().system.contains("The pot is 90"));
//! assert!(prepared.check("The pot is 90.").is_ok());
//! assert!(prepared.check("The pot is 400.").is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A page builds a [`Consultation`](protocol::Consultation) with [`hand`] or [`queens_blood`](mod@crate::queens_blood), which link
//! neither the prompts nor each other. The server calls [`prepare`], sends the [`Messages`] to a model
//! and shows the reply only if [`Prepared::check`] passes it.

pub mod hand;
mod prepared;
mod prompt;
pub mod queens_blood;

pub use prepared::{Prepared, prepare, prepare_with};
pub use prompt::{Messages, REPLY_TOKENS, Speaker, Turn};
pub use protocol::Rejection;

#[doc(hidden)]
pub use self::queens_blood as duel;

#[cfg(test)]
mod corpus;
#[cfg(test)]
mod snapshots;
