//! The live table's dialogs.

use holdem::CardSet;
use leptos::prelude::*;
use study::live::NextHand;
use study::{CardInput, Snapshot, TableView};
use ui_kit::{Dialog, WithCoach};

use super::state::{Game, Sheet};
use super::{book, resync};
use crate::saved::{EpisodeButtons, hands_of, replayer_link, save};
use crate::table::{CardEntry, Draft, TableForm, button, nothing, refusal_panel};

const EPISODE_NAME: &str = "Live game";

pub fn sheet(game: Game, sheet: Option<Sheet>) -> AnyView {
    let (Some(sheet), Some(table)) = (sheet, game.table.get()) else { return nothing() };
    let name = |seat| table.seat(seat).map(|seat| seat.name.clone()).unwrap_or_default();
    let (title, body) = match sheet {
        Sheet::Seat(seat) | Sheet::Show(seat) if table.you == Some(seat) => (
            "Your cards".into(),
            cards(
                &table,
                seat,
                Callback::new(move |cards| game.refusal_of(|live| live.set_cards(&cards))),
            ),
        ),
        Sheet::Show(seat) => (
            format!("{} shows", name(seat)),
            cards(
                &table,
                seat,
                Callback::new(move |cards| {
                    game.refusal_of(|live| live.show(&[(seat, Some(cards))]))
                }),
            ),
        ),
        Sheet::Seat(seat) => (name(seat), opponent(game, &table, seat)),
        Sheet::Resync => ("Resync".into(), resync::form(game, &table)),
        Sheet::NextTable => ("The next hand".into(), next_table(game)),
        Sheet::Menu => ("This game".into(), menu(game)),
    };
    // A dialog that gives way to another must not close that one too.
    let close = move || _ = game.sheet.try_update(|open| open.take_if(|open| *open == sheet));
    view! { <Dialog title on_close=close>{body}</Dialog> }.into_any()
}

fn cards(
    table: &TableView,
    seat: usize,
    on_cards: Callback<CardInput, Option<study::Refusal>>,
) -> AnyView {
    let own =
        table.seat(seat).and_then(|seat| seat.cards).map_or(CardSet::EMPTY, |cards| cards.set());
    view! { <CardEntry wanted=2 taken=table.cards_in_view() - own on_cards /> }.into_any()
}

fn opponent(game: Game, table: &TableView, seat: usize) -> AnyView {
    let page = StoredValue::new(game.persisted.peek(|live| live.page(seat)));
    let may_show = table.to_act.is_none() || table.seat(seat).is_some_and(|seat| seat.folded);
    view! {
        <WithCoach>{page.read_value().as_ref().map(book::card)}</WithCoach>
        {may_show.then(|| button("", "Record the cards they showed", move || game.open(Sheet::Show(seat))))}
    }
    .into_any()
}

fn next_table(game: Game) -> AnyView {
    let Some(seating) = game.persisted.peek(|live| Some(live.next_seating())) else {
        return nothing();
    };
    let draft = Draft::of(&seating);
    let known = Signal::derive(move || {
        book::stored(game.profile).pages().map(|page| page.name.clone()).collect()
    });
    let deal = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match draft.seating() {
            Ok(seating) => game.next_hand(&NextHand {
                stacks: Some(seating.stacks.into_iter().map(Some).collect()),
                names: Some(seating.names),
                button: Some(seating.button),
                blinds: Some(seating.blinds),
                ante: Some(seating.ante),
                ..NextHand::default()
            }),
            Err(refusal) => game.persisted.refusal.set(Some(refusal)),
        }
    };
    view! {
        <form class="stack" on:submit=deal>
            <TableForm draft known />
            <p class="footnote">"A seat with a stack of 0 sits out."</p>
            {refusal_panel(game.persisted.refusal, None)}
            <button class="button primary">"Deal the next hand"</button>
        </form>
    }
    .into_any()
}

fn menu(game: Game) -> AnyView {
    let episode = Callback::new(move |()| game.persisted.peek(|live| Some(live.episode())));
    let last = game.persisted.peek(|live| {
        Some(replayer_link(&Snapshot { at: 0, ..Snapshot::of(live.last_finished()?) }))
    });
    let end = move || {
        let Some(episode) = episode.run(()) else { return };
        let hands = hands_of(&episode);
        if hands.is_empty() || save(game.profile, EPISODE_NAME, episode.coaching_mode, &hands) {
            game.persisted
                .peek(|live| Some(live.final_book()))
                .iter()
                .for_each(|pages| book::keep(game.profile, pages));
            game.add_to_history(game.record());
            game.sheet.set(None);
            game.notes.set(Vec::new());
            game.persisted.set(None);
        }
    };
    view! {
        {button("", "Change the table, or abandon this hand", move || game.open(Sheet::NextTable))}
        {last.map(|link| view! { <a class="button" href=link>"Review the last hand"</a> })}
        <EpisodeButtons name=EPISODE_NAME.into() episode />
        {button("danger", "End the game", end)}
        <p class="footnote">"Ending it saves its hands under Study. Keys: F, C and R act, 1 to 5 pick a size, U undoes, N deals the next hand."</p>
    }
    .into_any()
}
