//! Beside the table: whatever is needed next, or the coach's advice.

use holdem::CardSet;
use leptos::prelude::*;
use study::live::NextHand;
use study::view::{SeatState, Waiting};
use study::{CardInput, HeroView, Snapshot, TableView};
use ui_kit::WithCoach;

use super::state::{Game, Sheet};
use crate::saved::replayer_link;
use crate::table::{
    AdvicePanel, Keypad, Ranges, button, keyed, nothing, refusal_panel, verdict_panel,
};

fn own(table: &TableView) -> Option<&SeatState> {
    table.seat(table.you?)
}

pub fn needs_cards(table: &TableView) -> bool {
    table.your_cards.is_none()
        && table.waiting_for != Waiting::NextHand
        && own(table).is_some_and(|you| !you.folded && !you.mucked)
}

pub fn side(game: Game) -> AnyView {
    let notes = move || {
        let notes = Some(game.notes.get()).filter(|notes| !notes.is_empty())?;
        Some(
            view! { <div class="panel resync-notes" data-tone="close" role="status">{notes.into_iter().map(|note| view! { <p>{note}</p> }).collect_view()}</div> },
        )
    };
    let log = move || {
        game.table
            .get()
            .into_iter()
            .flat_map(|table| table.log)
            .map(|line| view! { <li>{line}</li> })
            .collect_view()
    };
    let announced = move || {
        game.table.read().as_ref().map(|table| {
            format!("{} {}", table.log.last().map_or("", String::as_str), headline(table))
        })
    };
    // A card half picked must outlast an opponent's action, so the keypad has a key of its own.
    let wanted = move || {
        let table = game.table.get()?;
        match table.waiting_for {
            _ if needs_cards(&table) => Some(("Your cards", 2)),
            Waiting::Flop => Some(("The flop", 3)),
            Waiting::Turn => Some(("The turn", 1)),
            Waiting::River => Some(("The river", 1)),
            _ => None,
        }
    };
    let state = move || game.table.get().zip(game.persisted.with(|live| live.hero_view().ok()));
    view! {
        <section class="study-side" aria-label="Your caddy" tabindex="0">
            {refusal_panel(game.persisted.refusal, Some((game.typed, Callback::new(move |()| game.submit_typed()))))}
            {notes}
            {keyed(wanted, move |wanted| wanted.map_or_else(nothing, |(title, count)| keypad(game, title, count)))}
            {keyed(state, move |state| state.map_or_else(nothing, |(table, hero_view)| guidance(game, &table, hero_view)))}
            <section class="panel live-log" aria-label="This hand"><div class="panel-head"><h2>"This hand"</h2></div><ol class="plain">{log}</ol></section>
            <p class="unseen" role="status">{announced}</p>
        </section>
    }
    .into_any()
}

fn headline(table: &TableView) -> String {
    match (table.waiting_for, table.to_act.and_then(|seat| table.seat(seat))) {
        (Waiting::You, _) => "Your turn".into(),
        (_, Some(seat)) => format!("{} to act", seat.name),
        (Waiting::Showdown, _) => "Showdown".into(),
        _ => table.result.join(" "),
    }
}

fn keypad(game: Game, title: &'static str, wanted: usize) -> AnyView {
    let taken = Signal::derive(move || {
        game.table.read().as_ref().map_or(CardSet::EMPTY, TableView::cards_in_view)
    });
    let on_cards = Callback::new(move |cards: CardInput| {
        _ = game.report(|live| if wanted == 2 { live.set_cards(&cards) } else { live.deal(&cards) })
    });
    view! { <section class="panel keypad-panel" aria-label=title><div class="panel-head"><h2>{title}</h2><span>{format!("Tap {wanted}")}</span></div><Keypad wanted taken on_cards /></section> }.into_any()
}

fn guidance(game: Game, table: &TableView, hero_view: HeroView) -> AnyView {
    let is_in = own(table).is_some_and(|you| !you.folded);
    let is_advised = table.waiting_for == Waiting::You && table.your_cards.is_some();
    let has_ranges = is_in && table.waiting_for == Waiting::Opponent && !table.log.is_empty();
    let extra = match table.waiting_for {
        Waiting::Opponent => skips(game, table),
        Waiting::Showdown => showdown(game, table),
        Waiting::NextHand => {
            let link = game
                .persisted
                .peek(|live| Some(replayer_link(&Snapshot { at: 0, ..live.snapshot() })));
            view! { <a class="button compact" href=link>"Review this hand"</a> }.into_any()
        }
        _ => nothing(),
    };
    let leave = (!is_in && table.waiting_for != Waiting::NextHand)
        .then(|| button("", "Skip to the next hand", move || game.next_hand(&NextHand::default())));
    let now = Some(headline(table)).filter(|headline| !is_advised && !headline.is_empty());
    let hero_view = StoredValue::new(hero_view);
    let coaching = move || {
        match is_advised {
        true => view! { <AdvicePanel hero_view=hero_view.get_value() on_move=Callback::new(move |play| game.play(play)) /> }.into_any(),
        false => view! {
            {hero_view.read_value().last_verdict().map(|verdict| verdict_panel(format!("Your last move: {}", verdict.label), &verdict))}
            {has_ranges.then(|| view! { <Ranges hero_view=hero_view.get_value() /> })}
        }
        .into_any(),
    }
    };
    view! {
        {now.map(|headline| view! { <div class="panel next-step"><p><strong>{headline}</strong></p>{extra}</div> })}
        {leave}
        <WithCoach>{coaching()}</WithCoach>
    }
    .into_any()
}

/// One tap for a run of folds or checks.
fn skips(game: Game, table: &TableView) -> AnyView {
    let reachable = |seat: &&SeatState| {
        Some(seat.seat) != table.to_act
            && game.persisted.peek(|live| Some(live.can_skip_to(seat.seat))) == Some(true)
    };
    let mut seats: Vec<&SeatState> = table.seats.iter().filter(reachable).collect();
    seats.sort_by_key(|seat| (Some(seat.seat) < table.to_act, seat.seat));
    if seats.is_empty() {
        return nothing();
    }
    let lead = if table.legal.as_ref().is_some_and(|legal| legal.to_call.is_zero()) {
        "Checks to"
    } else {
        "Folds to"
    };
    let skip = |&SeatState { seat, ref name, .. }: &SeatState| {
        button("compact", name.clone(), move || _ = game.report(|live| live.skip_to(seat)))
    };
    view! { <div class="skips" role="group" aria-label=lead><span class="footnote">{lead}</span>{seats.into_iter().map(skip).collect_view()}</div> }.into_any()
}

fn showdown(game: Game, table: &TableView) -> AnyView {
    let row = |state: &SeatState| {
        let seat = state.seat;
        let show = state
            .cards
            .is_none()
            .then(|| button("", "Shows", move || game.open(Sheet::Show(seat))));
        let muck = button("", if table.you == Some(seat) { "Muck" } else { "Mucks" }, move || {
            _ = game.report(|live| live.show(&[(seat, None)]))
        });
        view! { <div class="showdown-row" role="group" aria-label=format!("{} at the showdown", state.name)><span>{state.name.clone()}</span>{show}{muck}</div> }
    };
    let is_open = |seat: &&SeatState| {
        !seat.folded && !seat.mucked && (seat.cards.is_none() || table.you == Some(seat.seat))
    };
    table.seats.iter().filter(is_open).map(row).collect_view().into_any()
}
