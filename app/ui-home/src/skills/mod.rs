//! The Skills page: every skill, and what it still needs.

mod leaks;
mod reading;
mod skill_card;

use client::Profile;
use coach::progress::Progress;
use coach::skills::{GATES, Gate};
use coach::words::counted;
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{Header, WithCoach, browser_only};

#[component]
pub fn Skills() -> impl IntoView {
    let profile = Profile::get();
    view! {
        <Title text="Skills · Cardcaddy" />
        <Header />
        <main class="page">
            <h1>"Your skills"</h1>
            <Show when=move || profile.loaded.get() fallback=|| view! { <p class="lead">"Loading your progress…"</p> }>
                {browser_only(|| skills(profile))}
                <a class="button primary" href="/play">"Go to the table"</a>
            </Show>
        </main>
    }
    .into_any()
}

fn skills(profile: Profile) -> AnyView {
    let summary = move || match profile.progress.read().hands() {
        0 => "No hands yet. Play a few, and your progress appears here.".into(),
        hands => format!(
            "{} played. Only decisions made without the answer count towards Reliable.",
            counted(hands as usize, "hand")
        ),
    };
    view! {
        <WithCoach>
            <p class="lead">{summary}</p>
            {move || GATES.iter().map(|gate| gate_section(gate, &profile.progress.read())).collect_view()}
            <leaks::Leaks />
            <reading::Reading />
        </WithCoach>
    }
    .into_any()
}

fn gate_section(gate: &Gate, progress: &Progress) -> AnyView {
    let standing = progress.standing_in(gate);
    view! {
        <section class="gate-section">
            <div class="split">
                <h2>{format!("Gate {} · {}", gate.number, gate.name)}</h2>
                <span class="muted">{standing}</span>
            </div>
            <ul class="plain skill-cards">{gate.skills().map(|skill| skill_card::skill_card(skill, progress)).collect_view()}</ul>
        </section>
    }
    .into_any()
}
