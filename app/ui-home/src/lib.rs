//! The front page, the player's skills, and how to get the coach.
//!
//! ```
//! let page = ui_kit::render("/", ui_home::Home);
//! assert!(page.contains("Get better at poker"));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod coach_access;
mod home;
mod skills;

pub use coach_access::CoachAccess;
pub use home::Home;
pub use skills::Skills;
