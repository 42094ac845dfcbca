use client::{GUEST_WARNING, Profile};
use leptos::prelude::*;

/// Shown once a guest has something to lose. It belongs last on a page, where arriving late moves nothing.
#[component]
pub fn GuestWarning() -> impl IntoView {
    let profile = Profile::get();
    // A lazy page may hydrate after storage has been read.
    let is_shown = super::once_hydrated(move || profile.is_guest_with_progress());
    view! { <p class="footnote guest-warning" hidden=move || !is_shown.get()>{GUEST_WARNING}" "<a href="/account">"Keep your progress"</a></p> }.into_any()
}
