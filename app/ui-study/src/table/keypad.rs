//! Entering cards: by tapping them, or by typing.

use holdem::cards::clarified;
use holdem::{Card, CardSet, Rank, Suit};
use leptos::prelude::*;
use study::{CardInput, Refusal};
use ui_kit::CardFace;

/// All 52 cards. It gives `wanted` of them to `on_cards` as soon as that many are chosen.
#[component]
pub fn Keypad(
    wanted: usize,
    #[prop(into)] taken: Signal<CardSet>,
    on_cards: Callback<CardInput>,
) -> impl IntoView {
    let chosen = RwSignal::new(Vec::<Card>::new());
    let tap = move |card: Card| {
        let mut cards = chosen.get_untracked();
        match cards.iter().position(|&other| other == card) {
            Some(index) => _ = cards.remove(index),
            None => cards.push(card),
        }
        let is_done = cards.len() >= wanted;
        chosen.set(if is_done { Vec::new() } else { cards.clone() });
        if is_done {
            on_cards.run(cards[..].into());
        }
    };
    let key = move |card: Card| {
        view! {
            <button type="button" disabled=move || taken.get().contains(card) aria-pressed=move || chosen.read().contains(&card).to_string() on:click=move |_| tap(card)>
                <CardFace card />
            </button>
        }
    };
    let deck = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs]
        .into_iter()
        .flat_map(|suit| Rank::all().rev().map(move |rank| Card::new(rank, suit)));
    view! { <div class="keypad" role="group" aria-label="The deck">{deck.map(key).collect_view()}</div> }.into_any()
}

/// The keypad with a line to type on. `on_cards` gives back its refusal, if it has one.
#[component]
pub fn CardEntry(
    wanted: usize,
    taken: CardSet,
    on_cards: Callback<CardInput, Option<Refusal>>,
) -> impl IntoView {
    let (typed, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let give = move |cards: CardInput| _ = refusal.try_set(on_cards.run(cards));
    let submit = Callback::new(move |()| give(CardInput::Text(typed.get_untracked())));
    view! {
        <Keypad wanted taken on_cards=Callback::new(give) />
        <form class="ask number-field" on:submit=move |event| { event.prevent_default(); submit.run(()) }>
            <input aria-label="Type the cards" placeholder="Or type: Ah Kd, ace of hearts…" autocomplete="off" autocapitalize="off" bind:value=typed />
            <button class="button">"Enter"</button>
        </form>
        {refusal_panel(refusal, Some((typed, submit)))}
    }
    .into_any()
}

/// Why something was refused. If that is a half-named card in `typed`, a tap answers it and submits again.
pub fn refusal_panel(
    refusal: RwSignal<Option<Refusal>>,
    retry: Option<(RwSignal<String>, Callback<()>)>,
) -> AnyView {
    let candidate = move |name: &String| {
        let (card, (typed, submit)) = (name.parse::<Card>().ok()?, retry?);
        let answered = clarified(&typed.read_untracked(), card)?;
        Some(
            view! { <button type="button" on:click=move |_| { typed.set(answered.clone()); submit.run(()) }><CardFace card /></button> },
        )
    };
    let panel = move || {
        let refusal = refusal.get()?;
        let candidates = refusal.candidates.iter().map(candidate).collect_view();
        Some(
            view! { <div class="panel refusal" data-tone="mistake" role="alert"><p>{refusal.message}</p><div class="candidates">{candidates}</div></div> },
        )
    };
    panel.into_any()
}
