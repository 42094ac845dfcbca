//! The leak report, and the parts of it that are counted and need no coach.

use coach::words::{capitalized, chips, percent, signed_blinds};
use imports::LeakReport;
use imports::leaks::{Figure, Regular, SeatResult};
use imports::money::counted;
use leptos::prelude::*;
use ui_kit::{TermButton, WithCoach};

use super::findings::findings;

pub fn report(report: &LeakReport) -> AnyView {
    let graded = report.clone();
    view! {
        <section class="leak-report" aria-label="Leak report">
            <header class="stack">
                <h2>{format!("Leak report for {}", report.player)}</h2>
                <p class="lead">{report.result_in_words()}</p>
            </header>
            <WithCoach>{findings(&graded)}</WithCoach>
            {part("Your stats", "", stats(report))}
            {regulars(&report.regulars)}
        </section>
    }
    .into_any()
}

pub fn part(title: &'static str, note: impl Into<String>, content: AnyView) -> AnyView {
    let note = Some(note.into()).filter(|note| !note.is_empty());
    view! {
        <section class="stack" aria-label=title>
            <h3>{title}</h3>
            {note.map(|note| view! { <p class="muted">{note}</p> })}
            {content}
        </section>
    }
    .into_any()
}

/// The first cell of each row is its heading.
pub fn table(headings: &'static [&'static str], rows: Vec<Vec<AnyView>>) -> AnyView {
    let row = |cells: Vec<AnyView>| {
        let mut cells = cells.into_iter();
        view! { <tr><th scope="row">{cells.next()}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="panel">
            <table>
                <thead><tr>{headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn stats(report: &LeakReport) -> AnyView {
    let figure = |Figure { name, value, sample }: &Figure| {
        view! {
            <div class="panel">
                <dt><TermButton text=name.clone() /></dt>
                <dd><strong>{value.clone()}</strong> <span class="footnote">{sample.clone()}</span></dd>
            </div>
        }
    };
    let position = |result: &SeatResult| {
        let cells = [
            capitalized(result.position.name()),
            chips(result.hands.into()),
            percent(result.entered as f32 / result.hands.max(1) as f32),
            signed_blinds(result.big_blinds_won as f32),
        ];
        cells.into_iter().map(IntoAny::into_any).collect()
    };
    view! {
        <dl class="report-figures">{report.figures.iter().map(figure).collect_view()}</dl>
        {table(&["Position", "Hands", "Played", "Big blinds"], report.positions.iter().map(position).collect())}
    }
    .into_any()
}

fn regulars(regulars: &[Regular]) -> AnyView {
    let card = |regular: &Regular| {
        let [vpip, pfr] = [regular.stats.vpip, regular.stats.pfr]
            .map(|tally| tally.rate().map_or("–".into(), percent));
        let advice = regular.is_established.then(|| regular.archetype.personality().counter.advice);
        view! {
            <li class="panel">
                <div class="split">
                    <h4>{regular.name.clone()}</h4>
                    <span class="badge" data-tone=regular.is_established.then_some("close")>{regular.read_in_words()}</span>
                </div>
                <p class="footnote">{format!("{} · VPIP {vpip} · PFR {pfr}", counted(regular.hands, "hand"))}</p>
                <p>{regular.habits.join(" ")}</p>
                {advice.map(|advice| view! { <WithCoach quiet=true><p class="report-advice">{advice}</p></WithCoach> })}
            </li>
        }
        .into_any()
    };
    let note = match regulars {
        [] => "Nobody has sat with you for 20 hands yet.",
        _ => {
            "A type is the nearest of the practice opponents', and is named only when the evidence is strong."
        }
    };
    let cards =
        view! { <ul class="plain report-cards">{regulars.iter().map(card).collect_view()}</ul> };
    part("Regular opponents", note, cards.into_any())
}
