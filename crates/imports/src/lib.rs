//! Importing many hands, searching them, and the leak report.
//!
//! All long work comes in small steps, so that a caller can show progress and stop between any two. An
//! [`Import`] gives hands one at a time. Each becomes a [`Row`] for a [`Search`], and goes into a
//! [`Survey`], whose [`Grading`] ends in a [`LeakReport`] and an [`analysis`]. Nothing here moves a player's skills.
//!
//! ```
//! let phh = br#"
//!     variant = "NT"
//!     antes = [0, 0, 0]
//!     blinds_or_straddles = [5, 10, 0]
//!     min_bet = 10
//!     starting_stacks = [1000, 1000, 1000]
//!     players = ["Ann", "Bo", "Cy"]
//!     actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 AhKd", "p3 cbr 30", "p1 f", "p2 f"]
//! "#;
//! let mut import = imports::Import::default();
//! for name in ["hand.phh", "copy.phh"] {
//!     import.begin(name, phh.into());
//!     while import.step().is_some() {}
//! }
//! assert_eq!(import.tally().in_words(), "Imported 1 hand from 2 files. Skipped 1 duplicate.");
//! ```

pub mod analysis;
pub mod bundle;
mod identity;
mod import;
pub mod leaks;
pub mod money;
mod row;
pub mod search;
mod told;
mod win_rate;
pub mod worker;

pub use identity::stable_id;
pub use import::{Found, Import, PROBLEMS_LISTED, Problem, Tally};
pub use leaks::{Grading, LeakReport, Subject, Survey};
pub use row::{ROWS_FORMAT, Row, Rows};
pub use search::Search;
pub use told::Told;

#[doc(hidden)]
pub mod desk {
    pub use crate::worker::{Batch, Graded, Page, Request, Stored, Worker as Desk};
}
