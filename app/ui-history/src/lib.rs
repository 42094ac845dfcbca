//! Importing hands, the leak report, and the history of every hand played or imported.
//!
//! ```
//! let page = ui_kit::render("/study/import", ui_history::Import);
//! assert!(page.contains("PokerStars"));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod following;
mod hand_link;
mod held_archive;
mod history;
mod import;
mod report;

pub use history::History;
pub use import::Import;
