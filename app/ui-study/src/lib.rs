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
mod replayer;
mod saved;
mod self_play;
mod spot;
mod table;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use ui_kit::NotFound;

pub use live::Live;

#[component]
pub fn Study() -> impl IntoView {
    let params = use_params_map();
    let page = Memo::new(move |_| params.read().get("view"));
    move || {
        let page = page.get();
        untrack(|| match page.as_deref() {
            None => home::Home().into_any(),
            Some("hand") => replayer::Replayer().into_any(),
            Some("self-play") => self_play::SelfPlayPage().into_any(),
            Some("spot") => spot::SpotBuilder().into_any(),
            Some("equity") => equity::Equity().into_any(),
            Some(_) => NotFound().into_any(),
        })
    }
}
