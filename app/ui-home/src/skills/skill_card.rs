use coach::progress::{Progress, SkillProgress};
use coach::skills::Skill;
use coach::words::{counted, listed, percent};
use leptos::prelude::*;
use ui_kit::{Meter, PractiseLink, Prose};

pub fn skill_card(skill: &'static Skill, progress: &Progress) -> AnyView {
    match progress.of(skill) {
        Some(learner) => open(learner, &progress.history().trend(skill)),
        None => locked(skill, progress),
    }
}

fn open(learner: &SkillProgress, trend: &[f32]) -> AnyView {
    let (skill, (correct, total)) = (learner.skill(), learner.totals());
    let record = (total > 0).then(|| view! { <p class="muted">{format!("{correct} of {} right so far.", counted(total, "decision"))}</p> });
    view! {
        <li class="panel skill-card">
            <div class="split"><h3>{skill.name}</h3> <span class="badge">{learner.label()}</span></div>
            <Meter share=learner.mastery() />
            <p><strong>{skill.target}</strong></p>
            <details><summary>"The lesson"</summary><p><Prose text=skill.lesson /></p></details>
            <p class="needs">{learner.needs()}</p>
            <div class="split">{record} {sparkline(trend)}</div>
            <PractiseLink skill label="Drill this skill" />
        </li>
    }
    .into_any()
}

fn locked(skill: &Skill, progress: &Progress) -> AnyView {
    let needs = if skill.gate > progress.open_gate().number {
        format!("Opens once Gate {} is passed.", skill.gate - 1)
    } else {
        let names: Vec<&str> =
            skill.depends_on.iter().filter_map(|id| Some(Skill::by_id(id)?.name)).collect();
        format!("Opens once {} is Reliable.", listed(&names))
    };
    view! {
        <li class="panel skill-card locked">
            <div class="split"><h3>{skill.name}</h3> <span class="badge">"Locked"</span></div>
            <p class="muted">{needs}</p>
        </li>
    }
    .into_any()
}

/// The share right in each run of ten decisions.
fn sparkline(trend: &[f32]) -> Option<AnyView> {
    let [first, .., last] = *trend else { return None };
    let point = |(index, share): (usize, &f32)| {
        format!("{},{} ", 2 + index * 96 / (trend.len() - 1), 30 - (share * 28.0) as u32)
    };
    let label = format!("Trend: from {} to {} right", percent(first), percent(last));
    let points: String = trend.iter().enumerate().map(point).collect();
    Some(view! { <svg class="trend" viewBox="0 0 100 32" role="img" aria-label=label><polyline points=points /></svg> }.into_any())
}
