//! Before a live game: the table, the voice, and the opponents already known.

use leptos::prelude::*;
use study::live::{NOTICE, Page};
use study::{Live, Voice};

use super::book;
use super::state::Game;
use crate::table::{
    Draft, TableForm, button, folding, keyed, nothing, refusal_panel, voice_choice,
};

pub fn setup(game: Game) -> AnyView {
    let (draft, voice) = (Draft::new(6), RwSignal::new(Voice::Strict));
    let book = Memo::new(move |_| book::stored(game.profile));
    let known = Signal::derive(move || book.read().pages().map(|page| page.name.clone()).collect());
    let start = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match draft
            .seating()
            .and_then(|seating| Live::new(&seating, voice.get_untracked(), book.get_untracked()))
        {
            Ok(live) => game.persisted.set(Some(live)),
            Err(refusal) => game.persisted.refusal.set(Some(refusal)),
        }
    };
    let entry = move |page: &Page| {
        let page = page.clone();
        folding(
            format!("{}: {}", page.name, book::summary(&page)),
            RwSignal::new(false),
            move || {
                let name = page.name.clone();
                view! { {book::card(&page)}{button("danger", format!("Forget {name}"), move || book::forget(game.profile, &name))} }.into_any()
            },
        )
    };
    let opponents = move |book: study::live::Book| {
        match book.pages().next() {
        None => nothing(),
        Some(_) => view! { <section class="stack"><h2>"Your opponents"</h2>{book.pages().map(entry).collect_view()}</section> }.into_any(),
    }
    };
    view! {
        <main class="page narrow study-setup">
            <h1>"Live coaching"</h1>
            <p class="panel" data-tone="tip">{NOTICE}</p>
            <form class="panel roomy" on:submit=start>
                <TableForm draft known />
                <p class="footnote">"Name an opponent, and your read on them lasts from game to game."</p>
                {voice_choice(voice)}
                {refusal_panel(game.persisted.refusal, None)}
                <button class="button primary">"Start"</button>
            </form>
            {keyed(move || book.get(), opponents)}
        </main>
    }
    .into_any()
}
