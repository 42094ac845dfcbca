use coach::scene::Cards;
use holdem::CardSet;
use leptos::prelude::*;

use super::board::face;
use crate::{CardBack, rows};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatMarks {
    /// Which of the layout's places it is in, clockwise from the bottom.
    pub place: u8,
    pub has_folded: bool,
    pub is_to_act: bool,
    pub has_won: bool,
}

/// A player's place and hole cards. The children are what the layout shows of the player: a `plate` at least.
#[component]
pub fn Seat(
    name: Memo<String>,
    marks: Memo<SeatMarks>,
    /// With the hand's id, if it has one, so that the same cards are seen to be dealt again.
    cards: Memo<(Option<String>, Cards)>,
    /// The five cards that won a showdown, or none.
    #[prop(into)]
    winning: Signal<CardSet>,
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class="seat"
            class:folded=move || marks.get().has_folded
            class:acting=move || marks.get().is_to_act
            class:winner=move || marks.get().has_won
            data-chair=move || marks.get().place.to_string()
            role="group"
            aria-label=name
        >
            {rows(move || [cards.get()], move |(_, cards)| hole_cards(cards, winning))}
            {children()}
        </div>
    }
    .into_any()
}

fn hole_cards(cards: Cards, winning: Signal<CardSet>) -> AnyView {
    match cards {
        Cards::None => ().into_any(),
        Cards::FaceDown => view! { <div class="hole" role="img" aria-label="Two cards, face down"><CardBack /><CardBack /></div> }.into_any(),
        Cards::FaceUp(cards) => view! { <div class="hole face-up">{cards.cards().map(|card| face(card, winning))}</div> }.into_any(),
    }
}

#[component]
pub fn DealerButton() -> impl IntoView {
    view! { <span class="dealer" role="img" aria-label="Dealer button">"D"</span> }
}
