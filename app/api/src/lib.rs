//! What the browser and the server say to each other: the wire types, and the server functions.
//!
//! A server function is a POST of JSON to `/api/` and a fixed name. In the browser, calling one sends
//! that request. On the server it goes to a `backend::Backend`, so this crate knows nothing of accounts
//! or storage.
//!
//! ```
//! use api::{ApiError, ErrorCode};
//!
//! // A code from a later release still reaches the player with its message.
//! let error: ApiError = serde_json::from_str(r#"{"code":"moved","message":"Try again."}"#)?;
//! assert_eq!(error, ErrorCode::Unavailable.because("Try again."));
//! # Ok::<(), serde_json::Error>(())
//! ```

pub mod account;
pub mod admin;
#[cfg(feature = "ssr")]
pub mod backend;
mod error;
#[cfg(feature = "ssr")]
mod failure;
pub mod insights;
pub mod items;
pub mod progress;
pub mod viewer;
pub mod voice;

pub use error::{ApiError, ErrorCode};
#[cfg(feature = "ssr")]
pub use failure::internal;

/// The name of the site's one stylesheet, beside its other files.
pub const STYLESHEET: &str = "cardcaddy.css";

pub type Reply<T> = Result<T, ApiError>;
