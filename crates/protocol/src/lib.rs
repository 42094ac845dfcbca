//! [`protocol_core`] and the [fact check](check) under one name.
//!
//! Whatever depends on this crate is rebuilt with the fact check. A crate that checks no replies should
//! depend on `protocol-core` instead.
//!
//! ```
//! use protocol::check::{Facts, Lexicon};
//! use protocol::{Mode, Rejection, Voice};
//!
//! let lexicon = Box::leak(Box::new(Lexicon::english_and("")));
//! let facts = Facts::new(lexicon, Mode::Learn, Voice::Strict);
//! let rejection: Rejection = facts.check("").unwrap_err();
//! assert_eq!(rejection.kind(), "empty");
//! ```

pub use fact_check::{self as check, Rejection};
pub use protocol_core::*;
