//! Questions about the position.

use leptos::prelude::*;
use queens_blood::{Briefing, Phase};
use ui_kit::{Conversation, Spoken};

use super::state::Match;

#[component]
pub fn Ask() -> impl IntoView {
    let table = Match::get();
    let typed = RwSignal::new(String::new());
    let asked = RwSignal::new(None::<String>);
    let conversation = Conversation::new(move |task| table.consultation(task));
    // An answer is about one position.
    Effect::new(move || {
        table.game.track();
        asked.set(None);
        conversation.forget();
    });
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let question = std::mem::take(&mut *typed.write());
        if !question.trim().is_empty() {
            let answer = untrack(|| table.briefing(|briefing| briefing.answer(&question)));
            conversation.asked(&question, &answer.unwrap_or_default());
            asked.set(Some(question));
        }
    };
    let answer = move || {
        let question = asked.get()?;
        let waiting = if table.phase() == Phase::Draw {
            "First report your draw."
        } else {
            "Looking ahead…"
        };
        let answer =
            table.briefing(|briefing| briefing.answer(&question)).unwrap_or(waiting.into());
        Some(
            view! { <p class="muted question">{question}</p><Spoken speaker=conversation.speaker><p>{answer.clone()}</p></Spoken> },
        )
    };
    view! {
        <section class="panel" aria-label="Questions">
            <form class="ask number-field" on:submit=submit>
                <input aria-label="Your question" placeholder="Why not pass? What is an aura?" maxlength=Briefing::LONGEST_QUESTION.to_string() autocomplete="off" bind:value=typed />
                <button class="button">"Ask"</button>
            </form>
            <div aria-live="polite">{answer}</div>
            {conversation.earlier()}
        </section>
    }
    .into_any()
}
