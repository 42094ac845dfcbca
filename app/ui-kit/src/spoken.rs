//! The coach's words, marked with who spoke them.

use api::voice::Fallback;
use client::Speaker;
use coach::words::capitalized;
use leptos::prelude::*;
use protocol_core::ADVICE_MARKS;

/// `children` are the engine's words. They show at once, and stand unless the model's pass the check.
#[component]
pub fn Spoken(speaker: Signal<Speaker>, children: ChildrenFn) -> impl IntoView {
    let wants_engine = RwSignal::new(false);
    let model_text = Memo::new(move |_| match speaker.get() {
        Speaker::Model(text) if !wants_engine.get() => Some(text),
        _ => None,
    });
    let words =
        move || model_text.get().map_or_else(|| untrack(|| children()), |text| worded(&text));
    let swap = move || {
        let label = if wants_engine.get() { "Show the model's" } else { "Show the engine's" };
        view! { <button class="link" on:click=move |_| wants_engine.update(|wants| *wants = !*wants)>{label}</button> }
    };
    let mark = move || {
        let speaker = speaker.get();
        let words = match speaker {
            Speaker::EngineAlone => return None,
            Speaker::Model(_) if wants_engine.get() => "The engine's words.",
            _ => said_by(&speaker),
        };
        let swap = matches!(speaker, Speaker::Model(_)).then_some(swap);
        Some(view! { <p class="footnote speaker" aria-live="off">{words} " " {swap}</p> })
    };
    view! { {words} {mark} }.into_any()
}

/// For a page that shows the engine's findings in full, with the model's words beneath if there are any.
#[component]
pub fn ModelAside(speaker: Signal<Speaker>) -> impl IntoView {
    (move || {
        let speaker = speaker.get();
        let Speaker::Model(text) = &speaker else { return None };
        Some(view! { <div class="panel model-aside" data-tone="close">{worded(text)}<p class="footnote speaker">{said_by(&speaker)}</p></div> })
    })
    .into_any()
}

/// A rule of thumb, set apart from what the engine worked out.
#[component]
pub fn Advice(text: String) -> impl IntoView {
    // The badge does the job of the word that marks advice in plain text.
    let unmarked = ADVICE_MARKS.iter().find_map(|mark| text.strip_prefix(mark)?.strip_prefix(", "));
    let text = capitalized(unmarked.unwrap_or(&text));
    view! { <p class="advice"><span class="badge">"Advice"</span> " " {text}</p> }.into_any()
}

fn worded(text: &str) -> AnyView {
    let (facts, advice) = protocol_core::split_advice(text);
    view! { <p class="remark answer">{facts.to_string()}</p> {advice.map(|advice| view! { <Advice text=advice.to_string() /> })} }.into_any()
}

fn said_by(speaker: &Speaker) -> &'static str {
    match speaker {
        Speaker::Model(_) => "A language model's words, checked against the engine.",
        Speaker::EngineAlone | Speaker::Waiting => "The engine's words.",
        Speaker::Engine(Fallback::Rejected) => {
            "The engine's words. The model's did not pass the fact check."
        }
        Speaker::Engine(Fallback::OwnBudget | Fallback::ServerBudget) => {
            "The engine's words. Today's calls to the model are used up."
        }
        Speaker::Engine(_) => "The engine's words. The model is not answering.",
    }
}
