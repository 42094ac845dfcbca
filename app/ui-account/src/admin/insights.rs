use api::insights::{Insights, RETENTION_DAYS, Ratio, SkillInsight, admin_insights};
use coach::skills::{GATES, Skill};
use leptos::prelude::*;

use super::bars::{Scale, bars};

#[component]
pub fn Charts() -> impl IntoView {
    view! { <section class="stack"><h2>"Is the coach working?"</h2>{super::fetched(admin_insights, charts)}</section> }.into_any()
}

fn charts(insights: Insights) -> AnyView {
    let cohorts = [("Coached", &insights.coached), ("Uncoached", &insights.uncoached)];
    let retention = RETENTION_DAYS.iter().enumerate().flat_map(|(index, days)| {
        cohorts.map(|(name, cohort)| (format!("{name}, day {days}"), cohort.retained[index]))
    });
    let games = cohorts.map(|(name, cohort)| (name.into(), cohort.hands_per_game));
    let gates = GATES
        .iter()
        .zip(&insights.gates)
        .map(|(gate, &passed)| (format!("Gate {} · {}", gate.number, gate.name), passed));
    let by_skill = |figure: fn(&SkillInsight) -> Ratio| {
        let row =
            |skill: &SkillInsight| Some((Skill::by_id(&skill.id)?.name.to_string(), figure(skill)));
        insights.skills.iter().filter_map(row).collect()
    };
    let quieted = vec![
        ("Tips dismissed".into(), insights.dismissed),
        ("Hands with the coach off".into(), insights.muted),
    ];
    let charts = [
        bars(
            "Retention",
            "Players who came back that many days or more after their first hand. Coached players had tips or reviews on for at least half their hands; they chose to, so this is no experiment.",
            Scale::Share,
            retention.collect(),
        ),
        bars(
            "Hands per game",
            "Practice deals and retries are left out.",
            Scale::Mean("game"),
            games.into(),
        ),
        bars(
            "Guest conversion",
            "Browsers in which a guest finished a hand, and then signed up.",
            Scale::Share,
            vec![("Signed up".into(), insights.conversion)],
        ),
        bars(
            "Dismiss and mute rates",
            "Of the tips shown, and of the hands played.",
            Scale::Share,
            quieted,
        ),
        bars(
            "Advancement by gate",
            "Players who passed it, of those for whom it opened.",
            Scale::Share,
            gates.collect(),
        ),
        bars(
            "Advancement by skill",
            "Players who earned Reliable, of those who have met the skill.",
            Scale::Share,
            by_skill(|skill| skill.advanced),
        ),
        bars(
            "Regression",
            "Moves down a state, of all moves.",
            Scale::Share,
            by_skill(|skill| skill.regressed),
        ),
        bars(
            "Opportunities to Reliable",
            "Counted decisions until first Reliable, among those who got there.",
            Scale::Mean("player"),
            by_skill(|skill| skill.to_reliable),
        ),
        bars(
            "Opportunities to master",
            "The same, until first Automatic.",
            Scale::Mean("player"),
            by_skill(|skill| skill.to_automatic),
        ),
    ];
    view! { <div class="charts">{charts}</div> }.into_any()
}
