//! The hand so far, in words.

use leptos::prelude::*;
use ui_kit::rows;

use super::state::TableState;

fn lines(table: TableState) -> Vec<String> {
    table.scene.read().as_ref().map(|scene| scene.log.clone()).unwrap_or_default()
}

#[component]
pub fn HandLog() -> impl IntoView {
    let table = TableState::get();
    let lines = table.next_frame.memo(move || lines(table));
    view! {
        <div class="panel hand-log">
            <div class="panel-head"><h2>"This hand"</h2></div>
            <div class="hand-log-scroll" tabindex="0">
                <ol class="plain">{move || lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
            </div>
        </div>
    }
    .into_any()
}

/// Reads each event to a screen reader as it happens.
#[component]
pub fn Announcer() -> impl IntoView {
    let table = TableState::get();
    let numbered = table.next_frame.memo(move || {
        let hand = table.scene.read().as_ref().map_or(0, |scene| scene.hand_number);
        let turn = table.situation.read().as_ref().map(|situation| {
            format!("Your turn, with {}.", situation.cards.starting_hand().in_words())
        });
        lines(table)
            .into_iter()
            .chain(turn)
            .enumerate()
            .map(move |(index, line)| (hand, index, line))
            .collect::<Vec<_>>()
    });
    view! {
        <div class="unseen" role="log" aria-label="Actions">
            {rows(move || numbered.get(), |(_, _, line)| view! { <p>{line}</p> }.into_any())}
        </div>
    }
    .into_any()
}
