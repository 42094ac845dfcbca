//! What the live and study tables are made of.

mod advice;
mod ask;
mod felt;
mod glyph;
mod keypad;
mod pad;
mod table_form;

use leptos::prelude::*;
use study::Voice;

pub use advice::{AdvicePanel, Ranges, tone, verdict_panel};
pub use felt::Felt;
pub use glyph::{Glyph, tool};
pub use keypad::{CardEntry, Keypad, refusal_panel};
pub use pad::MovePad;
pub use table_form::{Draft, TableForm, text_field};

use ui_kit::{form, screen};

pub fn voice_choice(voice: RwSignal<Voice>) -> AnyView {
    view! {
        {form::choice("The coach's voice", Voice::ALL.map(|voice| (voice, voice.name())), move || voice.get(), move |chosen| voice.set(chosen))}
        <p class="footnote">{move || voice.get().description()}</p>
    }
    .into_any()
}

/// A button that does one thing.
pub fn button(
    class: &'static str,
    label: impl Into<String>,
    act: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let act = Callback::new(move |()| act());
    view! { <button type="button" class=format!("button {class}") on:click=move |_| act.run(())>{label.into()}</button> }.into_any()
}

/// A titled panel that opens on a tap. `open` outlives it, so that it stays as it was left.
pub fn folding(
    title: impl Into<String>,
    open: RwSignal<bool>,
    body: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let body = Callback::new(move |()| body());
    view! {
        <details class="panel folding" prop:open=open on:toggle=move |event| open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>{title.into()}</summary>
            {move || open.get().then(|| body.run(()))}
        </details>
    }
    .into_any()
}

/// Draws `body` afresh whenever `key` changes, and for nothing else that it reads.
pub fn keyed<T: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> T + Send + Sync + 'static,
    body: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let key = Memo::new(move |_| key());
    let draw: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(move || {
        let key = key.get();
        untrack(|| body(key))
    });
    draw.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn loading() -> AnyView {
    screen(|| view! { <main class="page"><p class="muted" role="status">"Loading…"</p></main> })
}
