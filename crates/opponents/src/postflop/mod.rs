//! Play after the flop: range equity, with bluffing and defence frequencies set by the pot odds.

mod policy;
mod scale;
mod spot;

pub use policy::{Mix, Policy};
pub use scale::{ByCombo, Scale};
pub use spot::{Initiative, Price, Spot};
