//! What a web worker runs: imports, searches, drills and long calculations. Each job is downloaded only when it is
//! first called.
//!
//! A job takes JSON and any bytes, and gives JSON. A worker has no page, and touches no storage.
//!
//! ```
//! use jobs::study::Task;
//!
//! // No equity question has been asked, so there is nothing to refine.
//! let request = serde_json::to_string(&Task::Refine)?;
//! assert_eq!(jobs::study::run(&request), r#"{"Ok":null}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```

pub mod drills;
pub mod import;
pub mod queens_blood;
pub mod study;

use leptos::lazy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Import,
    QueensBlood,
    Study,
}

impl Job {
    pub const ALL: [Self; 3] = [Self::Import, Self::QueensBlood, Self::Study];

    pub async fn run(self, request: String, bytes: Vec<u8>) -> String {
        match self {
            Self::Import => import_job(request, bytes).await,
            Self::QueensBlood => queens_blood_job(request).await,
            Self::Study => study_job(request).await,
        }
    }
}

/// A worker knows each [`Job`] by its place, and dealing drills by this number.
pub const DRILLS: usize = Job::ALL.len();

/// Absent if no job has that number.
pub async fn run(job: usize, request: String, bytes: Vec<u8>) -> Option<String> {
    match job {
        DRILLS => Some(drills_job(request).await),
        _ => Some(Job::ALL.get(job)?.run(request, bytes).await),
    }
}

#[lazy]
fn drills_job(request: String) -> String {
    drills::run(&request)
}

#[lazy]
fn import_job(request: String, bytes: Vec<u8>) -> String {
    import::run(&request, bytes)
}

#[lazy]
fn queens_blood_job(request: String) -> String {
    queens_blood::run(&request)
}

#[lazy]
fn study_job(request: String) -> String {
    study::run(&request)
}
