//! The match screen.

mod advice;
mod ask;
mod coach;
mod effects;
mod engine;
mod hands;
mod mulligan;
mod prompt;
mod resync;
mod review;
mod state;
mod timeline;
mod tools;

use client::queens_blood::Library;
use leptos::prelude::*;
use protocol_core::SessionMode;
use queens_blood::{Phase, Session, Threat, Tiles};
use ui_kit::WithCoach;

use super::URL;
use super::board::{BoardView, Marks};
use state::Match;

#[component]
pub fn Play(id: String, step: Option<usize>) -> impl IntoView {
    let (library, wanted) = (Library::get(), id.clone());
    // It may arrive from another device a moment later, or be deleted there.
    let exists = Memo::new(move |_| library.saved_match(&wanted).is_some());
    move || {
        exists.with(|_| ());
        untrack(|| open(id.clone(), step))
    }
}

fn open(id: String, step: Option<usize>) -> AnyView {
    let opened = Library::get()
        .saved_match(&id)
        .ok_or_else(|| "This match is not saved on this device.".to_string())
        .and_then(|saved| {
            Ok((
                saved.started,
                Session::try_from(saved.episode).map_err(|refusal| refusal.message)?,
            ))
        });
    match opened {
        Ok((started, session)) => screen(Match::provide(id, started, session, step)),
        Err(problem) => view! {
            <main class="page"><h1>"No such match"</h1><p class="lead">{problem}</p><a class="button" href=URL>"Your matches"</a></main>
        }
        .into_any(),
    }
}

fn marks(table: Match) -> Marks {
    let (game, choice, mover) = (table.game.get(), table.choice.get(), table.mover());
    let board = game.board();
    let preview = table.preview.get().and_then(Result::ok);
    let changes = preview
        .as_ref()
        .or(game.last_move())
        .map(|outcome| outcome.before.changes_to(&outcome.after));
    let changed = changes.into_iter().flatten().map(|change| change.tile);
    let reached = choice.tile.and_then(|tile| match &preview {
        Some(_) => Some(choice.card?.pattern().ability_tiles(tile, mover)),
        None => Some(board.card(tile)?.pattern().ability_tiles(tile, board.owner(tile)?)),
    });
    let dangers = table
        .advice
        .get()
        .filter(|_| preview.is_none())
        .map(|it| it.findings.prediction.dangerous_tiles.clone());
    let dangers = dangers.into_iter().flatten().filter(|danger| danger.threat != Threat::Claimed);
    let placing = choice.card.filter(|_| table.takes_input());
    Marks {
        chosen: choice.tile,
        legal: placing.map_or(Tiles::NONE, |card| board.legal_tiles(mover, card)),
        changed: if placing.is_some() && preview.is_none() {
            Tiles::NONE
        } else {
            changed.collect()
        },
        reached: reached.unwrap_or_default(),
        endangered: dangers.map(|danger| danger.tile).collect(),
        is_preview: preview.is_some(),
    }
}

fn screen(table: Match) -> AnyView {
    let board = Memo::new(move |_| match table.preview.get() {
        Some(Ok(outcome)) => outcome.after,
        _ => *table.game.read().board(),
    });
    let phase = Memo::new(move |_| table.phase());
    let score = move |side| move || board.read().score(side);
    let is_opening =
        Memo::new(move |_| matches!(phase.get(), Phase::OpeningHand | Phase::Mulligan));
    let [left, right] = queens_blood::Side::BOTH.map(|side| {
        let (tint, name) = if side == table.player {
            ("own", "Your score ")
        } else {
            ("other", "The enemy's score ")
        };
        view! { <b data-tint=tint><span class="unseen">{name}</span>{score(side)}</b> }
    });
    view! {
        <main class="qb qb-match" class:opening=is_opening>
            <h1 class="unseen">"Queen's Blood match"</h1>
            <div class="qb-table">
                <div class="qb-bar">
                    <a href=URL class="qb-session" title="Your matches">
                        <b>"‹ " {table.mode.name()}</b>
                        <small>{table.session.read_untracked().voice().name()} " voice, locked"</small>
                    </a>
                    <p class="qb-score">{left} {right}</p>
                    <tools::Tools />
                </div>
                <BoardView board marks=Memo::new(move |_| marks(table)) viewer=table.player on_tile=move |tile| table.choose_tile(tile) />
                // Above whatever changes height from one step to the next.
                {(table.mode == SessionMode::Analysis).then(timeline::Steps)}
                <prompt::Prompt />
                <hands::Hands />
                {(table.mode == SessionMode::SelfPlay).then(engine::EngineSeat)}
            </div>
            <div class="qb-side">
                {(table.mode == SessionMode::Analysis).then(timeline::Timeline)}
                <WithCoach>
                    {move || match phase.get() {
                        Phase::Over => review::ReviewPanel().into_any(),
                        Phase::Mulligan => mulligan::MulliganReasons().into_any(),
                        _ => ().into_any(),
                    }}
                    <Show when=move || !is_opening.get()><coach::Coach /></Show>
                </WithCoach>
            </div>
        </main>
    }
    .into_any()
}
