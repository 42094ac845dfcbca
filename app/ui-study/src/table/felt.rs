//! A table of 2 to 10 seats, small enough to leave a phone room for the coach.

use coach::scene::Cards;
use holdem::CardSet;
use leptos::prelude::*;
use study::TableView;
use study::view::SeatState;
use ui_kit::table::{Board, Plate, Seat, SeatMarks, bet, chip_piles, grid_places};

use super::{keyed, nothing};

/// A tap on a seat gives its number to `on_seat`.
#[component]
pub fn Felt(table: Memo<Option<TableView>>, on_seat: Callback<usize>) -> impl IntoView {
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
        let places = grid_places(numbers.len());
        numbers
            .into_iter()
            .zip(places)
            .map(|(number, &place)| seat(table, number, place, winning, on_seat))
            .collect_view()
            .into_any()
    };
    let card_at =
        Callback::new(move |place: usize| table.read().as_ref()?.board.get(place).copied());
    let later_boards = keyed(
        move || table.read().as_ref().map(|table| table.later_boards.clone()).unwrap_or_default(),
        move |boards| {
            let board = |cards: Vec<holdem::Card>| {
                let card_at = Callback::new(move |place: usize| cards.get(place).copied());
                view! { <Board card_at winning label="Another board" /> }
            };
            boards.into_iter().map(board).collect_view().into_any()
        },
    );
    view! {
        <section class="felt-area" aria-label="Table">
            <div class="grid">
                <div class="felt"></div>
                <div class="middle">
                    <p class="pot">
                        {move || table.read().as_ref().map(|table| chip_piles(table.pot.over(table.big_blind)))}
                        {move || table.read().as_ref().map(|table| format!("Pot {}", table.pot))}
                    </p>
                    <Board card_at winning />
                    {later_boards}
                </div>
                {keyed(order, seats)}
            </div>
        </section>
    }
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
    let name = Memo::new(move |_| text(|seat| seat.name.clone())().unwrap_or_default());
    let marks = Memo::new(move |_| SeatMarks {
        place,
        has_folded: is(|seat| seat.folded),
        is_to_act: of_table(|table| table.to_act),
        has_won: is(|seat| seat.has_won),
    });
    let cards = Memo::new(move |_| state.read().as_ref().map(held).unwrap_or_default());
    let stack = Signal::derive(move || {
        text(|seat| seat.stack.map_or("–".into(), |stack| stack.to_string()))().unwrap_or_default()
    });
    let label = Signal::derive(move || format!("{}'s seat", name.get()));
    let is_button = Signal::derive(move || of_table(|table| Some(table.button)));
    let staked = move || {
        let seat =
            state.get().filter(|seat| !seat.bet.is_zero() && !seat.folded && seat.net.is_none())?;
        Some((seat.bet.to_string(), seat.bet.over(table.read().as_ref()?.big_blind)))
    };
    view! {
        <Seat name marks cards winning>
            <Plate name stack label on_press=Callback::new(move |()| on_seat.run(number)) is_button>
                <p class="status">
                    <span class="position">{text(|seat| seat.position.into())}</span>" "
                    <span class:won=move || is(|seat| seat.has_won)>{text(status)}</span>
                </p>
            </Plate>
            {keyed(staked, |staked| staked.map_or_else(nothing, |(amount, blinds)| bet(amount, blinds)))}
        </Seat>
    }
    .into_any()
}

fn held(seat: &SeatState) -> Cards {
    match seat.cards {
        Some(cards) => Cards::FaceUp(cards),
        None if seat.folded || seat.mucked => Cards::None,
        None => Cards::FaceDown,
    }
}

fn status(seat: &SeatState) -> String {
    match seat.net {
        Some(net) if !net.is_zero() => net.signed(),
        _ => seat.status.clone(),
    }
}
