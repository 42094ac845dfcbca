//! Runs hands: one [`HandInPlay`] at a time, in a [`Game`] with a person or in a [`simulation`].

mod asking;
mod compat;
mod consultation;
mod dealer;
mod drill;
mod first_hand;
mod game;
mod hand_in_play;
mod numbers;
mod plan;
mod practice;
mod practice_search;
mod purpose;
mod remark;
mod retry;
mod scouting;
mod session;
mod settling;
pub mod simulation;
mod story;
mod tables;

#[doc(hidden)]
pub use compat::*;
pub use consultation::{HandPosition, Watched};
pub use dealer::SpotDealer;
pub use game::{DealInputs, Ending, Game};
pub use hand_in_play::{HandInPlay, Next, Participants, Slip};
pub use plan::{Blinds, Field, HANDS_PER_LEVEL, MOST_OPPONENTS, Plan};
pub use practice_search::PracticeSearch;
pub use purpose::Purpose;
pub use remark::{Remark, RemarkKind};
pub use session::{SESSION_FORMAT, SavedSession, Session};
pub use tables::ReadyTable;

pub use crate::chair::{Chair, Player};
pub use crate::progress::Logged;
