//! Runs hands: one [`Round`] at a time, in a [`Game`] with a person or in a [`simulation`].

mod consultation;
mod detours;
mod game;
mod plan;
mod practice;
mod remark;
mod round;
pub mod scene;
mod scouting;
mod session;
pub mod simulation;

pub use consultation::{HandPosition, Watched};
pub use detours::{PracticeSearch, Purpose};
pub use game::{Chair, Ending, Game, Occasion};
pub use plan::{Field, Plan};
pub use remark::{Remark, RemarkKind};
pub use round::{Cast, Next, Player, Round, Slip};
pub use session::{Logged, SESSION_FORMAT, SavedSession, Session};
