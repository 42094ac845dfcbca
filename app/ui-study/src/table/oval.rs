//! A table of 2 to 10 seats, small enough to leave a phone room for the coach.

use holdem::{Card, CardSet};
use leptos::prelude::*;
use study::TableView;
use study::view::SeatState;
use ui_kit::{CardBack, CardFace};

use super::keyed;

/// For each number of players, which of the ten places round the felt are used, clockwise from the bottom.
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

/// A tap on a seat gives its number to `on_seat`.
#[component]
pub fn Oval(table: Memo<Option<TableView>>, on_seat: Callback<usize>) -> impl IntoView {
    let read = move |part: fn(&TableView) -> Vec<Card>| {
        table.read().as_ref().map(part).unwrap_or_default()
    };
    let winning = Memo::new(move |_| {
        table.read().as_ref().map_or(CardSet::EMPTY, |table| table.winning_cards)
    });
    let order = move || {
        let table = table.read();
        let mut numbers: Vec<usize> =
            table.iter().flat_map(|table| &table.seats).map(|seat| seat.seat).collect();
        let you = numbers
            .iter()
            .position(|&seat| table.as_ref().and_then(|table| table.you) == Some(seat));
        numbers.rotate_left(you.unwrap_or(0));
        numbers
    };
    let seats = move |numbers: Vec<usize>| {
        let places = PLACES.get(numbers.len().saturating_sub(2)).copied().unwrap_or_default();
        numbers
            .into_iter()
            .zip(places)
            .map(|(number, &place)| seat(table, number, place, winning, on_seat))
            .collect_view()
            .into_any()
    };
    let later_boards = move || {
        let boards =
            table.read().as_ref().map(|table| table.later_boards.clone()).unwrap_or_default();
        let board = |cards: Vec<Card>| view! { <div class="oval-board" role="group" aria-label="Another board">{faces(&cards, winning)}</div> };
        boards.into_iter().map(board).collect_view()
    };
    view! {
        <section class="oval-area" aria-label="Table">
            <div class="oval">
                <div class="oval-middle">
                    <p class="oval-pot">{move || table.read().as_ref().map(|table| format!("Pot {}", table.pot))}</p>
                    <div class="oval-board" role="group" aria-label="Board">
                        <For each=move || read(|table| table.board.clone()) key=|&card| card let:card>{faces(&[card], winning)}</For>
                    </div>
                    {later_boards}
                </div>
                {keyed(order, seats)}
            </div>
        </section>
    }
    .into_any()
}

fn faces(cards: &[Card], winning: Memo<CardSet>) -> AnyView {
    let emphasis = |card| {
        Signal::derive(move || {
            Some(winning.get()).filter(|five| !five.is_empty()).map(|five| five.contains(card))
        })
    };
    cards
        .iter()
        .map(|&card| view! { <CardFace card emphasis=emphasis(card) /> })
        .collect_view()
        .into_any()
}

fn seat(
    table: Memo<Option<TableView>>,
    number: usize,
    place: u8,
    winning: Memo<CardSet>,
    on_seat: Callback<usize>,
) -> AnyView {
    let state = Memo::new(move |_| table.read().as_ref()?.seat(number).cloned());
    let is = move |test: fn(&SeatState) -> bool| state.read().as_ref().is_some_and(test);
    let text = move |part: fn(&SeatState) -> String| move || state.read().as_ref().map(part);
    let of_table = move |seat: fn(&TableView) -> Option<usize>| {
        table.read().as_ref().and_then(seat) == Some(number)
    };
    let held = move || state.read().as_ref().map(|seat| (seat.cards, seat.folded || seat.mucked));
    let cards = move |held: Option<(Option<holdem::HoleCards>, bool)>| match held {
        Some((Some(cards), _)) => faces(&cards.cards(), winning),
        Some((None, false)) => view! { <CardBack /><CardBack /> }.into_any(),
        _ => ().into_any(),
    };
    view! {
        <div
            class="oval-seat"
            class:folded=move || is(|seat| seat.folded)
            class:lit=move || of_table(|table| table.to_act) || is(|seat| seat.has_won)
            data-place=place.to_string()
            role="group"
            aria-label=text(|seat| seat.name.clone())
        >
            <div class="oval-cards">{keyed(held, cards)}</div>
            <button class="oval-plate" on:click=move |_| on_seat.run(number)>
                <span class="oval-name">{text(|seat| seat.name.clone())}</span>
                <span class="oval-stack">
                    <small>{text(|seat| seat.position.into())}</small>" "
                    {text(|seat| seat.stack.map_or("–".into(), |stack| stack.to_string()))}
                </span>
                <span class="oval-status" class:staked=move || is(|seat| !seat.bet.is_zero() && !seat.folded) class:won=move || is(|seat| seat.has_won)>{text(status)}</span>
            </button>
            {move || of_table(|table| Some(table.button)).then(|| view! { <span class="dealer" role="img" aria-label="Dealer button">"D"</span> })}
        </div>
    }
    .into_any()
}

fn status(seat: &SeatState) -> String {
    match seat.net {
        Some(net) if !net.is_zero() => net.signed(),
        _ if seat.folded || seat.bet.is_zero() => seat.status.clone(),
        _ if seat.all_in => format!("all-in {}", seat.bet),
        _ => seat.bet.to_string(),
    }
}
