//! The board and what a play does to it. It knows no hand.

mod board;
mod description;
mod outcome;
mod play;
mod power;
mod score;
mod settings;
mod tile;

pub use board::Board;
pub use description::Spot;
pub use outcome::{Outcome, TileChange};
pub(crate) use play::Witness;
pub use play::{Event, Move};
pub use score::LaneScore;
pub use settings::{DestroyedTile, Rules};
pub use tile::{Lane, Side, Tile, Tiles};
