//! Which dialog is open over the table. The game waits while any is.

use coach::review::review;
use leptos::prelude::*;

use super::caddy::{current_remark, verdict_tone};
use super::state::{Sheet, TableState};
use super::{guide, level, log, opponent, rankings, result, settings, why};
use crate::ui::components::{Dialog, GateProgress, Prose, is_term_open};

#[component]
pub fn Sheets() -> impl IntoView {
    let table = TableState::get();
    let needs_level = Memo::new(move |_| {
        table.profile.loaded.get() && table.profile.progress.read().level().is_none()
    });
    let term_open = is_term_open();
    table.game.pause_while(move || {
        table.sheet.get().is_some() || term_open.get() || guide::step(table).is_some()
    });
    let sheet = move || {
        let sheet = table.sheet.get()?;
        let title = match sheet {
            Sheet::Rankings => "Hand rankings".into(),
            Sheet::Settings => "Settings".into(),
            Sheet::Why => "Why?".into(),
            Sheet::Player(chair) => table.dossiers.read_untracked().get(chair)?.name.clone(),
            Sheet::More => "Your caddy".to_string(),
        };
        let body = move || match sheet {
            Sheet::Rankings => rankings::Rankings().into_any(),
            Sheet::Settings => settings::SettingsForm().into_any(),
            Sheet::Why => why::Why().into_any(),
            Sheet::Player(chair) => view! { <opponent::OpponentCard chair /> }.into_any(),
            Sheet::More => More().into_any(),
        };
        Some(
            view! { <Dialog title class="side-sheet" on_close=move || table.sheet.set(None)>{body()}</Dialog> },
        )
    };
    view! {
        <Show when=move || needs_level.get()>
            <level::LevelQuestion />
        </Show>
        <Show when=move || table.game.shows_result.get()>
            <result::GameResult />
        </Show>
        {sheet}
    }
    .into_any()
}

/// The lesson, the whole review, progress and the log.
#[component]
fn More() -> impl IntoView {
    let table = TableState::get();
    let lesson = untrack(|| current_remark(table)?.introduces).map(|skill| {
        view! { <div class="panel"><h3>{skill.name}</h3><p><Prose text=skill.lesson /></p></div> }
    });
    let session = table.profile.session.read_untracked();
    let decisions = session
        .iter()
        .flat_map(|session| [session.decisions(), session.previous_decisions()])
        .find(|decisions| !decisions.is_empty());
    let notes = review(decisions.unwrap_or_default(), &table.profile.progress.read_untracked()).into_iter().map(|note| {
        let judgement = note.grade.judgement;
        view! {
            <div class="panel" data-tone=verdict_tone(judgement.verdict)>
                <div class="panel-head"><h3>{note.grade.skill.name}</h3> <span class="badge">{judgement.verdict.name()}</span></div>
                <p><Prose text=judgement.note /></p>
            </div>
        }
    });
    let about_opponents = session.iter().flat_map(|session| {
        session.moments().iter().flatten().cloned().chain(session.opponents_slips())
    });
    let about_opponents = about_opponents
        .map(|text| view! { <p class="panel" data-tone="close"><span><Prose text /></span></p> });
    view! {
        {lesson}
        {notes.collect_view()}
        {about_opponents.collect_view()}
        <GateProgress />
        <log::HandLog />
    }
}
