//! Questions for the coach, answered by the engine.

use coach::questions::{MAX_QUESTION_CHARS, SUGGESTIONS};
use leptos::prelude::*;
use study::HeroView;
use ui_kit::{Conversation, Prose, Spoken};

use super::button;

#[component]
pub fn Ask(hero_view: StoredValue<HeroView>) -> impl IntoView {
    let (typed, answer) = (RwSignal::new(String::new()), RwSignal::new(None));
    let conversation = Conversation::new(move |task| {
        narration::hand::of_hero_view(&*hero_view.try_read_value()?, task).ok()
    });
    let ask = move |question: &str| {
        let text = hero_view
            .read_value()
            .ask(question)
            .map_or_else(|refusal| refusal.message, |answer| answer.text);
        conversation.asked(question, &text);
        answer.set(Some(text));
    };
    view! {
        <form class="ask number-field" on:submit=move |event| { event.prevent_default(); ask(&typed.get_untracked()) }>
            <input aria-label="Your question" placeholder="Should I raise to…?" maxlength=MAX_QUESTION_CHARS.to_string() autocomplete="off" required bind:value=typed />
            <button class="button">"Ask"</button>
        </form>
        <div class="button-row">{SUGGESTIONS.map(|question| button("compact", question, move || ask(question)))}</div>
        <div aria-live="polite">{move || answer.get().map(|text: String| view! { <Spoken speaker=conversation.speaker><p class="answer"><Prose text=text.clone() /></p></Spoken> })}</div>
        {conversation.earlier()}
    }
    .into_any()
}
