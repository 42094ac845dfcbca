//! Questions about one decision, with their follow-ups.

use client::{Speaker, model_wording};
use leptos::prelude::*;
use protocol_core::{Consultation, Exchange, Task};

/// Holds what has been said, so that a language model can follow it.
#[derive(Clone, Copy)]
pub struct Conversation {
    /// With the engine's answer.
    latest: RwSignal<Option<Exchange>>,
    earlier: RwSignal<Vec<Exchange>>,
    /// Of the latest answer.
    pub speaker: Signal<Speaker>,
}

impl Conversation {
    /// `consultation` gives none when there is nothing for a model to speak about.
    pub fn new(
        consultation: impl Fn(Task) -> Option<Consultation> + Send + Sync + 'static,
    ) -> Self {
        let (latest, earlier) = (RwSignal::new(None::<Exchange>), RwSignal::new(Vec::new()));
        let speaker = model_wording(move || {
            consultation(Task::question(&latest.get()?.question, &earlier.read()))
        });
        Self { latest, earlier, speaker }
    }

    pub fn asked(self, question: &str, engine_answer: &str) {
        let spoken =
            self.latest.get_untracked().map(|exchange| match self.speaker.get_untracked() {
                Speaker::Model(answer) => Exchange { answer, ..exchange },
                _ => exchange,
            });
        self.earlier.write().extend(spoken);
        self.latest.set(Some(Exchange { question: question.into(), answer: engine_answer.into() }));
    }

    /// For a new decision.
    pub fn forget(self) {
        self.latest.set(None);
        self.earlier.write().clear();
    }

    /// The newest first.
    pub fn earlier(self) -> AnyView {
        let exchange = |Exchange { question, answer }| view! { <li><p class="muted question">{question}</p><p>{answer}</p></li> };
        (move || {
            let earlier = Some(self.earlier.get()).filter(|earlier| !earlier.is_empty())?;
            Some(view! { <details class="earlier"><summary>"Earlier questions"</summary><ul class="plain">{earlier.into_iter().rev().map(exchange).collect_view()}</ul></details> })
        })
        .into_any()
    }
}
