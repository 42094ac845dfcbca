//! Any poker term can be tapped for one sentence.

use coach::glossary::{Term, annotate};
use coach::words::capitalized;
use leptos::prelude::*;

use super::Dialog;

#[derive(Clone, Copy)]
struct OpenTerm(RwSignal<Option<&'static Term>>);

pub fn provide_open_term() {
    provide_context(OpenTerm(RwSignal::new(None)));
}

pub fn is_term_open() -> Signal<bool> {
    let OpenTerm(open) = expect_context();
    Signal::derive(move || open.get().is_some())
}

/// `text` must be a term's name unless `term` gives one. Anything else stays plain text.
#[component]
pub fn TermButton(
    #[prop(into)] text: String,
    #[prop(optional)] term: Option<&'static str>,
) -> impl IntoView {
    let OpenTerm(open) = expect_context();
    match Term::marked(term.unwrap_or(&text)) {
        Some(term) => {
            view! { <button class="term" on:click=move |_| open.set(Some(term))>{text}</button> }
                .into_any()
        }
        None => text.into_any(),
    }
}

/// Text with its terms made tappable.
#[component]
pub fn Prose(#[prop(into)] text: String) -> impl IntoView {
    let piece = |(piece, term): (&str, Option<&'static Term>)| match term {
        Some(term) => view! { <TermButton text=piece.to_string() term=term.name /> }.into_any(),
        None => piece.to_string().into_any(),
    };
    annotate(&text).into_iter().map(piece).collect_view()
}

#[component]
pub fn TermDialog() -> impl IntoView {
    let OpenTerm(open) = expect_context();
    move || {
        open.get().map(|term| {
            view! {
                <Dialog title=capitalized(term.name) class="small" on_close=move || open.set(None)>
                    <p>{term.meaning}</p>
                </Dialog>
            }
        })
    }
}
