//! The controls that choose a chart. They offer only what can arise.

use coach::charts::{ChartSpot, Faced};
use holdem::Seat;
use leptos::prelude::*;
use ui_kit::form::{choice, switch};

const TABLES: [(usize, &str); 3] = [(2, "Heads-up"), (6, "6 seats"), (9, "9 seats")];
const STACKS: [(u64, &str); 6] =
    [(10, "10"), (15, "15"), (25, "25"), (50, "50"), (100, "100"), (200, "200")];

fn change(spot: RwSignal<ChartSpot>, change: impl FnOnce(&mut ChartSpot)) {
    spot.update(|spot| {
        change(spot);
        *spot = spot.mended();
    });
}

/// Its size, the stacks and the antes.
pub fn table_choices(spot: RwSignal<ChartSpot>) -> AnyView {
    let seat = move |players| {
        change(spot, |spot| *spot = ChartSpot { players, seat: Seat::new(players - 1), ..*spot })
    };
    view! {
        {choice("Table", TABLES, move || spot.get().players, seat)}
        {choice("Stacks, in big blinds", STACKS, move || spot.get().stack, move |stack| change(spot, |spot| spot.stack = stack))}
        {switch("Antes", move || spot.get().antes, move |antes| change(spot, |spot| spot.antes = antes))}
    }
    .into_any()
}

pub fn picker(spot: RwSignal<ChartSpot>) -> AnyView {
    // Each list is drawn again only when its options change, so the keyboard keeps its place.
    let seats = Memo::new(move |_| {
        let spot = spot.get();
        spot.seats().into_iter().map(|seat| (seat, spot.label(seat))).collect::<Vec<_>>()
    });
    let open = Memo::new(move |_| spot.get().possibilities());
    let kinds = Memo::new(move |_| {
        let mut names: Vec<&str> = open.read().iter().map(|faced| faced.name()).collect();
        names.dedup();
        names
    });
    let opponents = Memo::new(move |_| {
        let spot = spot.get();
        let named = |faced: &Faced| Some((*faced, spot.label(faced.opponent()?)));
        open.read()
            .iter()
            .filter(|faced| faced.name() == spot.faced.name())
            .filter_map(named)
            .collect::<Vec<_>>()
    });
    let face = move |faced| change(spot, |spot| spot.faced = faced);
    let face_kind = move |name| {
        open.get_untracked()
            .into_iter()
            .rfind(|faced| faced.name() == name)
            .into_iter()
            .for_each(face)
    };
    let seat = move || {
        choice(
            "Your seat",
            seats.get(),
            move || spot.get().seat,
            move |seat| change(spot, |spot| spot.seat = seat),
        )
    };
    let kind = move || {
        choice(
            "You face",
            kinds.get().into_iter().map(|name| (name, name)),
            move || spot.get().faced.name(),
            face_kind,
        )
    };
    let opponent = move || {
        (!opponents.read().is_empty())
            .then(|| choice("From", opponents.get(), move || spot.get().faced, face))
    };
    view! { <section class="panel chart-picker" aria-label="Which chart">{table_choices(spot)} {seat} {kind} {opponent}</section> }.into_any()
}
