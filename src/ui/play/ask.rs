//! Questions for the caddy, and the player's own explanation of a decision.

use coach::questions::{Answer, MAX_QUESTION_CHARS, SUGGESTIONS};
use leptos::prelude::*;

use super::state::TableState;
use super::why::AnswerWarning;
use crate::ui::components::Prose;

/// `explaining` is one of the decisions under review.
#[component]
pub fn Ask(explaining: Option<usize>) -> impl IntoView {
    let table = TableState::get();
    let typed = RwSignal::new(String::new());
    let latest: RwSignal<Option<(String, Answer)>> = RwSignal::new(None);
    let ask = move |question: String| {
        let answer = table
            .profile
            .session
            .read_untracked()
            .as_ref()
            .map(|session| session.ask(&question, explaining));
        if answer.as_ref().is_some_and(|answer| answer.gives_answer)
            && !table.would_spoil.get_untracked()
        {
            table.game.reveal_answer();
        }
        latest.set(answer.map(|answer| (question, answer)));
    };
    let reply = move || {
        let (question, answer) = latest.get()?;
        let is_withheld = answer.gives_answer && table.would_spoil.get();
        let body = if is_withheld {
            AnswerWarning().into_any()
        } else {
            view! { <p class="answer"><Prose text=answer.text /></p> }.into_any()
        };
        Some(
            view! { <div class="panel" data-tone="tip"><p class="muted question">{question}</p>{body}</div> },
        )
    };
    let suggestion = move |text: &'static str| view! { <button class="button compact" on:click=move |_| ask(text.into())>{text}</button> };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if !typed.read_untracked().trim().is_empty() {
            ask(std::mem::take(&mut *typed.write()));
        }
    };
    let prompt =
        if explaining.is_some() { "I played it that way because…" } else { "Ask your caddy…" };
    view! {
        <form class="ask number-field" on:submit=submit>
            <input aria-label="Your question or reasoning" placeholder=prompt maxlength=MAX_QUESTION_CHARS.to_string() autocomplete="off" autofocus bind:value=typed />
            <button class="button primary">"Send"</button>
        </form>
        <div class="button-row">{SUGGESTIONS.map(suggestion)}</div>
        <div aria-live="polite">{reply}</div>
    }
    .into_any()
}
