//! What the coach is saying. It has a place of its own, so it never covers a card or a button.

use client::{Speaker, model_wording};
use coach::driver::{Remark, RemarkKind, Session};
use coach::skills::{Skill, Verdict};
use leptos::prelude::*;
use protocol_core::Task;
use ui_kit::{Advice, Icon, Prose, Spoken, WithCoach, browser_only};

use super::guide::{self, Guide};
use super::state::{Sheet, TableState};

#[component]
pub fn Caddy() -> impl IntoView {
    let table = TableState::get();
    let is_guiding = Memo::new(move |_| guide::step(table).is_some());
    let remark = Memo::new(move |_| current_remark(table));
    let has_remark = Memo::new(move |_| remark.read().is_some());
    let tone = move || match remark.read().as_ref().map(|remark| remark.kind) {
        _ if is_guiding.get() => "tip",
        Some(RemarkKind::Nudge | RemarkKind::StatLine) => "tip",
        Some(RemarkKind::Grade(verdict)) => verdict_tone(verdict),
        Some(RemarkKind::Read) => "close",
        Some(RemarkKind::Quiet) | None => "quiet",
    };
    view! {
        <div class="panel caddy" data-tone=tone aria-live="polite">
            <Show when=move || is_guiding.get() fallback=move || view! { <WithCoach><Show when=move || has_remark.get()>{browser_only(|| panel(table, remark))}</Show></WithCoach> }>
                {browser_only(Guide)}
            </Show>
        </div>
    }
    .into_any()
}

pub fn current_remark(table: TableState) -> Option<Remark> {
    Some(
        table
            .profile
            .session
            .read()
            .as_ref()?
            .remark(&table.profile.progress.read(), table.timing()),
    )
}

pub fn verdict_tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Correct => "right",
        Verdict::Marginal => "close",
        Verdict::Incorrect => "mistake",
    }
}

/// The head stays from one remark to the next, since drawing it again would slow every turn.
fn panel(table: TableState, remark: Memo<Option<Remark>>) -> AnyView {
    let title = move || remark.read().as_ref().map(|remark| remark.title.clone());
    let badge = Memo::new(move |_| match remark.read().as_ref()? {
        Remark { introduces: Some(_), .. } => Some("New"),
        remark => Some(remark.badge).filter(|badge| !badge.is_empty()),
    });
    let is_tip = Memo::new(move |_| {
        let kind = remark.read().as_ref().map(|remark| remark.kind);
        matches!(kind, Some(RemarkKind::Nudge | RemarkKind::StatLine))
            && !table.is_first_hand()
            && !table.is_drill()
    });
    let uses_model = Memo::new(move |_| table.profile.uses_model());
    // With nothing to teach, it recalls the betting, which goes by quickly.
    let story = Memo::new(move |_| {
        let is_silent = remark.read().as_ref().is_some_and(|remark| remark.text.is_empty());
        let session = table.profile.session.read();
        session
            .as_ref()
            .filter(|session| is_silent && session.situation().is_some())
            .map(Session::story)
    });
    view! {
        <div class="panel-head">
            <h2>{title}</h2>
            {move || badge.get().map(|badge| view! { <span class="badge">{badge}</span> })}
            <button class="link" aria-keyshortcuts="V" on:click=move |_| table.sheet.set(Some(Sheet::More))>"Review"</button>
            <button class="link" aria-keyshortcuts="A" on:click=move |_| table.ask()>"Ask"</button>
            <button class="icon-button" class:resting=move || !is_tip.get() aria-label="Dismiss tip" on:click=move |_| table.game.dismiss_tip()>{Icon::Close.view()}</button>
        </div>
        <div class="caddy-text" tabindex="0">
            {move || remark.get().map(|remark| said(table, remark, uses_model.get()))}
            <p class="story muted">{story}</p>
        </div>
    }
    .into_any()
}

fn said(table: TableState, remark: Remark, uses_model: bool) -> AnyView {
    if remark.is_withheld {
        return withheld(table, remark, uses_model);
    }
    let Remark { text, retry, reviews, introduces, .. } = remark;
    let words = move || sentences(table, view! { <Prose text=text.clone() /> }.into_any(), retry);
    // A lesson leaves no room for a rule of thumb, and is one.
    let advice = remark.advice.filter(|_| introduces.is_none());
    let advice = move || advice.clone().map(|text| view! { <Advice text /> });
    let task = match remark.kind {
        _ if !uses_model || untrack(|| table.is_first_hand() || table.is_drill()) => None,
        RemarkKind::Nudge | RemarkKind::StatLine => Some(Task::Tip),
        RemarkKind::Grade(_) => Some(Task::Review { explanation: String::new() }),
        RemarkKind::Read | RemarkKind::Quiet => None,
    };
    // Words that nothing will replace need no signals, which are slow to make.
    let Some(task) = task else { return (words(), lesson(introduces), advice()).into_any() };
    let speaker = model_wording(move || table.consultation(task.clone(), reviews));
    view! {
        <Spoken speaker>{words()}</Spoken>
        {lesson(introduces)}
        {move || (!matches!(speaker.get(), Speaker::Model(_))).then(&advice)}
    }
    .into_any()
}

/// Until the player asks to see it.
fn withheld(table: TableState, remark: Remark, uses_model: bool) -> AnyView {
    let is_asked_for = RwSignal::new(false);
    (move || {
        if is_asked_for.get() {
            return said(table, Remark { is_withheld: false, ..remark.clone() }, uses_model);
        }
        let offer = view! { "There was a better play. " <button class="link" on:click=move |_| is_asked_for.set(true)>"Show me"</button> };
        (sentences(table, offer.into_any(), remark.retry), lesson(remark.introduces)).into_any()
    })
    .into_any()
}

/// Atomic, since only the words that differ from the last remark's are drawn again.
fn sentences(table: TableState, words: AnyView, retry: Option<u8>) -> AnyView {
    let retry = retry.map(|decision| view! { <button class="link" on:click=move |_| table.retry(decision)>"Try it again"</button> });
    view! { <p class="remark" aria-atomic="true">{words} " " {retry}</p> }.into_any()
}

fn lesson(skill: Option<&'static Skill>) -> Option<AnyView> {
    skill.map(|skill| view! { <p class="lesson"><Prose text=skill.lesson /></p> }.into_any())
}
