//! The engine's own moves.

use client::queens_blood::findings;
use leptos::prelude::*;
use leptos::task::spawn_local;
use queens_blood::{Entry, Phase, Side};
use ui_kit::form::{choice, switch};

use super::state::Match;

/// Long enough to see one move before the next.
const PAUSE_MS: u32 = 500;

/// The side to move plays its top move, unless the position changes meanwhile.
pub fn step(table: Match) {
    if table.is_watched && table.session.read_untracked().entries().is_empty() {
        table.change(|session| session.take_engine_mulligans().map(|()| Vec::new()));
    }
    let current = move || {
        table.session.try_with_untracked(|_| ()).map(|()| untrack(|| table.request(table.mover())))
    };
    let Some(request) = current() else { return };
    spawn_local(async move {
        let pause = gloo_timers::future::TimeoutFuture::new(PAUSE_MS);
        let found = findings(&request).await;
        pause.await;
        if current().as_ref() != Some(&request) {
            return;
        }
        match found.map(|found| found.best().map(|best| best.played)) {
            Ok(Some(played)) => _ = table.apply(Entry::Move { side: request.view.side, played }),
            Ok(None) => {}
            Err(problem) => table.notices.set(vec![problem]),
        }
    });
}

#[component]
pub fn EngineSeat() -> impl IntoView {
    let table = Match::get();
    let is_running = RwSignal::new(false);
    // The entry count is part of it, so that each of a run of turns is noticed.
    let due = Memo::new(move |_| {
        let is_engines = if table.is_watched {
            is_running.get() && table.phase() != Phase::Over
        } else {
            table.phase() == Phase::OpponentMove
        };
        is_engines.then(|| table.step())
    });
    Effect::new(move || due.get().into_iter().for_each(|_| step(table)));
    let personas = [(Side::You, "The left side"), (Side::Enemy, "The right side")];
    table.is_watched.then(|| {
        view! {
            <div class="split">
                {switch("Keep playing", move || is_running.get(), move |on| is_running.set(on))}
                <button class="button primary" disabled=move || table.phase() == Phase::Over on:click=move |_| step(table)>"Next move"</button>
            </div>
            {choice("See the game as", personas, move || table.persona.get(), move |side| table.persona.set(side))}
        }
        .into_any()
    })
}
