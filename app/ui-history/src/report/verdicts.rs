//! The coach's verdicts on the whole report, whatever its filters: hand by hand, and skill by skill.

use coach::skills::Skill;
use coach::words::{chips, percent};
use imports::LeakReport;
use imports::leaks::{CostlyHand, Leak, SkillLine};
use imports::money::counted;
use leptos::prelude::*;
use ui_kit::{Meter, PractiseLink, Prose};

use super::{part, table};
use crate::hand_link::hand_link;

pub fn verdicts(report: &LeakReport) -> AnyView {
    if report.graded_hands == 0 {
        let note = "No hand has been graded. That needs the coach, and hands in which your cards are known.";
        return part("Your leaks", note, ().into_any());
    }
    let graded = match counted(report.graded_hands, "hand") {
        hands if report.graded_hands < report.hands => format!("your latest {hands}"),
        hands => hands,
    };
    let leaks_note = match &report.leaks[..] {
        [] => format!("No rule was broken in {graded}."),
        _ => format!(
            "From {graded}, the costliest first. Costs are the coach's estimates, not a solver's."
        ),
    };
    let costly_note = match &report.costliest[..] {
        [] => "No decision was clearly wrong.",
        _ => {
            "Of the whole report, by what the decision cost, judged on what you knew then, however the hand came out."
        }
    };
    let leaks = view! { <ol class="plain stack">{report.leaks.iter().filter_map(leak).collect_view()}</ol> };
    let headings = &["Skill", "Right", "Mistakes", "Close", "Share right"];
    let skills = table(headings, report.skills.iter().filter_map(skill).collect());
    let skills_note =
        "Close decisions count neither way. Imported hands do not move your skills; practice does.";
    view! {
        {part("Costliest hands", costly_note, hands(&report.costliest))}
        <details class="report-more">
            <summary>"Skill by skill"</summary>
            {part("Your leaks", leaks_note, leaks.into_any())}
            {part("The skills", skills_note, skills)}
        </details>
    }
    .into_any()
}

fn leak(leak: &Leak) -> Option<AnyView> {
    let skill = Skill::by_id(&leak.skill)?;
    let card = view! {
        <li class="panel report-leak" data-tone="mistake">
            <div>
                <h4>{skill.name}</h4>
                <p><Prose text=skill.target /></p>
                <p class="muted">{leak.in_words()}</p>
            </div>
            <PractiseLink skill label="Practise this" />
            <details>
                <summary>"Where it cost most"</summary>
                {hands(&leak.examples)}
            </details>
        </li>
    };
    Some(card.into_any())
}

fn hands(hands: &[CostlyHand]) -> AnyView {
    let item = |costly: &CostlyHand| {
        view! { <li>{hand_link(&costly.hand, Some(costly.decision))} <p>{costly.words.clone()}</p></li> }
    };
    view! { <ol class="plain hand-links">{hands.iter().map(item).collect_view()}</ol> }.into_any()
}

fn skill(line: &SkillLine) -> Option<Vec<AnyView>> {
    let counts =
        [line.correct, line.incorrect, line.marginal].map(|count| chips(count.into()).into_any());
    let share = match line.accuracy() {
        Some(share) => view! { {percent(share)} <Meter share /> }.into_any(),
        None => "–".into_any(),
    };
    Some(
        [Skill::by_id(&line.id)?.name.into_any()]
            .into_iter()
            .chain(counts)
            .chain([share])
            .collect(),
    )
}
