//! Importing many hands, searching them, and the leak report.
//!
//! All long work comes in small steps, so that a caller can show progress and stop between any two. An
//! [`Import`] gives hands one at a time. Each becomes a [`Row`] for a [`Search`], and goes into a
//! [`Survey`], whose [`Grading`] ends in a [`LeakReport`]. Nothing here moves a player's skills.

pub mod desk;
mod identity;
mod import;
pub mod leaks;
pub mod money;
mod row;
pub mod search;

pub use identity::stable_id;
pub use import::{Found, Import, PROBLEMS_LISTED, Problem, Tally};
pub use leaks::{Grading, LeakReport, Subject, Survey};
pub use row::{ROWS_FORMAT, Row, Rows};
pub use search::Search;
