//! Self-play: choose a line-up, and watch it play.

mod lineup;
mod pace;
mod watch;

use client::Persisted;
use leptos::prelude::*;
use leptos_meta::Title;
use study::SelfPlay;
use ui_kit::{Header, browser_only};

use crate::table::{keyed, loading};

#[component]
pub fn SelfPlayPage() -> impl IntoView {
    let persisted = Persisted::<SelfPlay>::load_shared("self-play");
    let body = move |stage| match stage {
        (false, _) => view! { <Header />{loading()} }.into_any(),
        (_, false) => view! { <Header />{browser_only(|| lineup::form(persisted))} }.into_any(),
        (_, true) => browser_only(|| watch::watch(persisted)),
    };
    view! { <Title text="Self-play · Cardcaddy" />{keyed(move || (persisted.is_loaded.get(), persisted.value.read().is_some()), body)} }.into_any()
}
