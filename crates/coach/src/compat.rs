//! Earlier names, which other programs may still use. Nothing in this crate does.

pub mod advice {
    pub use advisor::FOLDS_BELIEVED;
    pub use advisor::{Advice, Candidate, Equity, Opponent, Tag};
}

pub mod situation {
    pub use advisor::{Postflop, Preflop, Situation, Stage, main_opponent};
}
