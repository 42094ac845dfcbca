//! Undo, corrections, and taking a match elsewhere.

use leptos::prelude::*;
use protocol_core::SessionMode;
use queens_blood::{Entry, GLOSSARY, Move, Origin, Side, text_board};
use ui_kit::Dialog;

use super::effects::Effects;
use super::resync::Resync;
use super::review::analyser;
use super::state::Match;
use crate::DISCLAIMER;
use crate::picker::HandEntry;
use crate::transfer::{CopyButton, download};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Menu,
    Board,
    Hand,
    Effects,
}

#[component]
pub fn Tools() -> impl IntoView {
    let table = Match::get();
    let sheet = RwSignal::new(None::<Sheet>);
    let close = move || sheet.set(None);
    let undo = move |_| _ = table.change(|session| session.undo().map(|()| Vec::new()));
    let hand = move || {
        let view = table.game.read_untracked().view(Side::You, &[]);
        let done = move |cards| {
            table.apply(Entry::Hand { cards });
            close();
        };
        view! {
            <Dialog title=hand_title(table) class="qb qb-dialog" on_close=close>
                <HandEntry pool=[view.hand.clone(), view.deck].concat() held=view.hand done />
            </Dialog>
        }
        .into_any()
    };
    view! {
        <div class="qb-tools">
            <button class="button compact" disabled=move || !table.session.read().can_undo() || table.cursor.get().is_some() on:click=undo>"Undo"</button>
            <button class="button compact" on:click=move |_| sheet.set(Some(Sheet::Menu))>"More"</button>
        </div>
        {move || sheet.get().map(|open| match open {
            Sheet::Menu => untrack(|| menu(table, sheet)),
            Sheet::Board => view! { <Resync close /> }.into_any(),
            Sheet::Hand => hand(),
            Sheet::Effects => view! { <Effects close resync=move || sheet.set(Some(Sheet::Board)) /> }.into_any(),
        })}
    }
    .into_any()
}

/// Only the left side's hand can be given, and a player on the right must not take it for theirs.
fn hand_title(table: Match) -> &'static str {
    if table.player == Side::You { "Resync your hand" } else { "Resync the enemy's hand" }
}

fn menu(table: Match, sheet: RwSignal<Option<Sheet>>) -> AnyView {
    let (session, game) = (table.session.get(), table.game.get());
    let text = text_board::write(game.board());
    let analyse = analyser(table);
    let is_dealt = table.mode == SessionMode::SelfPlay;
    let corrections = (!is_dealt).then(|| {
        view! {
            <div class="button-row">
                <button class="button" on:click=move |_| sheet.set(Some(Sheet::Board))>"Resync the board"</button>
                <button class="button" on:click=move |_| sheet.set(Some(Sheet::Hand))>{hand_title(table)}</button>
                {game.last_move().filter(|last| last.played != Move::Pass).map(|_| view! { <button class="button" on:click=move |_| sheet.set(Some(Sheet::Effects))>"Check the last play's effects"</button> })}
            </div>
        }
    });
    let seed = match session.episode().origin {
        Origin::Dealt { seed, .. } => format!(" Seed {seed}."),
        _ => String::new(),
    };
    let terms = GLOSSARY.map(|(term, rule)| view! { <p><b>{term} ". "</b>{rule}</p> });
    view! {
        <Dialog title="This match" class="qb qb-dialog" on_close=move || sheet.set(None)>
            {corrections}
            <pre class="qb-text" tabindex="0">{text.clone()}</pre>
            <div class="button-row">
                <CopyButton text label="Copy the text board" />
                {download("Export the episode", "queens-blood-episode.json", session.episode())}
                {(!is_dealt).then(|| download("Export a snapshot", "queens-blood-snapshot.json", &game.snapshot()))}
                {(table.mode != SessionMode::Analysis).then(|| view! { <button class="button" on:click=move |_| analyse.run(None)>"Open in analysis"</button> })}
            </div>
            <details class="qb-fold">
                <summary>"Rules and marks"</summary>
                <p>"On a card, gold squares take a pawn and outlined squares feel its ability. On the board, ★ is an aura and ! is a tile of yours that the enemy threatens."</p>
                {terms}
            </details>
            <p class="footnote">{DISCLAIMER} {seed}</p>
        </Dialog>
    }
    .into_any()
}
