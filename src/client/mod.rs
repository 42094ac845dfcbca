//! The part that runs only in the browser: the game loop, its timers, storage, and sync.
//!
//! It compiles on the server too, so that pages can name its types, but is reached only from effects
//! and event handlers, which never run there.

mod browser;
mod clock;
mod detours;
mod documents;
pub mod files;
mod game_loop;
mod identity;
mod loading;
mod outbox;
mod pacing;
mod profile;
mod release;
mod settings;
pub mod storage;
mod subscribers;
mod transfer;
mod wording;
mod worker;

pub use browser::{after, now};
pub use clock::Countdown;
pub use game_loop::GameLoop;
pub use outbox::{Saving, SetAside};
pub use profile::Profile;
pub use settings::{Settings, Speed};
pub use subscribers::prune;
pub use wording::{Speaker, model_wording};
pub use worker::{Worker, WorkerError};
