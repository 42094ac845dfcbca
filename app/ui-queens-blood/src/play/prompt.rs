//! The strip under the board: what to do next, or what the previewed move would do.

use leptos::prelude::*;
use protocol_core::SessionMode;
use queens_blood::{Entry, Move, Phase, Spot, Tile};

use super::state::{Choice, Match};
use crate::board::{PawnChoice, spoken};
use crate::lobby::standing;

fn question(table: Match) -> String {
    let sided = table.is_watched || table.mode == SessionMode::Analysis;
    match table.phase() {
        Phase::OpeningHand => "Which 5 cards did you draw?".into(),
        Phase::Mulligan => "Which cards will you send back?".into(),
        Phase::Draw => "What card did you draw?".into(),
        Phase::Over => standing(&table.session.read()),
        _ if sided => format!("The {} side to move", ["left", "right"][table.mover() as usize]),
        Phase::YourMove => format!("Turn {}: your move", table.game.read().turn().number()),
        Phase::OpponentMove if table.takes_input() => "What did the enemy play?".into(),
        Phase::OpponentMove => "The engine is thinking…".into(),
    }
}

fn last_move(table: Match) -> Option<String> {
    let game = table.game.read();
    let last = game.last_move()?;
    let who = if last.side == table.player { "You" } else { "The enemy" };
    Some(match last.played {
        Move::Pass if game.turn().is_over() => "Both sides passed.".into(),
        Move::Pass => format!("{who} passed. Another pass ends the game."),
        played => format!("{who} played {played}. {}", last.lines(table.player).join(" ")),
    })
}

/// A heading and its detail.
fn words(table: Match) -> (String, String) {
    let (Choice { card, tile, .. }, game) = (table.choice.get(), table.game.get());
    match (table.preview.get(), card, tile) {
        (Some(Err(refusal)), ..) => ("Illegal move".into(), refusal.message),
        (Some(Ok(outcome)), None, _) => {
            let ends = game.turn().passes > 0;
            (
                outcome.played.to_string(),
                if ends {
                    "This ends the game."
                } else {
                    "The game ends if the other side passes too."
                }
                .into(),
            )
        }
        (Some(Ok(outcome)), ..) => {
            (outcome.played.to_string(), outcome.lines(table.player).join(" "))
        }
        (None, Some(card), _) if table.takes_input() => {
            let fits = !game.board().legal_tiles(table.mover(), card).is_empty();
            (
                if fits { "Now tap its tile" } else { "No tile can take this card" }.into(),
                card.description(),
            )
        }
        (None, Some(card), _) => (question(table), card.description()),
        (None, None, Some(tile)) => {
            let spot = game.board().spot(tile);
            (
                format!("{tile}: {}", spoken(spot, table.player)),
                spot.card.map(|card| card.description()).unwrap_or_default(),
            )
        }
        (None, None, None) => (question(table), last_move(table).unwrap_or_default()),
    }
}

#[component]
pub fn Prompt() -> impl IntoView {
    let table = Match::get();
    let words = Memo::new(move |_| words(table));
    let is_illegal = move || matches!(*table.preview.read(), Some(Err(_)));
    let is_ready = move || matches!(*table.preview.read(), Some(Ok(_)));
    let is_blank = move || table.choice.get() == Choice::default();
    let offered = move || Some(table.advice.get().filter(|_| !is_ready())?.findings.best()?.played);
    let pass_or_cancel = move |_| {
        table.choice.set(if is_blank() { Choice::of(Move::Pass) } else { Choice::default() })
    };
    let best_or_confirm = move |_| match offered() {
        Some(best) => table.choice.set(Choice::of(best)),
        None => table.confirm(),
    };
    // Each button changes its job in place, so that it keeps the keyboard's focus.
    let buttons = view! {
        <Show when=move || table.takes_input()>
            <button class="button" on:click=pass_or_cancel>{move || if is_blank() { "Pass" } else { "Cancel" }}</button>
            <button class="button primary" aria-disabled=move || (!is_ready() && offered().is_none()).to_string() on:click=best_or_confirm>
                {move || if offered().is_some() { "Best" } else { "Confirm" }}
            </button>
        </Show>
    };
    view! {
        <div class="qb-prompt" class:illegal=is_illegal>
            <div role="status" aria-label="Next step" tabindex="0">
                <h2>{move || words.get().0}</h2>
                <p>{move || words.get().1}</p>
            </div>
            {buttons}
        </div>
        <div class="qb-notices" role="alert">
            {move || table.notices.get().into_iter().map(|notice| view! { <p>{notice}</p> }).collect_view()}
        </div>
        {(table.mode == SessionMode::LiveCoaching).then(DestroyedTiles)}
    }
    .into_any()
}

/// The sources disagree on what a destroyed card leaves, so the player is asked to look.
#[component]
fn DestroyedTiles() -> impl IntoView {
    let table = Match::get();
    let tiles = Memo::new(move |_| {
        table.game.read().last_move().map(|last| last.emptied()).unwrap_or_default()
    });
    let ask = move |tile: Tile| {
        let current = Signal::derive(move || table.game.read().board().spot(tile));
        let correct = move |spot: Spot| {
            let tiles = Box::new(table.game.read_untracked().board().spots_with(tile, spot));
            table.apply(Entry::Resync { tiles, to_move: None });
        };
        view! {
            <div class="qb-confirm" role="group" aria-label=format!("What {tile} shows")>
                <p>{format!("A card was destroyed on {tile}. If the game shows something else there, tap it.")}</p>
                <PawnChoice current choose=correct />
            </div>
        }
        .into_any()
    };
    move || tiles.get().into_iter().map(ask).collect_view()
}
