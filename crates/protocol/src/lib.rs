//! What both games' sessions share. It knows neither game.

mod bridge;
pub mod check;
mod consultation;
mod modes;
mod recommendation;

pub use bridge::{Operated, Refusal, Request, payload, reply, result};
pub use check::Rejection;
pub use consultation::{Consultation, Exchange, Game, Mode, Task};
pub use modes::{ADVICE_MARKS, SessionMode, Voice, split_advice};
pub use recommendation::{Plan, Recommendation};
