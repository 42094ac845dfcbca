//! Where mistakes cluster, with the hands behind them.

use client::Profile;
use coach::progress::{Leak, Mistake};
use coach::words::{capitalized, seated};
use leptos::prelude::*;
use ui_kit::{CardRow, RetryLink};

const LEAKS_SHOWN: usize = 6;
const HANDS_SHOWN: usize = 5;

#[component]
pub fn Leaks() -> impl IntoView {
    let progress = Profile::get().progress;
    let leaks = move || {
        match &progress.read().history().leaks()[..] {
        [] => view! { <p class="muted">"None yet. Mistakes are gathered here by seat and situation, costliest first."</p> }.into_any(),
        leaks => leaks.iter().take(LEAKS_SHOWN).map(leak).collect_view().into_any(),
    }
    };
    view! { <section class="gate-section"><h2>"Leaks"</h2>{leaks}</section> }.into_any()
}

fn leak(leak: &Leak) -> AnyView {
    let hand = |mistake: &Mistake| {
        view! {
            <li class="split">
                <CardRow cards=mistake.at.cards.cards().to_vec() />
                <RetryLink hand=mistake.hand.clone() decision=mistake.at.decision label="Try it again" />
            </li>
        }
    };
    let place = format!("{}, {}", capitalized(leak.street.name()), seated(leak.position));
    let count = format!(
        "{} wrong of {}, about {:.1} big blinds",
        leak.mistakes.len(),
        leak.decisions,
        leak.cost()
    );
    view! {
        <details class="panel leak">
            <summary><strong>{leak.skill.name}</strong> " · " {place} <span class="muted">" · " {count}</span></summary>
            <ul class="plain">{leak.mistakes.iter().take(HANDS_SHOWN).map(hand).collect_view()}</ul>
        </details>
    }
    .into_any()
}
