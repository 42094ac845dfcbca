//! Questions for the caddy, and the player's own explanation of a decision.

use client::Speaker;
use coach::questions::{Answer, MAX_QUESTION_CHARS};
use leptos::lazy;
use leptos::prelude::*;
use protocol_core::{Mode, Task};
use ui_kit::{Advice, Conversation, Prose, Spoken, once_downloaded};

use super::state::TableState;
use super::why::AnswerWarning;

type Form = fn(Option<usize>, bool) -> AnyView;

/// All that it knows would take the table over its download budget, so it comes when it is first opened.
#[lazy]
fn load_form() -> Form {
    form
}

/// `beside` is one of the decisions under review.
pub fn once_loaded(beside: Option<usize>, is_explaining: bool) -> AnyView {
    once_downloaded(load_form(), "One moment…", move |form: Form| form(beside, is_explaining))
}

fn form(beside: Option<usize>, is_explaining: bool) -> AnyView {
    let table = TableState::get();
    let typed = RwSignal::new(String::new());
    let latest: RwSignal<Option<(String, Answer)>> = RwSignal::new(None);
    let is_withheld = move || {
        latest.read().as_ref().is_some_and(|(_, answer)| answer.gives_answer)
            && table.would_spoil.get()
    };
    let conversation = Conversation::new(move |task| {
        // The first thing said of a decision under review is the player's explanation of it.
        let task = match task {
            Task::Question { text, earlier } if is_explaining && earlier.is_empty() => {
                Task::Review { explanation: text }
            }
            task => task,
        };
        table.consultation(task, beside).filter(|_| !is_withheld())
    });
    // In Learn a model's reply names the top move.
    Effect::new(move || {
        let is_learning = || {
            table
                .consultation(Task::question("", &[]), beside)
                .is_some_and(|asked| asked.mode == Mode::Learn)
        };
        if matches!(conversation.speaker.get(), Speaker::Model(_)) && untrack(is_learning) {
            untrack(|| table.game.reveal_answer());
        }
    });
    let ask = move |question: String| {
        let answer = table
            .profile
            .session
            .read_untracked()
            .as_ref()
            .map(|session| session.ask(&question, beside));
        if answer.as_ref().is_some_and(|answer| answer.gives_answer)
            && !table.would_spoil.get_untracked()
        {
            table.game.reveal_answer();
        }
        if let Some(answer) = &answer {
            let is_kept_back = answer.gives_answer && table.would_spoil.get_untracked();
            conversation.asked(
                &question,
                if is_kept_back { "Decide first, and then I will say." } else { &answer.text },
            );
        }
        latest.set(answer.map(|answer| (question, answer)));
    };
    let reply = move || {
        let (question, answer) = latest.get()?;
        let body = if is_withheld() {
            AnswerWarning().into_any()
        } else {
            let words = StoredValue::new(answer);
            view! {
                <Spoken speaker=conversation.speaker>
                    <p class="answer"><Prose text=words.get_value().text /></p>
                    {words.get_value().advice.map(|text| view! { <Advice text /> })}
                </Spoken>
            }
            .into_any()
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
        if is_explaining { "I played it that way because…" } else { "Ask your caddy…" };
    let session = table.profile.session.read_untracked();
    let about = session.as_ref().and_then(|session| session.subject_in_words(beside));
    let likely = session.as_ref().map(|session| session.likely_questions(beside));
    let input = NodeRef::<leptos::html::Input>::new();
    // The dialog opened before there was a field to focus.
    Effect::new(move || _ = input.get().map(|input| input.focus()));
    view! {
        {about.map(|about| view! { <p class="muted">{format!("About {about}, unless you name another street.")}</p> })}
        <form class="ask number-field" on:submit=submit>
            <input aria-label="Your question or reasoning" placeholder=prompt maxlength=MAX_QUESTION_CHARS.to_string() autocomplete="off" node_ref=input bind:value=typed />
            <button class="button primary">"Send"</button>
        </form>
        <div class="button-row">{likely.map(|questions| questions.map(suggestion))}</div>
        <div aria-live="polite">{reply}</div>
        {conversation.earlier()}
    }
    .into_any()
}
