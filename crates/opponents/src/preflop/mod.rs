//! Play before the flop: position charts, each a slice of a ranking of the 169 starting hands.

mod chart;
mod formula;
mod order;
mod spot;

pub use chart::{Chart, Move};
pub use order::{Order, Ranking};
pub use spot::{Facing, Spot};
