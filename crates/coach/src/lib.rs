//! The coach, and the one driver that runs hands for the browser and the command line.
//!
//! A decision becomes a [`Situation`], which holds the ranked [`advice`]. [`skills`] say what to tell
//! the player and grade what they do, [`cadence`] says when to speak, and [`progress`] is a fold over
//! the graded hands.

pub mod audit;
pub mod bet_sizes;
pub mod cadence;
pub mod chair;
pub mod classifier;
mod compat;
pub mod driver;
pub mod glossary;
pub mod grading;
pub mod guide;
pub mod measure;
pub mod numbers;
pub mod outcome;
pub mod progress;
pub mod questions;
pub mod range_summary;
pub mod report;
pub mod review;
pub mod scene;
pub mod scouting;
pub mod settings;
pub mod skills;
pub mod summary;
pub mod voices;
pub mod words;

pub use advisor::Situation;
#[doc(hidden)]
pub use compat::*;
