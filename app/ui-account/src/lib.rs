//! A player's own account, and the admin's page.
//!
//! ```
//! let page = ui_kit::render("/account", ui_account::Account);
//! assert!(page.contains("<h1>"));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod account;
mod admin;

pub use account::Account;
pub use admin::Admin;
