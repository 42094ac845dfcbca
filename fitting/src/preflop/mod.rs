//! Whole tables before the flop, with each of the 169 starting hands as one hand.

mod cfr;
mod matchups;
mod payoffs;
mod tables;
mod tree;

pub use matchups::matchups;
pub use tables::rows;
