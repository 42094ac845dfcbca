//! What the coach is saying. It has a place of its own, so it never covers a card or a button.

use client::{Speaker, model_wording};
use coach::driver::{Remark, RemarkKind, Session};
use coach::skills::Verdict;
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
            {move || remark.get().map(|remark| said(table, remark))}
            <p class="story muted">{story}</p>
        </div>
    }
    .into_any()
}

fn said(table: TableState, remark: Remark) -> AnyView {
    let lesson =
        remark.introduces.map(|skill| view! { <p class="lesson"><Prose text=skill.lesson /></p> });
    let is_withheld = RwSignal::new(remark.is_withheld);
    let task = match remark.kind {
        _ if untrack(|| table.is_first_hand() || table.is_drill()) => None,
        RemarkKind::Nudge | RemarkKind::StatLine => Some(Task::Tip),
        RemarkKind::Grade(_) => Some(Task::Review { explanation: String::new() }),
        RemarkKind::Read | RemarkKind::Quiet => None,
    };
    let reviewed = remark.reviews;
    let speaker = model_wording(move || {
        table.consultation(task.clone().filter(|_| !is_withheld.get())?, reviewed)
    });
    // A lesson leaves no room for a rule of thumb, and is one.
    let words =
        StoredValue::new((remark.text, remark.advice.filter(|_| remark.introduces.is_none())));
    let text = move || {
        if is_withheld.get() {
            view! { "There was a better play. " <button class="link" on:click=move |_| is_withheld.set(false)>"Show me"</button> }.into_any()
        } else {
            view! { <Prose text=words.get_value().0 /> }.into_any()
        }
    };
    let advice = move || {
        words.get_value().1.filter(|_| !is_withheld.get()).map(|text| view! { <Advice text /> })
    };
    let retry = remark.retry;
    let retry = move || {
        retry.map(|decision| view! { <button class="link" on:click=move |_| table.retry(decision)>"Try it again"</button> })
    };
    view! {
        <Spoken speaker><p class="remark">{text} " " {retry}</p></Spoken>
        {lesson}
        {move || (!matches!(speaker.get(), Speaker::Model(_))).then_some(advice)}
    }
    .into_any()
}
