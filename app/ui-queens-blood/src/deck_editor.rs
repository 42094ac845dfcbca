//! Building one deck. Every change is saved as it is made.

use client::queens_blood::Library;
use leptos::prelude::*;
use queens_blood::decks::{
    DECK_SIZE, Deck, ListProblem, check_partial, copy_warnings, read_list, tally, write_list,
};
use queens_blood::{Card, Cost, Side, resolve, without};
use ui_kit::form::choice;

use super::card::{lines, pattern};
use super::picker::Picker;

const COSTS: [(Option<Cost>, &str); 5] = [
    (None, "All"),
    (Some(Cost::Pawns(1)), "1"),
    (Some(Cost::Pawns(2)), "2"),
    (Some(Cost::Pawns(3)), "3"),
    (Some(Cost::Replace), "Replace"),
];

#[component]
pub fn DeckEditor(id: String, deck: Deck, #[prop(into)] close: Callback<()>) -> impl IntoView {
    let library = Library::get();
    let id = StoredValue::new(id);
    let (name, cards) = (RwSignal::new(deck.name), RwSignal::new(deck.cards));
    let problem = RwSignal::new(None::<String>);
    let save = move || {
        let name = Some(name.get_untracked()).filter(|name| !name.trim().is_empty());
        library.save_deck(
            &id.get_value(),
            &Deck::new(name.as_deref().unwrap_or("Unnamed").trim(), cards.get_untracked()),
        );
    };
    let set = move |new: Vec<Card>| {
        let refusal = check_partial(&new).err();
        if refusal.is_none() {
            cards.set(new);
            save();
        }
        problem.set(refusal.map(|refusal| refusal.message));
        problem.read_untracked().is_none()
    };
    let add = move |card: Card| _ = set([cards.get_untracked(), vec![card]].concat());
    let row = move |(card, copies): (Card, usize)| {
        view! {
            <li>
                {pattern(card, Side::You)}
                <p><b>{format!("{copies} × {card}")}</b><small>{format!("Power {}, {}. {}", card.power(), card.cost(), card.ability().text().unwrap_or_default())}</small></p>
                <button class="icon-button" aria-label=format!("Remove one {card}") on:click=move |_| _ = set(without(&cards.get_untracked(), &[card]))>"−"</button>
                <button class="icon-button" aria-label=format!("Add one {card}") on:click=move |_| add(card)>"+"</button>
            </li>
        }
        .into_any()
    };
    let cost = RwSignal::new(None::<Cost>);
    let pool = Signal::derive(move || {
        Card::collectable()
            .filter(|card| cost.get().is_none_or(|cost| card.cost() == cost))
            .collect::<Vec<_>>()
    });
    let confirming = RwSignal::new(false);
    let delete = move |_| {
        if std::mem::replace(&mut *confirming.write(), true) {
            library.delete_deck(&id.get_value());
            close.run(());
        }
    };
    view! {
        <section class="qb-editor">
            <div class="qb-status panel">
                <p role="status"><b>{move || format!("{} of {DECK_SIZE} cards", cards.read().len())}</b> <span class="problem">{problem}</span></p>
                <button class="button primary" on:click=move |_| { save(); close.run(()) }>"Done"</button>
            </div>
            <div class="panel">
                <label class="number-field">"Name" <input maxlength="60" bind:value=name on:change=move |_| save() /></label>
                <ul class="plain qb-deck-list" aria-label="Cards in the deck">{move || tally(&cards.read()).into_iter().map(row).collect_view()}</ul>
                <div class="problem">{move || lines(copy_warnings(&cards.read()))}</div>
                <PastedList cards set=Callback::new(set) />
                <button class="button" on:click=delete on:blur=move |_| confirming.set(false)>
                    {move || if confirming.get() { "Really delete?" } else { "Delete deck" }}
                </button>
            </div>
            <div class="panel">
                {choice("Cost", COSTS, move || cost.get(), move |chosen| cost.set(chosen))}
                <Picker label="Search for a card" likely=pool allowed=|card| !card.is_token() pick=add />
            </div>
        </section>
    }
    .into_any()
}

/// The deck as text. A doubtful name waits, with its candidates, until the player picks one.
#[component]
fn PastedList(cards: RwSignal<Vec<Card>>, set: Callback<Vec<Card>, bool>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let doubts = RwSignal::new(Vec::<ListProblem>::new());
    // Text with a doubt in it stays as it was typed.
    Effect::new(move || {
        let written = write_list(&cards.read());
        if doubts.read().is_empty() {
            text.set(written);
        }
    });
    let read = move |_| match read_list(&text.get_untracked()) {
        Ok(reading) => {
            if set.run(reading.cards) {
                doubts.set(reading.problems);
            }
        }
        Err(refusal) => doubts.set(vec![ListProblem { line: 1, copies: 0, refusal }]),
    };
    let doubt = move |(place, ListProblem { line, copies, refusal }): (usize, ListProblem)| {
        let candidate = move |card: Card| {
            let take = move |_| {
                if set.run([cards.get_untracked(), vec![card; copies]].concat()) {
                    doubts.write().remove(place);
                }
            };
            view! { <button class="button compact" on:click=take>{format!("Use {card}")}</button> }
        };
        let candidates = refusal.candidates.iter().filter_map(|name| resolve(name).ok()).take(6);
        view! {
            <p class="problem">{format!("Line {line}: {refusal}")}</p>
            <div class="qb-chips">{candidates.map(candidate).collect_view()}</div>
        }
        .into_any()
    };
    view! {
        <details class="qb-fold">
            <summary>"Paste or copy a list"</summary>
            <textarea aria-label="Deck list" rows="8" spellcheck="false" placeholder="2 Security Officer" bind:value=text></textarea>
            <button class="button" on:click=read>"Use this list"</button>
            <div role="status">{move || doubts.get().into_iter().enumerate().map(doubt).collect_view()}</div>
        </details>
    }
    .into_any()
}
