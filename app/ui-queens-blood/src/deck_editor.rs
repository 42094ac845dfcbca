//! Building one deck. Every change is saved as it is made.

use client::queens_blood::Library;
use leptos::prelude::*;
use queens_blood::decks::{DECK_SIZE, Deck, check_partial, copy_warnings, tally};
use queens_blood::{Card, Cost, Side, without};
use ui_kit::form::choice;

use super::card::{lines, pattern};
use super::pasted_list::Pasted;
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
    let (problem, is_naming) = (RwSignal::new(None::<String>), StoredValue::new(false));
    let stored = Memo::new(move |_| library.deck(&id.read_value()));
    let was_stored = StoredValue::new(false);
    // Another tab or device may change it while it is open here.
    Effect::new(move || match stored.get() {
        Some(deck) => {
            was_stored.set_value(true);
            cards.set(deck.cards);
            if !is_naming.get_value() {
                name.set(deck.name);
            }
        }
        None if was_stored.get_value() => _ = close.try_run(()),
        None => {}
    });
    let save = move || {
        is_naming.set_value(false);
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
    let pasted = Pasted::new(cards, Callback::new(set));
    let done = move |_| {
        if pasted.is_unread() && !pasted.read() {
            return;
        }
        // A copy of a built-in deck has yet to be saved. Anything else was, as it was changed.
        if !was_stored.get_value() && !cards.read_untracked().is_empty() {
            save();
        }
        close.try_run(());
    };
    view! {
        <section class="qb-editor">
            <div class="qb-status panel">
                <p role="status"><b>{move || format!("{} of {DECK_SIZE} cards", cards.read().len())}</b> <span class="problem">{problem}</span></p>
                <button class="button primary" on:click=done>"Done"</button>
            </div>
            // Before the list, which grows, so that on a phone the cards on offer stay where they are.
            <div class="panel qb-pool">
                {choice("Cost", COSTS, move || cost.get(), move |chosen| cost.set(chosen))}
                <Picker label="Search for a card" likely=pool allowed=|card| !card.is_token() pick=add />
            </div>
            <div class="panel">
                <label class="number-field">"Name" <input maxlength="60" bind:value=name on:input=move |_| is_naming.set_value(true) on:change=move |_| save() /></label>
                <ul class="plain qb-deck-list" aria-label="Cards in the deck">{move || tally(&cards.read()).into_iter().map(row).collect_view()}</ul>
                <div class="problem">{move || lines(copy_warnings(&cards.read()))}</div>
                {pasted.view()}
                <button class="button" on:click=delete on:blur=move |_| confirming.set(false)>
                    {move || if confirming.get() { "Really delete?" } else { "Delete deck" }}
                </button>
            </div>
        </section>
    }
    .into_any()
}
