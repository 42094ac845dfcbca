use client::{Profile, Saving};
use leptos::prelude::*;

use super::Icon;

/// The way to the account page, with a quiet mark of whether play is saved.
#[component]
pub fn AccountLink() -> impl IntoView {
    let profile = Profile::get();
    let state = Memo::new(move |_| profile.account.read().as_ref().map(|_| profile.saving.get()));
    let word = move || match state.get() {
        None | Some(Saving::SignedOut) => "Sign in",
        Some(Saving::Saving) => "Saving",
        Some(Saving::Saved) => "Saved",
        Some(Saving::Offline) => "Offline",
        Some(Saving::Forbidden) => "Not saved",
    };
    let tone = move || match state.get()? {
        Saving::Saved | Saving::Saving => Some("right"),
        Saving::Offline => Some("tip"),
        Saving::SignedOut | Saving::Forbidden => Some("mistake"),
    };
    view! {
        <a class="account-link" href="/account" data-tone=tone aria-label=move || format!("Account: {}", word())>
            {Icon::Person.view()}
            <span>{word}</span>
        </a>
    }
    .into_any()
}
