//! The engine's findings in words. Nothing here simulates or ranks.

mod briefing;
mod glossary;
mod heuristics;
mod mulligan;
mod questions;
mod review;
mod top_move;

pub use briefing::{Briefing, prediction_lines};
pub use glossary::GLOSSARY;
pub use mulligan::{CardAdvice, MulliganAdvice, Tier};
pub use review::{Decision, Review, Verdict};
pub use top_move::{LaneDelta, Projection, TopMove};
