//! The parts of a hold'em table, whichever page it is on.
//!
//! There are two layouts. The class `ring` places six seats round a wide felt, for play. The class `grid`
//! fits up to ten in less room, for a full ring, live coaching and study.

mod board;
mod buttons;
mod chips;
mod keys;
mod seat;

pub use board::Board;
pub use buttons::{AmountField, MoveButton, MoveKind, SizeButton};
pub use chips::{bet, chip_piles};
pub use keys::{WhileTyping, on_key};
pub use seat::{DealerButton, Plate, Seat, SeatMarks, grid_places};
