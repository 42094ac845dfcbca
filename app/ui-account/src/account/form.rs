//! A form that calls the server, and shows what came of it.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;

/// What to tell the player: that it worked, or why it did not.
pub type Outcome = Result<String, String>;
type Work = Pin<Box<dyn Future<Output = Outcome>>>;

pub fn field(
    label: &'static str,
    kind: &'static str,
    autocomplete: &'static str,
    value: RwSignal<String>,
) -> AnyView {
    view! {
        <label class="field number-field">
            <span>{label}</span>
            <input type=kind autocomplete=autocomplete autocapitalize="none" spellcheck="false" required bind:value=value />
        </label>
    }
    .into_any()
}

/// What was typed stays when it fails.
pub fn form(
    fields: Vec<AnyView>,
    (label, class): (&'static str, &'static str),
    work: impl Fn() -> Work + 'static,
) -> AnyView {
    let (is_busy, outcome) = (RwSignal::new(false), RwSignal::new(None));
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if !is_busy.get_untracked() {
            is_busy.set(true);
            outcome.set(None);
            let work = untrack(&work);
            spawn_local(async move {
                outcome.try_set(Some(work.await));
                is_busy.try_set(false);
            });
        }
    };
    view! {
        <form class="stack" method="post" on:submit=submit>
            {fields}
            {said(outcome)}
            <button class=format!("button {class}") aria-disabled=move || is_busy.get().to_string()>{label}</button>
        </form>
    }
    .into_any()
}

pub fn said(outcome: RwSignal<Option<Outcome>>) -> AnyView {
    (move || {
        outcome.get().map(|outcome| match outcome {
            Ok(text) => view! { <p class="done" role="status">{text}</p> }.into_any(),
            Err(text) => view! { <p class="problem" role="alert">{text}</p> }.into_any(),
        })
    })
    .into_any()
}
