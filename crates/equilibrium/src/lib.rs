//! Sound hold'em play: what our solvers found, in a form that answers any decision at once.
//!
//! ```
//! use equilibrium::Tracker;
//! use holdem::{Action, notation};
//!
//! // The big blind has missed the flop, and faces a bet of the pot.
//! let hand = notation::hand("5/10 | 1000 1000:6d4d 1000 | r25 f c Kh9h2c x b55")?;
//! let view = hand.view_to_act().ok_or("nobody is to act")?;
//!
//! let tracker = Tracker::new(view.table);
//! let appraisal = tracker.decision().ok_or("not after the flop")?.appraise(view.cards);
//! assert_eq!(appraisal.top_move(), Action::Fold);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The files in `fitted/` are made by `scripts/fit`. Only additions, multiplications, divisions, square
//! roots and `libm` are used, each in a fixed order, so every platform gets the same bits.

mod network;
pub mod postflop;
pub mod preflop;
mod tracker;

pub use network::Layer;
pub use tracker::Tracker;
