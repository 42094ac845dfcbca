use client::Countdown;
use coach::scene::Cards;
use holdem::CardSet;
use leptos::prelude::*;

use super::board::face;
use crate::{Avatar, CardBack, rows};

/// For each number of players, which of the ten places of the `grid` are used, clockwise from the bottom.
const PLACES: [&[u8]; 9] = [
    &[0, 5],
    &[0, 3, 7],
    &[0, 3, 5, 7],
    &[0, 2, 4, 6, 8],
    &[0, 2, 3, 5, 7, 8],
    &[0, 2, 3, 4, 6, 7, 8],
    &[0, 2, 3, 4, 5, 6, 7, 8],
    &[0, 1, 2, 3, 4, 6, 7, 8, 9],
    &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
];

pub fn grid_places(players: usize) -> &'static [u8] {
    PLACES.get(players.saturating_sub(2)).copied().unwrap_or_default()
}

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
    cards: Memo<Cards>,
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
            {rows(move || [cards.get()], move |cards| hole_cards(cards, winning))}
            {children()}
        </div>
    }
    .into_any()
}

/// A player's face, name and stack, as a button. The children are the lines beneath them.
#[component]
pub fn Plate(
    name: Memo<String>,
    stack: Signal<String>,
    label: Signal<String>,
    on_press: Callback<()>,
    is_button: Signal<bool>,
    /// While they are being timed.
    #[prop(optional, into)]
    countdown: Signal<Option<Countdown>>,
    children: Children,
) -> impl IntoView {
    let share_left = move || {
        countdown
            .get()
            .map(|countdown| format!("{}%", countdown.left_ms / (countdown.limit_ms / 100)))
    };
    view! {
        <div class="plate">
            <button class="open-card" aria-label=label on:click=move |_| on_press.run(())></button>
            <span class="portrait" class:timed=move || countdown.get().is_some() style:--left=share_left>
                {move || view! { <Avatar name=name.get() /> }}
                <span class="seconds" role="timer">{move || countdown.get().map(|countdown| countdown.left_ms.div_ceil(1000))}</span>
            </span>
            <p class="who"><span class="name">{name}</span> <strong class="stack">{stack}</strong></p>
            {children()}
            <Show when=move || is_button.get()><DealerButton /></Show>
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
