//! Hold'em away from the practice table.
//!
//! ```
//! use protocol::Operated;
//! use serde_json::json;
//! use study::Session;
//!
//! // Heads-up for 0.25/0.50, on the button with ace-king suited.
//! let (session, _) = Session::start(&json!({
//!     "session_mode": "analysis", "blinds": [0.25, 0.5], "stacks": [50, 50],
//!     "button": 0, "you": 0, "cards": ["AsKs", "8d8c"],
//! }))?;
//!
//! let advice = session.hero_view()?.recommend(1)?;
//! assert_eq!(advice.top_moves[0].label, "Raise to 1.25");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The session mode fixes what may be known:
//!
//! - [`Live`] follows a real game as the player reports it. Opponents' cards do not exist in it.
//! - [`SelfPlay`] deals for a line-up of bots, and is seen through one seat's eyes.
//! - [`Analysis`] sees every known card, and replays, branches and plays out hands.
//!
//! Each shows itself as a [`TableView`], and is coached only through a [`HeroView`], which holds what
//! one seat knows. [`Session`] drives any of them from the bridge's messages.

mod amount;
pub mod analysis;
mod bridge;
pub mod calculator;
mod card_input;
pub mod coaching;
mod compat;
mod episode;
mod link;
pub mod live;
mod moves;
mod reasons;
mod refusal;
mod saved;
mod seating;
pub mod self_play;
mod snapshot;
mod unit;
pub mod view;

pub use amount::Amount;
pub use analysis::Analysis;
pub use bridge::Session;
pub use card_input::CardInput;
pub use coaching::HeroView;
#[doc(hidden)]
pub use coaching::Vantage;
pub use episode::{Episode, EpisodeHand, MAX_EPISODE_HANDS};
pub use live::Live;
pub use moves::{Move, Verb};
pub use protocol::{Recommendation, Refusal, SessionMode, Voice};
pub use reasons::{Told, Until};
pub use refusal::Code;
pub use saved::MAX_FILE_BYTES;
pub use seating::Seating;
pub use self_play::SelfPlay;
pub use snapshot::Snapshot;
pub use unit::Unit;
pub use view::TableView;

/// Of everything that this crate stores or exports.
pub const FORMAT: u32 = 1;
/// The page that opens a shared hand, whose code follows a `#`.
pub const REPLAYER_PATH: &str = "/study/hand";
