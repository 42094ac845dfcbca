//! A card's face.

use leptos::prelude::*;
use queens_blood::{Card, Cell, Cost, Rarity, Side};

/// Two paths draw the whole grid, which keeps a list of 145 cards light.
pub fn pattern(card: Card, side: Side) -> AnyView {
    let cells = card.pattern().cells(side);
    let squares = |marked: fn(&Cell) -> bool| -> String {
        let square =
            |index: usize| format!("M{} {}h8v8h-8z", index % 5 * 10 + 1, index / 5 * 10 + 1);
        (0..cells.len()).filter(|&index| marked(&cells[index])).map(square).collect()
    };
    view! {
        <svg class="qb-pattern" viewBox="0 0 50 50" aria-hidden="true">
            <path class="blank" d=squares(|_| true) />
            <path class="pawn" d=squares(|cell| cell.pawn) />
            <path class="ability" d=squares(|cell| cell.ability) />
            <path class="self" d="M21 21h8v8h-8z" />
        </svg>
    }
    .into_any()
}

pub fn pawns(count: u8) -> AnyView {
    let pawns = (0..count).map(|_| view! { <i></i> }).collect_view();
    view! { <span class="qb-pawns">{pawns}</span> }.into_any()
}

/// The pattern faces the way that `side` plays it.
#[component]
pub fn CardButton(
    card: Card,
    #[prop(optional)] side: Side,
    #[prop(into)] on_pick: Callback<()>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] dimmed: Signal<bool>,
) -> impl IntoView {
    let cost = match card.cost() {
        Cost::Pawns(count) => pawns(count),
        Cost::Replace => "⇄".into_any(),
        Cost::Spawned => ().into_any(),
    };
    view! {
        <button
            type="button"
            class="qb-card"
            class:legendary=card.rarity() == Rarity::Legendary
            class:dimmed=dimmed
            aria-label=card.description()
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            title=card.ability().text()
            on:click=move |_| on_pick.run(())
        >
            <span class="qb-card-top">
                {cost}
                {card.ability().text().map(|_| view! { <span class="qb-spark">"✦"</span> })}
                <b>{card.power()}</b>
            </span>
            {pattern(card, side)}
            <span class="qb-name">{card.name()}</span>
        </button>
    }
    .into_any()
}

pub fn lines(lines: impl IntoIterator<Item = String>) -> AnyView {
    let items = lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! { <ul class="qb-lines">{items}</ul> }.into_any()
}
