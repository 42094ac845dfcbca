//! Heads-up games after the flop.

mod check;
mod openings;
mod realised;
mod rows;
mod solving;
mod trees;

pub use check::check;
pub use realised::realised;
pub use rows::{Ranges, rows};
pub use solving::{Detail, solve};
