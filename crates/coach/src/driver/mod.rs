//! Runs hands: one [`Round`] at a time, in a [`Game`] with a person or in a [`simulation`].

mod game;
mod remark;
mod round;
pub mod scene;
mod session;
pub mod simulation;

pub use game::{Chair, Ending, Game, Occasion, Stakes};
pub use remark::{Remark, RemarkKind};
pub use round::{Next, Player, Round, UnknownPlayer};
pub use session::{Finished, SESSION_FORMAT, SavedSession, Session};
