use client::Profile;
use leptos::prelude::*;

/// Says that `what` is loading, until the player's storage has been read.
#[component]
pub fn OnceLoaded(what: &'static str, children: ChildrenFn) -> impl IntoView {
    let profile = Profile::get();
    // A lazy page may hydrate after storage has been read.
    let is_ready = super::once_hydrated(move || profile.loaded.get());
    view! {
        <Show when=move || is_ready.get() fallback=move || view! { <p class="lead">{format!("Loading {what}…")}</p> }>{children()}</Show>
    }
    .into_any()
}
