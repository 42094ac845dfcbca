//! The account page.

mod data;
mod entry;
mod form;
mod recovery_code;
mod security;
mod standing;

use client::{Profile, Saving};
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{Header, browser_only};

#[component]
pub fn Account() -> impl IntoView {
    let profile = Profile::get();
    let recovery_code: RwSignal<Option<String>> = RwSignal::new(None);
    // Once known it stays known, so that the form is not torn down while it changes the player.
    let is_known = Memo::new(move |was: Option<&bool>| was == Some(&true) || profile.loaded.get());
    let name = Memo::new(move |_| {
        let account = profile.account.get().filter(|_| profile.saving.get() != Saving::SignedOut);
        account.map(|account| account.name)
    });
    let content = move || match name.get() {
        _ if !is_known.get() => {
            view! { <h1>"Your account"</h1><p class="lead">"Loading…"</p> }.into_any()
        }
        None => browser_only(
            || view! { <entry::Entry recovery_code /> <data::Data is_signed_in=false /> },
        ),
        Some(name) => browser_only(|| {
            view! {
                <h1 class="player-name">{name.clone()}</h1>
                <standing::Standing />
                <data::Data is_signed_in=true />
                <security::Security name recovery_code />
            }
        }),
    };
    view! {
        <Title text="Account · Cardcaddy" />
        <Header />
        <main class="page narrow">{content}</main>
        {move || recovery_code.get().map(|code| view! { <recovery_code::RecoveryCode code on_done=move || recovery_code.set(None) /> })}
    }
    .into_any()
}
