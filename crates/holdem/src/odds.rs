//! The price of a call.

use crate::rules::Chips;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PotOdds {
    /// What calling costs.
    pub call: Chips,
    /// What the caller can win: the pot, less whatever their stack cannot match.
    pub to_win: Chips,
}

impl PotOdds {
    /// The share of the final pot at which calling breaks even.
    pub fn needed_equity(self) -> f32 {
        (self.call as f64 / (self.call + self.to_win) as f64) as f32
    }

    /// The `x` of "x to 1".
    pub fn ratio(self) -> f32 {
        (self.to_win as f64 / self.call as f64) as f32
    }
}
