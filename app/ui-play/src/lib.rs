//! The table at which the player meets the bots, and its set-up.
//!
//! The server knows nothing of a game in play, so it renders an empty table.
//!
//! ```
//! let page = ui_kit::render("/play", ui_play::Play);
//! assert!(page.contains("Shuffling…"));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod setup;
mod table;

pub use setup::Setup;
pub use table::Play;
