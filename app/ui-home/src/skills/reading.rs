//! How the player's reading of opponents is going, and a guide to the types.

use client::Profile;
use coach::progress::{ReadCall, reading_trend};
use leptos::prelude::*;
use opponents::Archetype;
use ui_kit::Prose;

#[component]
pub fn Reading() -> impl IntoView {
    let progress = Profile::get().progress;
    let card = move |archetype: Archetype| {
        let record = move || {
            let progress = progress.read();
            let met = progress.read_calls().iter().filter(|call| call.truth == archetype);
            let (right, all) =
                (met.clone().filter(|call| ReadCall::is_right(call)).count(), met.count());
            (all > 0)
                .then(|| view! { <span class="badge">{format!("Read {right} of {all}")}</span> })
        };
        view! {
            <li class="panel skill-card">
                <div class="split"><h3>{archetype.name}</h3> {record}</div>
                <p><Prose text=archetype.marks /></p>
                <p class="needs">{archetype.counter.advice}</p>
            </li>
        }
    };
    view! {
        <section class="gate-section">
            <h2>"Reading opponents"</h2>
            <p class="muted">{move || reading_trend(progress.read().read_calls())}</p>
            <details><summary>"The eight types, and how to beat each"</summary><ul class="plain skill-cards">{Archetype::all().map(card)}</ul></details>
        </section>
    }
    .into_any()
}
