//! A language model's part in coaching: what it is asked, and what its reply is held to.
//!
//! A page builds a [`Consultation`](protocol::Consultation) with [`hand`] or [`duel`], which link
//! neither the prompts nor each other. The server calls [`prepare`], sends the [`Messages`] to a model
//! and shows the reply only if [`Prepared::check`] passes it.

pub mod duel;
pub mod hand;
mod prepared;
mod prompt;

pub use prepared::{Prepared, prepare, prepare_with};
pub use prompt::{Messages, REPLY_TOKENS, Speaker, Turn};
pub use protocol::Rejection;

#[cfg(test)]
mod snapshots;
