//! Under the table: a line to type on, undo and resync, and one tap for each action.

use leptos::prelude::*;
use study::Live;
use study::live::NextHand;
use study::view::Waiting;
use ui_kit::table::{WhileTyping, on_key};

use super::state::{Game, Sheet};
use crate::table::{Glyph, MovePad, button, keyed, tool};

pub fn controls(game: Game) -> AnyView {
    let undo = move || _ = game.report(Live::undo);
    let next = move || game.next_hand(&NextHand::default());
    on_key(WhileTyping::Ignore, move |key| {
        match key {
            "u" => undo(),
            "n" => next(),
            _ => return false,
        }
        true
    });
    let legal = Memo::new(move |_| game.table.read().as_ref()?.legal.clone());
    let prompt = move || {
        let table = game.table.get()?;
        Some(match table.to_act.and_then(|seat| table.seat(seat)) {
            _ if super::side::needs_cards(&table) => "Your cards: Ah Kd".into(),
            Some(_) if table.waiting_for == Waiting::You => "You: call, raise 30…".into(),
            Some(seat) => format!("{}: fold, raise 30…", seat.name),
            None if table.waiting_for == Waiting::Showdown => "Seat 2 shows Qs Qd".into(),
            None => "Type cards: Qh 7h 2c".to_string(),
        })
    };
    let pad = move |is_over| {
        match is_over {
        true => view! { <div class="wide-row">{button("", "Change the table", move || game.open(Sheet::NextTable))}{button("primary", "Next hand", next)}</div> }.into_any(),
        false => view! { <MovePad legal on_move=Callback::new(move |play| game.play(play)) /> }.into_any(),
    }
    };
    view! {
        <section class="study-controls" aria-label="Report">
            <form class="control-row number-field" on:submit=move |event| { event.prevent_default(); game.submit_typed() }>
                <input aria-label="Type cards or actions" placeholder=prompt enterkeyhint="send" autocomplete="off" autocapitalize="off" spellcheck="false" bind:value=game.typed />
                {tool("Undo", Glyph::Undo, move || game.persisted.with(|live| Some(live.can_undo())) == Some(true), undo)}
                {tool("Resync", Glyph::Resync, || true, move || game.open(Sheet::Resync))}
            </form>
            {keyed(move || game.waiting() == Some(Waiting::NextHand), pad)}
        </section>
    }
    .into_any()
}
