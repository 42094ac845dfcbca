//! The replayer: step through a hand, see the coach's verdicts, and try another line anywhere.

mod controls;
mod deep_review;
mod dialogs;
mod panels;
mod source;
mod state;

use leptos::prelude::*;
use leptos_meta::Title;

pub use source::Opened;
use state::{Replay, Sheet};

use crate::table::{Felt, Glyph, keyed, loading, nothing, tool};
use ui_kit::{Header, browser_only};

#[component]
pub fn Replayer() -> impl IntoView {
    let replay = Replay::new();
    let failure = source::follow_address(replay.persisted);
    let stage =
        move || (replay.persisted.is_loaded.get(), failure.get(), replay.table.read().is_some());
    let body = move |stage: (bool, Option<String>, bool)| {
        match stage {
        (false, _, _) => loading(),
        (_, None, true) => browser_only(|| table(replay)),
        (_, failure, _) => view! {
            <main class="page">
                <h1>"No hand to show"</h1>
                <p class="lead" role="alert">{failure.unwrap_or("Pick one from your history, or build a spot.".into())}</p>
                <div class="button-row"><a class="button primary" href="/study/history">"Your hands"</a><a class="button" href="/study/spot">"Build a spot"</a></div>
            </main>
        }
        .into_any(),
    }
    };
    let is_ready = move || stage() == (true, None, true);
    view! {
        <Title text="Replay · Cardcaddy" />
        <div class="study-table">
            <Header>
                <span class="stakes">{move || replay.persisted.with(|opened| Some(opened.analysis.voice().name()))}</span>
                {tool("Share or save", Glyph::Share, is_ready, move || replay.sheet.set(Some(Sheet::Share)))}
            </Header>
            {keyed(stage, body)}
        </div>
        {keyed(move || replay.sheet.get(), move |sheet| sheet.map_or_else(nothing, |_| browser_only(|| dialogs::sheet(replay, sheet))))}
    }
    .into_any()
}

fn table(replay: Replay) -> AnyView {
    view! {
        <main>
            <h1 class="unseen">"Replay a hand"</h1>
            <Felt table=replay.table on_seat=Callback::new(move |seat| replay.sheet.set(Some(Sheet::Seat(seat)))) />
            {panels::side(replay)}
            {controls::controls(replay)}
        </main>
    }
    .into_any()
}
