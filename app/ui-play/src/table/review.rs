//! The lesson, the whole review, progress and the log.

use coach::review::{Note, review};
use coach::skills::Verdict;
use leptos::prelude::*;
use ui_kit::{GateProgress, Prose};

use super::caddy::{current_remark, verdict_tone};
use super::log::HandLog;
use super::state::{Sheet, TableState};

#[component]
pub fn Review() -> impl IntoView {
    let table = TableState::get();
    let lesson = untrack(|| current_remark(table)?.introduces).map(|skill| {
        view! { <div class="panel"><h3>{skill.name}</h3><p><Prose text=skill.lesson /></p></div> }
    });
    let session = table.profile.session.read_untracked();
    let session = session.as_ref()?;
    let is_this_hand = !session.decisions().is_empty();
    let notes = review(session.reviewed_decisions(), &table.profile.progress.read_untracked());
    let remarks = session
        .big_loss()
        .into_iter()
        .chain(session.moments().iter().flatten().cloned())
        .chain(session.opponents_slips());
    let remarks = remarks
        .map(|text| view! { <p class="panel" data-tone="close"><span><Prose text /></span></p> });
    Some(view! {
        {lesson}
        {notes.into_iter().map(|each| note(table, each, is_this_hand)).collect_view()}
        {remarks.collect_view()}
        <GateProgress />
        <HandLog />
    })
}

fn note(table: TableState, Note { decision, grade }: Note, is_this_hand: bool) -> AnyView {
    let judgement = grade.judgement;
    let retry = (is_this_hand && judgement.verdict == Verdict::Incorrect).then(|| {
        view! { <button class="button compact" on:click=move |_| table.retry(decision as u8)>"Try it again"</button> }
    });
    view! {
        <div class="panel" data-tone=verdict_tone(judgement.verdict)>
            <div class="panel-head"><h3>{grade.skill.name}</h3> <span class="badge">{judgement.name()}</span></div>
            <p><Prose text=judgement.note /></p>
            <div class="button-row">
                <button class="button compact" on:click=move |_| table.sheet.set(Some(Sheet::Ask(Some(decision))))>"Explain my thinking"</button>
                {retry}
            </div>
        </div>
    }
    .into_any()
}
