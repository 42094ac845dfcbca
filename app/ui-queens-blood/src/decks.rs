//! The player's decks and the built-in ones.

use client::queens_blood::{Library, new_id};
use leptos::prelude::*;
use queens_blood::decks::{DECK_SIZE, Deck, known_decks, tally};

use super::deck_editor::DeckEditor;

#[component]
pub fn Decks() -> impl IntoView {
    let library = Library::get();
    let editing = RwSignal::new(None::<(String, Deck)>);
    let row = move |(id, deck): (Option<String>, Deck)| {
        let contents = tally(&deck.cards).into_iter().map(|(card, copies)| match copies {
            1 => card.to_string(),
            _ => format!("{card} ×{copies}"),
        });
        let contents = contents.collect::<Vec<_>>().join(", ");
        let size = format!(
            "{} of {DECK_SIZE} cards{}",
            deck.cards.len(),
            if deck.is_whole() { "" } else { ": a profile only" }
        );
        let (name, verb) = (deck.name.clone(), if id.is_some() { "Edit" } else { "Copy" });
        let open = move |_| {
            let copy = || (new_id(), Deck { name: format!("My {}", deck.name), ..deck.clone() });
            editing.set(Some(id.clone().map_or_else(copy, |id| (id, deck.clone()))));
        };
        view! {
            <li class="panel">
                <div class="split">
                    <h3>{name.clone()}</h3>
                    <button class="button compact" aria-label=format!("{verb} {name}") on:click=open>{verb}</button>
                </div>
                <p class="footnote">{size}</p>
                <p>{contents}</p>
            </li>
        }
        .into_any()
    };
    move || match editing.get() {
        Some((id, deck)) => {
            view! { <DeckEditor id deck close=move || editing.set(None) /> }.into_any()
        }
        None => {
            let own = library.decks().into_iter().map(|(id, deck)| (Some(id), deck));
            let rows = own.chain(known_decks().into_iter().map(|deck| (None, deck))).map(row);
            view! {
                <p class="lead">"A whole deck can be played. Any deck, whole or partial, can be an opponent's profile."</p>
                <button class="button primary" on:click=move |_| editing.set(Some((new_id(), Deck::new("New deck", Vec::new()))))>"New deck"</button>
                <ul class="plain qb-decks">{rows.collect_view()}</ul>
            }
            .into_any()
        }
    }
}
