//! Links that lead to the table, for practice or for another try.

use client::Profile;
use coach::drills::Topic;
use coach::skills::Skill;
use leptos::prelude::*;

#[component]
pub fn DrillLink(
    topic: Topic,
    #[prop(default = "button")] class: &'static str,
    children: Children,
) -> impl IntoView {
    let profile = Profile::get();
    view! { <a class=class href="/play" on:click=move |_| profile.drill(topic.clone())>{children()}</a> }.into_any()
}

#[component]
pub fn PractiseLink(skill: &'static Skill, #[prop(into)] label: String) -> impl IntoView {
    view! { <DrillLink topic=Topic::Skill(skill.id.into())>{label}</DrillLink> }.into_any()
}

/// The hand comes back with its suits changed, so that it is the spot that is recognised.
#[component]
pub fn RetryLink(hand: String, decision: u8, #[prop(into)] label: String) -> impl IntoView {
    let profile = Profile::get();
    view! { <a class="button" href="/play" on:click=move |_| profile.retry(hand.clone(), decision, true)>{label}</a> }.into_any()
}
