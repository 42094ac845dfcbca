//! The leak report. Counting is quick and covers every hand; grading is not, and covers the latest.

mod grading;
mod regulars;
mod report;
mod survey;

pub use grading::Grading;
pub use report::{
    CostlyHand, Figure, Leak, LeakReport, Money, REPORT_FORMAT, Regular, SeatResult, SkillLine,
};
pub use survey::{GRADED_HANDS, Subject, Survey};
