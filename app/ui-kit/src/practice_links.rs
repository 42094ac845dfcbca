//! Links that lead to the table, for practice or for another try.

use client::Profile;
use coach::skills::Skill;
use leptos::prelude::*;

#[component]
pub fn PractiseLink(skill: &'static Skill, #[prop(into)] label: String) -> impl IntoView {
    let profile = Profile::get();
    view! { <a class="button" href="/play" on:click=move |_| profile.practise(skill)>{label}</a> }
        .into_any()
}

/// The hand comes back with its suits changed, so that it is the spot that is recognised.
#[component]
pub fn RetryLink(hand: String, decision: u8, #[prop(into)] label: String) -> impl IntoView {
    let profile = Profile::get();
    view! { <a class="button" href="/play" on:click=move |_| profile.retry(hand.clone(), decision, true)>{label}</a> }.into_any()
}
