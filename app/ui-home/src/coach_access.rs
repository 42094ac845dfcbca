//! Says whether the visitor may use the coach, and if not, why and what to do.

use api::viewer::coach_access;
use api::{ErrorCode, Reply};
use client::Profile;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::Title;
use ui_kit::Header;

#[component]
pub fn CoachAccess() -> impl IntoView {
    let profile = Profile::get();
    let answer: RwSignal<Option<Reply<()>>> = RwSignal::new(None);
    Effect::new(move || {
        spawn_local(async move {
            answer.try_set(Some(coach_access().await));
            profile.ask_server().await;
        });
    });
    let explanation = move || {
        let (verdict, advice, link) = match answer.get() {
            None => ("Asking the server…".into(), "", None),
            Some(Ok(())) => ("The coach is open to you.".into(), "", None),
            Some(Err(error)) if error.code == ErrorCode::SignedOut => (
                error.message,
                "An account takes a name and a password, and the hands that you have played here come with you.",
                Some("Sign in or create an account"),
            ),
            Some(Err(error)) if error.code == ErrorCode::Forbidden => (
                error.message,
                "Whoever runs this site can put you in a group that has it. Until then your hands wait in this browser, and you can still export your data.",
                Some("Your account"),
            ),
            Some(Err(error)) => (error.message, "", None),
        };
        view! {
            <p class="lead" role="status">{verdict}</p>
            <p>{advice}</p>
            {link.map(|link| view! { <a class="button primary" href="/account">{link}</a> })}
        }
        .into_any()
    };
    view! {
        <Title text="Access to the coach · Cardcaddy" />
        <Header />
        <main class="page narrow">
            <h1>"Access to the coach"</h1>
            {explanation}
            <p class="muted">"Anyone can play at the table, with or without the coach."</p>
            <a class="button" href="/play">"Go to the table"</a>
        </main>
    }
    .into_any()
}
