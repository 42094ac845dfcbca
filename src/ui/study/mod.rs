//! Study: the replayer, self-play, the spot builder and the equity calculator.

pub(super) mod desk;
mod equity;
mod home;
mod replayer;
pub(super) mod saved;
mod self_play;
mod spot;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::not_found::NotFound;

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
