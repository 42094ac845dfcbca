//! The Progress page: the rating and results, and the path through the gates.

mod graphs;
mod leaks;
mod reading;
mod skill_card;

use client::Profile;
use coach::progress::Progress;
use coach::skills::{GATES, Gate};
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{Header, OnceLoaded, WithCoach, browser_only};

#[component]
pub fn Skills() -> impl IntoView {
    let profile = Profile::get();
    view! {
        <Title text="Progress · Cardcaddy" />
        <Header />
        <main class="page progress">
            <h1>"Your progress"</h1>
            <OnceLoaded what="your progress">{browser_only(|| skills(profile))}</OnceLoaded>
        </main>
    }
    .into_any()
}

fn skills(profile: Profile) -> AnyView {
    let progress = profile.progress;
    let summary = move || {
        match progress.read().hands() {
        0 => view! { <p class="lead">"No hands yet. " <a href="/play">"Play a few"</a> ", and your progress appears here."</p> }.into_any(),
        hands => view! { <p class="muted">{format!("{} played. Only decisions made without the answer count.", coach::words::counted(hands as usize, "hand"))}</p> }.into_any(),
    }
    };
    view! {
        <WithCoach>
            {summary}
            {move || (progress.read().hands() > 0).then(|| graphs::graphs(progress.read().track_record(), profile.calendar()))}
            <section class="gate-section">
                <h2>"The path"</h2>
                <ol class="plain path">{move || GATES.iter().map(|gate| step(gate, &progress.read())).collect_view()}</ol>
            </section>
            <leaks::Leaks />
            <reading::Reading />
        </WithCoach>
    }
    .into_any()
}

/// Only the gate that the player has reached starts open.
fn step(gate: &Gate, progress: &Progress) -> AnyView {
    let (is_passed, is_current) = (progress.has_passed(gate), progress.current_gate() == gate);
    let mark = if is_passed { "✓".into() } else { gate.number.to_string() };
    view! {
        <li class:passed=is_passed class:current=is_current && !is_passed>
            <details open=is_current>
                <summary>
                    <i aria-hidden="true">{mark}</i>
                    <strong>{format!("Gate {} · {}", gate.number, gate.name)}</strong>" "
                    <span class="muted">{progress.standing_in(gate)}</span>
                </summary>
                <ul class="plain skill-cards">{gate.skills().map(|skill| skill_card::skill_card(skill, progress)).collect_view()}</ul>
            </details>
        </li>
    }
    .into_any()
}
