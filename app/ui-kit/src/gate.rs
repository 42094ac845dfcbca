use client::Profile;
use coach::progress::SkillProgress;
use coach::skills::{GATES, Skill};
use leptos::prelude::*;

use super::Meter;

/// The current gate's skills, and how far along each is.
#[component]
pub fn GateProgress() -> impl IntoView {
    let profile = Profile::get();
    let progress = profile.progress;
    // While practising, the gate of that skill.
    let practised = move || {
        profile
            .session
            .read()
            .as_ref()?
            .practised()
            .map(|skill| &GATES[usize::from(skill.gate) - 1])
    };
    let gate = Memo::new(move |_| practised().unwrap_or_else(|| progress.read().current_gate()));
    let standing = move || progress.read().standing_in(gate.get());
    let rows = move || {
        let row = |skill: &'static Skill| {
            let label = move || progress.read().of(skill).map_or("Locked", plain_label);
            let mastery = Signal::derive(move || {
                progress.read().of(skill).map_or(0.0, |learner| learner.mastery())
            });
            view! {
                <li>
                    <div class="split"><span>{skill.name}</span> <span class="muted skill-state">{label}</span></div>
                    <Meter share=mastery />
                </li>
            }
        };
        gate.get().skills().map(row).collect_view()
    };
    view! {
        <div class="panel gate">
            <div class="panel-head">
                <h2>{move || format!("Gate {} · {}", gate.get().number, gate.get().name)}</h2>
                <span>{standing}</span>
            </div>
            <ul class="plain">{rows}</ul>
        </div>
    }
    .into_any()
}

fn plain_label(learner: &SkillProgress) -> &'static str {
    if learner.is_assessing() { "Unproven" } else { learner.label() }
}
