//! What stands in the coach's place for those who may not use it.

use client::Profile;
use leptos::prelude::*;

#[component]
pub fn WithCoach(
    children: ChildrenFn,
    /// Shows nothing in its place.
    #[prop(optional)]
    quiet: bool,
) -> impl IntoView {
    let profile = Profile::get();
    let has_coach = Memo::new(move |_| profile.has_coach());
    (move || {
        if has_coach.get() {
            Some(untrack(|| children()))
        } else {
            (!quiet).then(|| NoCoach().into_any())
        }
    })
    .into_any()
}

#[component]
pub fn NoCoach() -> impl IntoView {
    let account = Profile::get().account;
    let reason = move || {
        if account.read().is_some() {
            "The coach is not open to your account just now. "
        } else {
            "Here, the coach is for players with an account. "
        }
    };
    view! { <p class="no-coach">{reason} <a href="/coach-access">"How to get it"</a></p> }
        .into_any()
}
