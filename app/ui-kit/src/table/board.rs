use holdem::{Card, CardSet};
use leptos::prelude::*;

use crate::{CardFace, rows};

/// `card_at` gives the card in each of the five places. Each is drawn by itself, so only a new one turns over.
#[component]
pub fn Board(
    card_at: Callback<usize, Option<Card>>,
    /// The five cards that won a showdown, or none.
    #[prop(into)]
    winning: Signal<CardSet>,
    #[prop(default = "Board")] label: &'static str,
) -> impl IntoView {
    let place = move |place: usize| {
        let card = Memo::new(move |_| card_at.run(place));
        rows(move || card.get(), move |card| face(card, winning))
    };
    let places = 0..holdem::Board::EMPTY.cards_to_come();
    view! { <div class="board" role="group" aria-label=label>{places.map(place).collect_view()}</div> }.into_any()
}

/// At a showdown, a card is raised if it is among the winning five, and dimmed if not.
pub(super) fn face(card: Card, winning: Signal<CardSet>) -> AnyView {
    let emphasis = Signal::derive(move || {
        let winning = winning.get();
        (!winning.is_empty()).then(|| winning.contains(card))
    });
    view! { <CardFace card emphasis /> }.into_any()
}
