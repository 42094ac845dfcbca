//! What Queen's Blood stores, and its searches.

mod library;
mod search;

pub use library::{Library, SavedMatch, new_id, random_seed};
pub use search::{findings, remembered, stop_searching};
