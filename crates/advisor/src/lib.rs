//! What each action in a hold'em decision is worth, and why.
//!
//! ```
//! use advisor::{Reason, Situation};
//! use holdem::{Action, notation};
//!
//! // The big blind has missed the flop, and faces a bet of the pot.
//! let hand = notation::hand("5/10 | 1000 1000:6d4d 1000 | r25 f c Kh9h2c x b55")?;
//! let view = hand.view_to_act().ok_or("nobody is to act")?;
//! let situation = Situation::assess(view, hand.context()).ok_or("no decision")?;
//!
//! assert_eq!(situation.advice.best().action, Action::Fold);
//! let reasons = situation.advice.reasons(Action::Call);
//! assert!(matches!(reasons, [Reason::Price { needed, equity }] if equity < needed));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Situation`] works out what one seat can know: the opponents' ranges, its equity and the
//! [`Stage`] of the hand. It puts these to an [`Advisor`], which values each action and gives its
//! [`Reason`]s as data, and then ranks the answers into [`Advice`]. [`Solved`] is the one advisor.
//!
//! Advice bends to reads, so this crate sits above `opponents`. Whatever the bots use too, such as the
//! charts and the range reader, must stay in that crate or below it.

mod advice;
mod equity;
mod one_round;
mod reason;
mod reply;
mod situation;
mod solved;
mod stage;
mod standing;
mod valuation;
pub mod words;

pub use advice::{Advice, Candidate};
pub use equity::Equity;
pub use one_round::FOLDS_BELIEVED;
pub use reason::Reason;
pub use reply::Reply;
pub use situation::{Opponent, Situation, main_opponent};
pub use solved::Solved;
pub use stage::{BIG_BET, Postflop, Preflop, Stage};
pub use standing::Standing;
pub use valuation::{Advisor, Query, Tag, Valuation};
