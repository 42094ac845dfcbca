//! Self-play: choose a line-up, and watch it play.

mod lineup;
mod pace;
mod watch;

use leptos::prelude::*;
use leptos_meta::Title;
use study::SelfPlay;

use super::desk::{Kept, keyed, loading};
use crate::ui::components::Header;

#[component]
pub fn SelfPlayPage() -> impl IntoView {
    let kept = Kept::<SelfPlay>::load("self-play");
    let body = move |stage| match stage {
        (false, _) => view! { <Header />{loading()} }.into_any(),
        (_, false) => view! { <Header />{lineup::form(kept)} }.into_any(),
        (_, true) => watch::watch(kept),
    };
    view! { <Title text="Self-play · Cardcaddy" />{keyed(move || (kept.is_loaded.get(), kept.value.read().is_some()), body)} }.into_any()
}
