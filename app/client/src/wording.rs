//! Asks the server for a language model's words. Nothing ever waits for them.

use api::voice::{Fallback, Wording, consult};
use leptos::prelude::*;
use leptos::task::spawn_local;
use protocol_core::Consultation;

use super::Profile;

/// A remark that is gone within this time is not worth a call.
const SETTLE_MS: u32 = 350;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speaker {
    /// No model is in use, or there is nothing to ask it.
    EngineAlone,
    Waiting,
    Model(String),
    Engine(Fallback),
}

impl Profile {
    /// Whether there is a model, and the player wants its words.
    pub fn uses_model(self) -> bool {
        self.has_model() && self.settings.read().model_words
    }
}

/// Follows `consultation`, which is not called unless a model is in use. A reply to an earlier one is dropped.
pub fn model_wording(
    consultation: impl Fn() -> Option<Consultation> + Send + Sync + 'static,
) -> Signal<Speaker> {
    let profile = Profile::get();
    let is_wanted = Memo::new(move |_| profile.uses_model());
    let asked = Memo::new(move |_| is_wanted.get().then(&consultation).flatten());
    let answered: RwSignal<Option<(Consultation, Speaker)>> = RwSignal::new(None);
    Effect::new(move || {
        let Some(consultation) = asked.get() else { return };
        spawn_local(async move {
            let is_current = |own: &Consultation| {
                asked.try_with_untracked(|asked| asked.as_ref() == Some(own)) == Some(true)
            };
            gloo_timers::future::TimeoutFuture::new(SETTLE_MS).await;
            if !is_current(&consultation) {
                return;
            }
            let wording = if window().navigator().on_line() {
                consult(consultation.clone()).await.ok()
            } else {
                None
            };
            let speaker = match wording {
                Some(Wording::Model { text }) => Speaker::Model(text),
                Some(Wording::Engine { reason }) => Speaker::Engine(reason),
                None => Speaker::Engine(Fallback::Unreachable),
            };
            if is_current(&consultation) {
                answered.set(Some((consultation, speaker)));
            }
        });
    });
    Memo::new(move |_| match (&*asked.read(), &*answered.read()) {
        (None, _) => Speaker::EngineAlone,
        (Some(asked), Some((own, speaker))) if asked == own => speaker.clone(),
        _ => Speaker::Waiting,
    })
    .into()
}
