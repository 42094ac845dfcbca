//! The leak report.

mod examples;
mod filters;
mod findings;
mod lens;
mod regulars;
mod results;
mod verdicts;

use imports::analysis::Analysis;
use imports::leaks::Figure;
use imports::{LeakReport, Subject};
use leptos::prelude::*;
use ui_kit::{TermButton, WithCoach, browser_only};

use lens::{Lens, Seen};

pub fn report(report: &LeakReport, subject: Subject) -> AnyView {
    let (lens, whole) = (Lens::open(subject), StoredValue::new(report.clone()));
    let choices = Memo::new(move |_| match &*lens.seen.read() {
        Seen::Analysis(analysis) => Some(analysis.choices.clone()),
        _ => None,
    });
    let result = move || match &*lens.seen.read() {
        Seen::Analysis(analysis) if analysis.results.all.hands == 0 => "No hand matches.".into(),
        Seen::Analysis(analysis) => analysis.results.in_words(),
        _ => whole.read_value().result_in_words(),
    };
    let body = move || match &*lens.seen.read() {
        Seen::Loading => view! { <p class="muted">"Opening…"</p> }.into_any(),
        Seen::Analysis(analysis) => browser_only(|| analysed(analysis, lens)),
        Seen::NoLedger => figures(&whole.read_value().figures),
    };
    view! {
        <section class="leak-report" aria-label="Leak report">
            <header class="stack">
                <h2>{format!("Leak report for {}", report.player)}</h2>
                <p class="lead" aria-live="polite">{result}</p>
                {move || choices.get().map(|choices| untrack(|| filters::filters(choices, lens)))}
            </header>
            {body}
            {regulars::regulars(&report.regulars)}
            <WithCoach>{verdicts::verdicts(&whole.read_value())}</WithCoach>
        </section>
    }
    .into_any()
}

fn analysed(analysis: &Analysis, lens: Lens) -> AnyView {
    if analysis.results.all.hands == 0 {
        return ().into_any();
    }
    vec![
        findings::costliest(analysis, lens),
        results::graphs(&analysis.results),
        findings::stats(&analysis.stats, lens),
        results::positions(&analysis.results),
        results::starting_hands(&analysis.results),
    ]
    .into_any()
}

/// All that a report without a ledger has of its stats.
fn figures(figures: &[Figure]) -> AnyView {
    let figure = |Figure { name, value, sample }: &Figure| {
        view! {
            <div class="panel">
                <dt><TermButton text=name.clone() /></dt>
                <dd><strong>{value.clone()}</strong> <span class="footnote">{sample.clone()}</span></dd>
            </div>
        }
    };
    let figures =
        view! { <dl class="report-figures">{figures.iter().map(figure).collect_view()}</dl> };
    part(
        "Your stats",
        "For graphs and what costs you most, make the report again with the button above.",
        figures.into_any(),
    )
}

fn part(title: &'static str, note: impl Into<String>, content: AnyView) -> AnyView {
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
fn table(headings: &'static [&'static str], rows: Vec<Vec<AnyView>>) -> AnyView {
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
