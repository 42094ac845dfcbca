//! The pages from which drills start: the list of them, and the charts.
//!
//! ```
//! let page = ui_kit::render("/drills", ui_practice::Drills);
//! assert!(page.contains("Ten spots"));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod charts;
mod drills;

pub use charts::{Charts, Crib};
pub use drills::Drills;
