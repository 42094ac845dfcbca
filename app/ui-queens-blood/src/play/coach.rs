//! The ranked moves and the prediction.

use client::model_wording;
use leptos::prelude::*;
use protocol_core::{SessionMode, Task, Voice};
use queens_blood::{Briefing, Move, Phase, TopMove, prediction_lines};
use ui_kit::ModelAside;
use ui_kit::form::switch;

use super::ask::Ask;
use super::state::{Choice, Match};
use crate::card::lines;

const FIRST_SHOWN: usize = 3;

fn option(table: Match, played: Move, top: TopMove) -> AnyView {
    let is_chosen = move || table.choice.get().played() == Some(played);
    let is_open = move || is_chosen() || (top.rank == 1 && table.choice.get().played().is_none());
    let tags = top
        .tags
        .iter()
        .map(|tag| (tag, ""))
        .chain(top.risk_profile.iter().map(|tag| (tag, "Marginal")));
    let tags = tags.map(
        |(tag, tier)| view! { <span class="qb-tag" data-tier=tier>{tag.replace('_', " ")}</span> },
    );
    view! {
        <li>
            <button class="qb-move" aria-pressed=move || is_chosen().to_string() on:click=move |_| table.choice.set(Choice::of(played))>
                <span class="qb-rank">{top.rank}</span>
                <span>
                    <b>{top.summary}</b>
                    <small>{format!("Margin {:+}, after the best reply {:+}", top.margin, top.margin_after_reply)}</small>
                </span>
                <span class="qb-strength" class:behind={top.engine_move_strength < 0.0}>
                    <span class="unseen">"Strength "</span>{format!("{:+.1}", top.engine_move_strength)}
                </span>
            </button>
            <div class="qb-why" hidden=move || !is_open()>{lines(top.reasoning)}<p class="qb-chips">{tags.collect_view()}</p></div>
        </li>
    }
    .into_any()
}

fn ranking(
    table: Match,
    briefing: Briefing,
    shows_all: RwSignal<bool>,
    chosen: Option<Move>,
) -> AnyView {
    let moves = &briefing.findings.moves;
    // A move of the player's own is shown at its rank, however low.
    let shown = moves.iter().enumerate().filter(|&(place, ranked)| {
        place < FIRST_SHOWN || shows_all.get() || Some(ranked.played) == chosen
    });
    let options = shown.filter_map(|(_, ranked)| {
        Some(option(table, ranked.played, briefing.describe(ranked.played)?))
    });
    let more = (moves.len() > FIRST_SHOWN).then(|| {
        let caption = if shows_all.get() { "Only the top three".into() } else { format!("All {} moves", moves.len()) };
        view! { <button class="link" on:click=move |_| *shows_all.write() ^= true>{caption}</button> }
    });
    let advice = briefing.recommendation(0);
    view! {
        <ol class="plain qb-moves" aria-label="Ranked moves">{options.collect_view()}</ol>
        {more}
        {(!advice.plan.next_turns.is_empty()).then(|| view! { <h3 class="qb-label">"Plan"</h3> {lines(advice.plan.next_turns)} })}
        <div class=if briefing.voice == Voice::Reflective { "" } else { "footnote" }>{lines(advice.notes)}</div>
    }
    .into_any()
}

#[component]
pub fn Coach() -> impl IntoView {
    let table = Match::get();
    let shows_all = RwSignal::new(false);
    // Only a choice outside the top moves redraws the list, so a pressed option keeps the focus.
    let own_choice = Memo::new(move |_| {
        let (played, advice) = (table.choice.get().played()?, table.advice.get()?);
        advice
            .findings
            .find(|other| other == played)
            .filter(|&(rank, _)| rank > FIRST_SHOWN && !shows_all.get())
            .map(|_| played)
    });
    let phase = Memo::new(move |_| table.phase());
    let speaker = model_wording(move || {
        (phase.get() == Phase::YourMove).then(|| table.consultation(Task::Tip))?
    });
    let body = move || {
        let said = table.briefing(|briefing| {
            let prediction = lines(prediction_lines(&briefing.findings.prediction));
            view! { {ranking(table, briefing, shows_all, own_choice.get())} <h3 class="qb-label">"If the enemy moved now"</h3> {prediction} }.into_any()
        });
        match phase.get() {
            Phase::Draw => {
                view! { <p class="muted">"Advice follows once you have reported your draw."</p> }
                    .into_any()
            }
            _ if !table.game.read().knows_hand(table.viewer()) => view! { <p class="muted">"Ranking needs a hand. Give one under More, Resync your hand."</p> }.into_any(),
            _ if !table.shows_advice.get() => ().into_any(),
            _ => said.unwrap_or_else(|| {
                view! { <p class="muted qb-thinking">"Looking ahead…"</p> }.into_any()
            }),
        }
    };
    view! {
        <Show when=move || phase.get() != Phase::Over>
            <section class="panel qb-coach" aria-label="Advice">
                {(table.mode == SessionMode::SelfPlay).then(|| switch("Show advice", move || table.shows_advice.get(), move |on| table.shows_advice.set(on)))}
                {body}
            </section>
        </Show>
        <ModelAside speaker />
        <Show when=move || table.shows_advice.get()><Ask /></Show>
    }
    .into_any()
}
