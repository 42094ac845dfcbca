//! Queen's Blood: matches, and decks.
//!
//! ```
//! let page = ui_kit::render("/queens-blood", ui_queens_blood::QueensBlood);
//! assert!(page.contains("Loading your matches…"));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

mod board;
mod card;
mod deck_editor;
mod decks;
mod lobby;
mod new_match;
mod pasted_list;
mod picker;
mod play;
mod transfer;

use client::queens_blood::{Library, SavedMatch, new_id, stop_searching};
use client::{Profile, now};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_navigate, use_params_map, use_query_map};
use queens_blood::Session;
use ui_kit::{Header, browser_only, screen};

const URL: &str = "/queens-blood";
const DECKS_URL: &str = "/queens-blood/decks";
const DISCLAIMER: &str = "An unaffiliated fan tool for the card game in Final Fantasy VII Rebirth, \
    which belongs to Square Enix. Its rules were not checked against the game itself.";

fn match_url(id: &str, step: Option<usize>) -> String {
    format!("{URL}/match?id={id}{}", step.map(|step| format!("&step={step}")).unwrap_or_default())
}

/// Saves a session as a new match and goes to it, wound back to the step if one is given.
fn match_opener() -> Callback<(Session, Option<usize>)> {
    let (library, navigate) = (Library::get(), use_navigate());
    Callback::new(move |(session, step): (Session, Option<usize>)| {
        let id = new_id();
        if library.save_match(&id, &SavedMatch::new(now(), &session)) {
            navigate(&match_url(&id, step), NavigateOptions::default());
        }
    })
}

fn page(title: &'static str, body: AnyView) -> AnyView {
    view! { <main class="page qb"><h1>{title}</h1>{body}<p class="footnote">{DISCLAIMER}</p><ui_kit::GuestWarning /></main> }.into_any()
}

#[component]
pub fn QueensBlood() -> impl IntoView {
    let (profile, params, query) = (Profile::get(), use_params_map(), use_query_map());
    // Storage may be read before this part of the app arrives, but its first render must match the server's.
    let is_ready = RwSignal::new(false);
    Effect::new(move || is_ready.set(profile.loaded.get()));
    on_cleanup(stop_searching);
    let place = Memo::new(move |_| {
        let step = query.read().get("step").and_then(|step| step.parse::<usize>().ok());
        is_ready.get().then(|| (params.read().get("view"), query.read().get("id"), step))
    });
    let shown = move || {
        let place = place.get();
        screen(move || draw(place.clone()))
    };
    view! { <Title text="Queen's Blood · Cardcaddy" /> <Header /> {shown} }.into_any()
}

/// `place` is the address's view, match and step, and is absent until storage has been read.
fn draw(place: Option<(Option<String>, Option<String>, Option<usize>)>) -> AnyView {
    let Some((name, id, step)) = place else {
        return view! { <main class="page qb"><h1>"Queen's Blood"</h1><p class="lead">"Loading your matches…"</p></main> }.into_any();
    };
    browser_only(|| match name.as_deref() {
        Some("match") => view! { <play::Play id=id.unwrap_or_default() step /> }.into_any(),
        Some("decks") => {
            page("Decks", view! { <a href=URL>"Back to matches"</a> <decks::Decks /> }.into_any())
        }
        _ => page("Queen's Blood", view! { <lobby::Lobby /> }.into_any()),
    })
}
