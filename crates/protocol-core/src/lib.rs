//! What both games' sessions share: modes, voices and the bridge's messages. It knows neither game.
//!
//! ```
//! use protocol_core::{Refusal, Voice, payload, reply};
//! use serde_json::json;
//!
//! assert_eq!(payload(&json!("reflective")), Ok(Voice::Reflective));
//! assert_eq!(
//!     reply(Err(Refusal::new("NotYourTurn", "Wait."))),
//!     json!({ "ok": false, "error": { "code": "NotYourTurn", "message": "Wait." } })
//! );
//! ```

mod bridge;
mod codes;
mod consultation;
mod json;
mod modes;
mod recommendation;

pub use bridge::{Operated, Refusal, Request, payload, reply, result};
pub use consultation::{Consultation, Exchange, Game, Mode, Task};
pub use json::parse_json;
pub use modes::{ADVICE_MARKS, SessionMode, Voice, split_advice};
pub use recommendation::{Plan, Recommendation};
