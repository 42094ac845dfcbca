//! Moving through the hand, and the buttons that try another move.

use leptos::prelude::*;
use study::Until;
use study::analysis::Line;
use study::view::Waiting;
use ui_kit::table::{WhileTyping, on_key};

use super::state::{Replay, Sheet};
use crate::table::{Glyph, MovePad, button, keyed, tool};

pub fn controls(replay: Replay) -> AnyView {
    let (at, events) = (move || replay.of_line(Line::at), move || replay.of_line(Line::events));
    let can_undo =
        move || replay.persisted.with(|opened| Some(opened.analysis.can_undo())) == Some(true);
    let undo = move || _ = replay.change(|analysis| analysis.undo());
    on_key(WhileTyping::Ignore, move |key| {
        match key {
            "arrowleft" => replay.seek_by(-1),
            "arrowright" => replay.seek_by(1),
            "home" => replay.seek(0),
            "end" => replay.seek(usize::MAX),
            "u" => undo(),
            _ => return false,
        }
        true
    });
    let legal = Memo::new(move |_| replay.table.read().as_ref()?.legal.clone());
    let stage = move || {
        let waiting = replay.table.read().as_ref().map(|table| table.waiting_for);
        (waiting.filter(|_| legal.read().is_none()), at() < events())
    };
    let pad = move |stage: (Option<Waiting>, bool)| {
        let deal = move || _ = replay.change_and_answer(|analysis| analysis.step(Until::Event));
        let choices = match stage {
            (None, _) => return view! { <MovePad legal on_move=Callback::new(move |play| replay.play(play)) /> }.into_any(),
            (Some(Waiting::NextHand), _) => vec![button("", "From the start", move || replay.seek(0))],
            (Some(Waiting::Showdown), true) => vec![button("primary", "Next", move || replay.seek_by(1))],
            (Some(Waiting::Showdown), false) => vec![button("primary", "Draw the unknown hands", deal)],
            (Some(_), true) => vec![button("", "Choose other cards", move || replay.sheet.set(Some(Sheet::Board))), button("primary", "Next", move || replay.seek_by(1))],
            (Some(_), false) => vec![button("", "Deal at random", deal), button("primary", "Choose the cards", move || replay.sheet.set(Some(Sheet::Board)))],
        };
        view! { <div class="wide-row">{choices}</div> }.into_any()
    };
    view! {
        <section class="study-controls" aria-label="Controls">
            <div class="control-row">
                {tool("To the start", Glyph::First, move || at() > 0, move || replay.seek(0))}
                {tool("Back", Glyph::Back, move || at() > 0, move || replay.seek_by(-1)).attr("data-repeats", "")}
                <input type="range" aria-label="Point in the hand" min="0" max=move || events().to_string() prop:value=move || (at(), events()).0.to_string()
                    on:input:target=move |event| event.target().value().parse().into_iter().for_each(|at| replay.seek(at)) />
                {tool("Forward", Glyph::Forward, move || at() < events(), move || replay.seek_by(1)).attr("data-repeats", "")}
                {tool("To the end", Glyph::Last, move || at() < events(), move || replay.seek(usize::MAX))}
                {tool("Undo", Glyph::Undo, can_undo, undo)}
            </div>
            {keyed(stage, pad)}
        </section>
    }
    .into_any()
}
