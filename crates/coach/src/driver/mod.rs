//! Runs hands: one [`Round`] at a time, in a [`Game`] with a person or in a [`simulation`].

mod consultation;
mod detours;
mod game;
mod numbers;
mod plan;
mod practice;
mod remark;
mod round;
mod scouting;
mod session;
pub mod simulation;

pub use consultation::{HandPosition, Watched};
pub use detours::{PracticeSearch, Purpose};
pub use game::{Ending, Game, Occasion};
pub use plan::{Field, Plan};
pub use remark::{Remark, RemarkKind};
pub use round::{Cast, Next, Round, Slip};
pub use session::{SESSION_FORMAT, SavedSession, Session};

pub use crate::chair::{Chair, Player};
pub use crate::progress::Logged;
#[doc(hidden)]
pub use crate::scene;
