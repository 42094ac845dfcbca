//! The part that runs only in the browser: the game loop, its timers, storage, sync and workers.
//!
//! It compiles on the server too, so that pages can name its types, but is reached only from effects
//! and event handlers, which never run there.
//!
//! ```
//! use client::{Settings, Speed};
//!
//! // Stored shapes are only added to, so whatever an older release left out takes its default.
//! let settings: Settings = serde_json::from_str(r#"{"format":1,"speed":"instant"}"#)?;
//! assert_eq!(settings, Settings { speed: Speed::Instant, ..Settings::default() });
//! # Ok::<(), serde_json::Error>(())
//! ```

pub mod archive;
mod browser;
mod bundles;
mod clock;
mod cues;
mod documents;
mod drills;
mod export;
pub mod files;
mod game_loop;
mod identity;
mod loading;
mod log_clock;
mod outbox;
mod pacing;
mod persisted;
mod practice;
mod profile;
pub mod queens_blood;
mod release;
mod settings;
pub mod storage;
mod study_worker;
mod subscribers;
mod transfer;
mod wording;
mod worker;

pub use browser::{after, now};
pub use clock::Countdown;
pub use export::Exported;
pub use game_loop::GameLoop;
pub use outbox::{Saving, SetAside};
pub use persisted::Persisted;
pub use profile::{GUEST_WARNING, Profile};
pub use settings::{Settings, Speed};
pub use study_worker::StudyWorker;
pub use subscribers::prune;
pub use wording::{Speaker, model_wording};
pub use worker::{Worker, WorkerError};
