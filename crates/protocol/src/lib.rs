//! What both games' sessions share. It knows neither game.

mod bridge;
mod modes;
mod recommendation;

pub use bridge::{Operated, Refusal, Request, payload, reply, result};
pub use modes::{SessionMode, Voice};
pub use recommendation::{Plan, Recommendation};
