//! Server functions, one file a resource. Each checks its caller, calls the server, and replies.
//!
//! All are POSTs of JSON to `/api/` and a fixed name.

pub mod account;
pub mod admin;
mod error;
pub mod insights;
pub mod items;
pub mod progress;
pub mod viewer;
pub mod voice;

pub use error::{ApiError, ErrorCode};

pub type Reply<T> = Result<T, ApiError>;
