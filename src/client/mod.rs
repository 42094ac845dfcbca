//! The part that runs only in the browser: the game loop, its timers, and storage.
//!
//! It compiles on the server too, so that pages can name its types, but is reached only from effects
//! and event handlers, which never run there.

mod browser;
mod clock;
mod detours;
mod game_loop;
mod pacing;
mod profile;
mod settings;
mod storage;

pub use browser::now;
pub use clock::Countdown;
pub use game_loop::GameLoop;
pub use profile::Profile;
pub use settings::{Settings, Speed};
