use leptos::prelude::*;

use super::Meter;
use crate::client::Profile;

/// The current gate's skills, and how far along each is.
#[component]
pub fn GateProgress() -> impl IntoView {
    let progress = Profile::get().progress;
    let gate = Memo::new(move |_| progress.read().current_gate());
    let standing = move || {
        let (progress, gate) = (progress.read(), gate.get());
        if progress.has_passed(gate) {
            "Passed".into()
        } else {
            format!("{} of {} reliable", progress.reliable_in(gate), gate.required_reliable)
        }
    };
    let rows = move || {
        let skills: Vec<_> = progress
            .read_untracked()
            .skills_in(gate.get())
            .map(|learner| learner.skill())
            .collect();
        let row = |skill: &'static coach::skills::Skill| {
            let label = move || progress.read().of(skill).map(|learner| learner.label());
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
        skills.into_iter().map(row).collect_view()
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
