//! After the flop: a model fitted to heads-up solutions, which is told how each hand stands between the ranges.

mod balance;
mod decision;
mod features;
mod model;
mod runouts;
mod showdown;
mod sizes;
mod spot_features;
mod versus;

pub use decision::{Appraisal, Appraised, Decision, MOST_ACTIONS};
pub use features::{Features, HAND_FEATURES};
pub use model::Model;
pub use runouts::Runouts;
pub use sizes::{LARGEST_MODELLED, SLOTS, Slots, pot_fraction, slots};
pub use spot_features::SPOT_FEATURES;
pub use versus::Versus;
