//! Live coaching, and study: the replayer, self-play, the spot builder and the equity calculator.
//!
//! ```
//! let page = ui_kit::render("/study", ui_study::Study);
//! assert!(page.contains("Build a spot"));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod equity;
mod home;
mod live;
mod log;
mod replayer;
mod saved;
mod self_play;
mod spot;
mod table;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use ui_kit::{NotFound, screen};

pub use live::Live;

#[component]
pub fn Study() -> impl IntoView {
    let params = use_params_map();
    let page = Memo::new(move |_| params.read().get("view"));
    move || match page.get().as_deref() {
        None => screen(home::Home),
        Some("hand") => screen(replayer::Replayer),
        Some("self-play") => screen(self_play::SelfPlayPage),
        Some("spot") => screen(spot::SpotBuilder),
        Some("log") => screen(log::LogHand),
        Some("equity") => screen(equity::Equity),
        Some(_) => untrack(NotFound).into_any(),
    }
}
