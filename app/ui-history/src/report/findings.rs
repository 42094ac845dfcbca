//! The three things that cost most, and the stats against sound play.

use coach::skills::Skill;
use coach::words::{chips, percent};
use imports::analysis::{Analysis, Finding, StatLine};
use leptos::prelude::*;
use ui_kit::{PractiseLink, Prose, WithCoach};

use super::examples::examples;
use super::lens::Lens;
use super::part;

pub fn costliest(analysis: &Analysis, lens: Lens) -> AnyView {
    let card = |(place, finding): (usize, &Finding)| {
        view! {
            <li class="panel report-leak" data-tone="mistake">
                <div class="stack">
                    <h4>{format!("{}. {}", place + 1, finding.habit.name())}</h4>
                    <p><Prose text=finding.habit.advice() /></p>
                    <p class="muted">
                        <strong>{format!("About {:.1} big blinds in 100 hands. ", finding.cost)}</strong>
                        {finding.evidence.join(" ")}
                    </p>
                </div>
                {drill(&finding.skill)}
                {examples(&finding.examples, lens)}
            </li>
        }
        .into_any()
    };
    let note = match (analysis.findings.len(), analysis.graded_hands) {
        (0, 0) => "No stat is clearly out of line, and none of these hands has been graded.",
        (0, _) => "No decision was clearly wrong, and no stat is clearly out of line.",
        _ => "From the coach's verdicts and from your stats. The costs are estimates.",
    };
    let cards = view! { <ol class="plain stack">{analysis.findings.iter().enumerate().map(card).collect_view()}</ol> };
    part("What costs you most", note, cards.into_any())
}

fn drill(skill: &str) -> Option<AnyView> {
    let skill = Skill::by_id(skill)?;
    Some(
        view! { <WithCoach quiet=true><PractiseLink skill label="Drill this" /></WithCoach> }
            .into_any(),
    )
}

pub fn stats(lines: &[StatLine], lens: Lens) -> AnyView {
    let card = |line: &StatLine| {
        let band = line.band.map(|[least, most]| {
            let places = format!(
                "--least:{};--most:{};--own:{}",
                percent(least),
                percent(most),
                percent(line.rate())
            );
            view! { <div class="stat-band" style=places aria-hidden="true"></div> }
        });
        let sound =
            line.band_in_words().map_or(String::new(), |band| format!("Sound play is {band}. "));
        let sample = [line.tally.count, line.tally.chances].map(|count| chips(count.into()));
        let tone = line.flag.map(|_| "mistake");
        view! {
            <li class="panel report-stat" data-tone=tone>
                <div class="split">
                    <h4>{format!("{} {}", line.stat.name(), percent(line.rate()))}</h4>
                    {line.standing().map(|standing| view! { <span class="badge" data-tone=tone>{standing}</span> })}
                </div>
                {band}
                <p>{line.in_words()}" "<span class="muted">{format!("{sound}From {} of {}.", sample[0], sample[1])}</span></p>
                {line.flag.and_then(|_| drill(&line.skill))}
                {examples(&line.examples, lens)}
            </li>
        }
        .into_any()
    };
    let note = match lines.iter().any(|line| line.band.is_some()) {
        true => {
            "Against sound play at tables of your size. A stat is flagged only when there are hands enough to be sure."
        }
        false => "Sound bands are for all of a player's hands, so these filters hide them.",
    };
    part(
        "Your stats",
        note,
        view! { <ul class="plain report-cards">{lines.iter().map(card).collect_view()}</ul> }
            .into_any(),
    )
}
