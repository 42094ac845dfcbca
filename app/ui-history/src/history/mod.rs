//! The History page: every hand played or imported, to search, replay and export.

mod filters;
mod state;

use coach::words::{chips, percent, signed_blinds};
use imports::Search;
use imports::money::counted;
use imports::worker::Page;
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{Dialog, Header, browser_only};

use crate::hand_link::hand_link;
use state::{Place, ROWS_SHOWN, State};

#[component]
pub fn History() -> impl IntoView {
    let state = State::new();
    let has_hands = Memo::new(move |_| state.page.read().as_ref().map(|page| page.listed > 0));
    let body = move || match has_hands.get() {
        None if state.problem.read().is_some() => ().into_any(),
        None => view! { <p class="lead" role="status">"Loading your hands…"</p> }.into_any(),
        Some(false) => no_hands(),
        Some(true) => browser_only(|| hands(state)),
    };
    view! {
        <Title text="Hand history · Cardcaddy" />
        <Header />
        <main class="page history-page">
            <h1>"Hand history"</h1>
            {move || state.problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
            {body}
        </main>
    }
    .into_any()
}

fn no_hands() -> AnyView {
    view! {
        <p class="lead">"No hands yet. Every hand that you play or import is listed here, to search and replay."</p>
        <div class="button-row">
            <a class="button primary" href="/play">"Play"</a>
            <a class="button" href="/study/import">"Import hands"</a>
            <a class="button" href="/study/log">"Log a hand"</a>
        </div>
    }
    .into_any()
}

/// The controls are drawn once, so that they keep the focus while the list changes.
fn hands(state: State) -> AnyView {
    let page = Memo::new(move |_| state.page.get().unwrap_or_default());
    let search = Signal::derive(move || state.place.read().search.clone());
    let choose = Callback::new(move |search: Search| state.go(Place { search, skip: 0 }));
    let rows = move || {
        let item = |row| view! { <li>{hand_link(row, None)}</li> };
        page.read().rows.iter().map(item).collect_view()
    };
    let export = move || match state.exported.get() {
        Some(share) => format!("Exporting, {}", percent(share)),
        None => "Export as PHH".into(),
    };
    let is_empty = move || page.read().found == 0;
    view! {
        <section class="stack">
            {filters::filters(search, choose)}
            <div class="split">
                <p role="status">{move || found_in_words(&page.read())}</p>
                <button class="button" hidden=is_empty on:click=move |_| state.export()>{export}</button>
                <button class="button" hidden=move || !is_empty() on:click=move |_| choose.run(Search::default())>"Clear the search"</button>
            </div>
            <ol class="plain hand-links" aria-label="Hands">{rows}</ol>
            {pager(state, page)}
        </section>
        {upkeep(state, page)}
    }
    .into_any()
}

fn found_in_words(page: &Page) -> String {
    let hands = match page.found {
        0 => return "No hand matches.".into(),
        found if found == page.listed => counted(found, "hand"),
        found => format!("{} of {}", chips(found.into()), counted(page.listed, "hand")),
    };
    match page.big_blinds_won {
        Some(won) => format!("{hands}, {} big blinds", signed_blinds(won)),
        None => hands,
    }
}

fn pager(state: State, page: Memo<Page>) -> AnyView {
    let (skip, found) = (move || state.place.read().skip, move || page.read().found as usize);
    let turn = move |name, to: fn(usize) -> Option<usize>| {
        let target = move || to(skip()).filter(|&skip| skip < found());
        let go = move |_| {
            if let Some(skip) = untrack(target) {
                state.go(Place { skip, ..state.place.get_untracked() });
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        };
        view! { <button class="button" aria-disabled=move || target().is_none().to_string() on:click=go>{name}</button> }
    };
    let place = move || {
        format!(
            "Page {} of {}",
            skip() / ROWS_SHOWN + 1,
            chips(found().div_ceil(ROWS_SHOWN) as u64)
        )
    };
    view! {
        <nav class="split" aria-label="Pages of hands" hidden=move || found() <= ROWS_SHOWN>
            {turn("Previous", |skip| skip.checked_sub(ROWS_SHOWN))}
            <span class="muted">{place}</span>
            {turn("Next", |skip| Some(skip + ROWS_SHOWN))}
        </nav>
    }
    .into_any()
}

fn upkeep(state: State, page: Memo<Page>) -> AnyView {
    let is_asking = RwSignal::new(false);
    let question = move || {
        let title = format!("Delete {}?", counted(page.read_untracked().imported, "imported hand"));
        view! {
            <Dialog title class="small" on_close=move || is_asking.set(false)>
                <p>"They and their leak report are removed from this browser and your account, with any that you logged or played live. Your own files, and the hands that you played here, stay."</p>
                <div class="button-row">
                    <button class="button" on:click=move |_| is_asking.set(false)>"Keep them"</button>
                    <button class="button" on:click=move |_| { is_asking.set(false); state.forget_imported(); }>"Delete"</button>
                </div>
            </Dialog>
        }
    };
    view! {
        <div class="button-row">
            <a class="button" href="/study/import">"Import hands"</a>
            <a class="button" href="/study/log">"Log a hand"</a>
            <button class="button" hidden=move || page.read().imported == 0 on:click=move |_| is_asking.set(true)>"Delete imported hands"</button>
        </div>
        {move || is_asking.get().then(question)}
    }
    .into_any()
}
