//! The steps that open a beginner's first hand.

use coach::guide::{Focus, Step, opening_steps};
use holdem::Street;
use leptos::prelude::*;
use ui_kit::Prose;

use super::state::TableState;

/// The step being shown, and how many there are. Once anyone has acted it is too late for them.
pub fn step(table: TableState) -> Option<(Step, usize)> {
    let scene = table.scene.read();
    let is_opening = table.is_first_hand() && table.situation.read().is_none();
    let steps = opening_steps(scene.as_ref().filter(|scene| is_opening && scene.log.is_empty())?);
    Some((steps.get(table.guide_step.get())?.clone(), steps.len()))
}

/// The part of the table that is being spoken of.
pub fn focus_name(table: TableState) -> Option<&'static str> {
    if let Some((step, _)) = step(table) {
        return Some(if step.focus == Focus::Cards { "cards" } else { "pot" });
    }
    let scene = table.scene.read();
    let scene = scene.as_ref().filter(|_| table.is_first_hand())?;
    match scene.board.street() {
        _ if scene.result.is_some() => Some("winners"),
        Street::Preflop => table.situation.read().is_some().then_some("buttons"),
        street => Some(street.name()),
    }
}

#[component]
pub fn Guide() -> impl IntoView {
    let table = TableState::get();
    let count = move || step(table).map_or(0, |(_, count)| count);
    view! {
        <div class="panel-head">
            <h2>{move || format!("Teaching hand · {} of {}", table.guide_step.get() + 1, count())}</h2>
            <button class="link" on:click=move |_| table.profile.end_practice()>"Skip guide"</button>
            <button class="button primary compact" on:click=move |_| *table.guide_step.write() += 1>
                {move || if table.guide_step.get() + 1 < count() { "Next" } else { "Start" }}
            </button>
        </div>
        <div class="caddy-text" tabindex="0">
            <p class="remark">{move || step(table).map(|(step, _)| view! { <Prose text=step.text /> })}</p>
        </div>
    }
    .into_any()
}
