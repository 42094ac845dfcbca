//! Which hands give way to a bet or a raise, and which go on.

use holdem::{HoleCards, Range};

/// Of all the opponents who must answer, each counting alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub folds: Range,
    /// By calling or raising.
    pub goes_on: Range,
}

impl Reply {
    pub(crate) fn new() -> Self {
        Self { folds: Range::empty(), goes_on: Range::empty() }
    }

    /// One opponent's hands that fold, call and raise. Only the share `believed` of the first really fold.
    pub(crate) fn add(&mut self, [folds, calls, raises]: [&Range; 3], believed: f32) {
        let total = (folds.total() + calls.total() + raises.total()).max(1e-6);
        for &cards in HoleCards::all() {
            let folded = believed * folds.weight(cards);
            let stayed = folds.weight(cards) - folded + calls.weight(cards) + raises.weight(cards);
            self.folds.set(cards, self.folds.weight(cards) + folded / total);
            self.goes_on.set(cards, self.goes_on.weight(cards) + stayed / total);
        }
    }
}
