//! The Skills page: every skill, and what it still needs.

mod reading;

use coach::progress::{Progress, SkillProgress};
use coach::skills::{GATES, Gate};
use coach::words::counted;
use leptos::prelude::*;
use leptos_meta::Title;

use super::components::{Header, Meter, Prose};
use crate::client::Profile;

#[component]
pub fn Skills() -> impl IntoView {
    let profile = Profile::get();
    let summary = move || match (profile.loaded.get(), profile.progress.read().hands()) {
        (false, _) => "Loading your progress…".into(),
        (true, 0) => "No hands yet. Play a few, and your progress appears here.".into(),
        (true, hands) => format!(
            "{} played. Only decisions made without the answer count towards Reliable.",
            counted(hands as usize, "hand")
        ),
    };
    view! {
        <Title text="Skills · Cardcaddy" />
        <Header />
        <main class="page">
            <h1>"Your skills"</h1>
            <p class="lead">{summary}</p>
            {move || GATES.iter().map(|gate| gate_section(gate, &profile.progress.read())).collect_view()}
            <reading::Reading />
            <a class="button primary" href="/play">"Go to the table"</a>
        </main>
    }
    .into_any()
}

fn gate_section(gate: &Gate, progress: &Progress) -> AnyView {
    let standing = if progress.has_passed(gate) {
        "Passed".into()
    } else {
        format!("{} of {} reliable", progress.reliable_in(gate), gate.required_reliable)
    };
    view! {
        <section class="gate-section">
            <div class="split">
                <h2>{format!("Gate {} · {}", gate.number, gate.name)}</h2>
                <span class="muted">{standing}</span>
            </div>
            <ul class="plain skill-cards">{progress.skills_in(gate).map(skill_card).collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn skill_card(learner: &SkillProgress) -> AnyView {
    let (skill, (correct, total)) = (learner.skill(), learner.totals());
    let record = (total > 0).then(|| view! { <p class="muted">{format!("{correct} of {} right so far.", counted(total, "decision"))}</p> });
    view! {
        <li class="panel skill-card">
            <div class="split"><h3>{skill.name}</h3> <span class="badge">{learner.label()}</span></div>
            <Meter share=learner.mastery() />
            <p><strong>{skill.target}</strong></p>
            <p><Prose text=skill.lesson /></p>
            <p class="needs">{learner.needs()}</p>
            {record}
        </li>
    }
    .into_any()
}
