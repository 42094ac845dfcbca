//! Before the flop: whole tables solved for the 169 starting hands, and a model that stores them small and
//! answers for the stacks and sizes in between.

mod answers;
mod features;
mod matchups;
mod model;
mod options;
mod ranges;

pub use features::{Features, HAND_FEATURES, SPOT_FEATURES};
pub use matchups::{Against, Matchups, crowded_equity};
pub use model::{Model, Strategy};
pub use options::{Choice, Options, PUSH_OR_FOLD_STACK};
pub use ranges::{StartingRanges, range, width};

/// A number for each starting hand, by its index.
pub type ByHand = [f32; holdem::StartingHand::COUNT];
