//! The coach, and the one driver that runs hands for the browser and the command line.
//!
//! ```
//! use coach::grading::grade_hand;
//! use coach::outcome::Verdict;
//! use holdem::{Seat, notation};
//!
//! // First to act at a table of six, with seven-deuce: a call.
//! let hand = notation::hand("5/10 | 1000 1000 1000:7s2d 1000 1000 1000 | c")?;
//! let decisions = grade_hand(hand.record(), Seat::new(2))?;
//!
//! let grade = &decisions[0].grades[0];
//! assert_eq!((grade.skill.name, grade.judgement.verdict), ("Fold trash hands", Verdict::Incorrect));
//! assert_eq!(decisions[0].situation.instruction(), "Fold");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `advisor` crate turns a decision into a [`Situation`], which holds the ranked advice. [`skills`]
//! say what to tell the player and grade what they do, [`progress`] is a fold over the graded hands,
//! [`cadence`] says when to speak, and the [`driver`] runs a game with all of them.
//!
//! Each of these uses only those before it. The types that they share are at the bottom, in [`outcome`],
//! [`settings`] and [`chair`].

pub mod all_in;
pub mod audit;
pub mod bet_sizes;
pub mod cadence;
pub mod chair;
pub mod charts;
pub mod classifier;
mod compat;
pub mod cues;
pub mod drills;
pub mod driver;
pub mod glossary;
pub mod grading;
pub mod guide;
pub mod measure;
pub mod numbers;
pub mod outcome;
pub mod pace;
pub mod progress;
pub mod questions;
pub mod range_summary;
pub mod reasons;
pub mod report;
pub mod review;
pub mod round;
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
