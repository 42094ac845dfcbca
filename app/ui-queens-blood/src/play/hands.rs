//! The cards under the prompt: a hand, or whatever the player has to report.

use leptos::prelude::*;
use protocol_core::SessionMode;
use queens_blood::decks::OPENING_HAND;
use queens_blood::{Card, Entry, Phase, Side};

use super::mulligan::Mulligan;
use super::state::Match;
use crate::card::CardButton;
use crate::picker::{HandEntry, Picker, is_holdable};

#[component]
pub fn Hands() -> impl IntoView {
    let table = Match::get();
    let stage = Memo::new(move |_| {
        let is_unknown = table.takes_input() && !table.game.read().knows_hand(table.mover());
        (table.phase(), table.viewer(), is_unknown.then(|| table.mover()))
    });
    let undrawn = move || table.game.read().view(Side::You, &[]).deck;
    let main = move || {
        match stage.get() {
        (Phase::OpeningHand, ..) => view! {
            <HandEntry pool=untrack(undrawn) wanted=OPENING_HAND done=move |cards| _ = table.apply(Entry::Hand { cards }) />
        }
        .into_any(),
        (Phase::Mulligan, side, _) => view! { <Mulligan side /> }.into_any(),
        (Phase::Draw, ..) => view! {
            <Picker label="Type the card you drew" likely=Signal::derive(undrawn) allowed=|card| !card.is_token() pick=move |card| _ = table.apply(Entry::Draw { card }) />
            <button class="button" on:click=move |_| _ = table.change(|session| session.report_no_draw().map(|()| Vec::new()))>"I drew nothing"</button>
        }
        .into_any(),
        (.., Some(side)) => unknown_play(table, side),
        (_, viewer, None) => hand(table, viewer, "Hand"),
    }
    };
    let open_cards = move || {
        let other = stage.get().1.other();
        let decks = table.game.read().snapshot().decks;
        let order = |side: Side| {
            let names: Vec<_> = decks[side as usize].iter().map(|card| card.name()).collect();
            view! { <p class="footnote"><b>{["Left: ", "Right: "][side as usize]}</b>{if names.is_empty() { "none known".into() } else { names.join(", ") }}</p> }
        };
        view! {
            {table.game.read().knows_hand(other).then(|| view! { <h3 class="qb-label">"The other side's hand"</h3> {hand(table, other, "The other side's hand")} })}
            <details class="qb-fold"><summary>"Undrawn cards"</summary>{Side::BOTH.map(order)}</details>
        }
        .into_any()
    };
    view! { {main} {(table.mode == SessionMode::Analysis).then_some(open_cards)} }.into_any()
}

fn hand(table: Match, side: Side, label: &'static str) -> AnyView {
    let held = Memo::new(move |_| table.game.read().view(side, &[]).hand);
    let is_viewed = move || table.viewer() == side;
    let button = move |(place, card): (usize, Card)| {
        let is_first_copy = !held.read_untracked()[..place].contains(&card);
        let pressed = Signal::derive(move || {
            is_first_copy && is_viewed() && table.choice.read().card == Some(card)
        });
        let dimmed =
            Signal::derive(move || table.game.read().board().legal_tiles(side, card).is_empty());
        let pick = move || match untrack(is_viewed) {
            true => table.choose_card(card),
            false => table.notices.set(vec![card.description()]),
        };
        view! { <CardButton card side pressed dimmed on_pick=pick /> }
    };
    view! {
        <div class="qb-hand" class:other=side != table.player role="group" aria-label=label>
            {move || held.get().into_iter().enumerate().map(button).collect_view()}
        </div>
    }
    .into_any()
}

/// A hidden hand's play. Cards that the side is known to own come first, then those that fit the board.
fn unknown_play(table: Match, side: Side) -> AnyView {
    let likely = Memo::new(move |_| {
        let view = table.session.read().view_at(table.step(), side.other());
        let known =
            [view.opponent.tokens.clone(), view.expected_cards(), view.opponent.played].concat();
        let cards = known.into_iter().chain(Card::collectable());
        cards.filter(|&card| !view.board.legal_tiles(side, card).is_empty()).collect::<Vec<_>>()
    });
    let chosen = Signal::derive(move || table.choice.read().card);
    view! {
        <div class="qb-reported" class:other=side != table.player>
            <Picker label="Type the card that was played" likely side chosen allowed=is_holdable pick=move |card| table.choose_card(card) />
        </div>
    }
    .into_any()
}
