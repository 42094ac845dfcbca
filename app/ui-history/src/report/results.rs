//! What the hands won: over time, by seat and by starting hand.

use coach::words::{capitalized, chips, listed, percent, signed_blinds};
use holdem::{Position, StartingHand};
use imports::analysis::{Results, Takings};
use imports::money::counted;
use leptos::prelude::*;
use ui_kit::{Graph, Line};

use super::{part, table};
use crate::hand_link::minutes_ahead;

const HANDS_NAMED: usize = 3;

pub fn graphs(results: &Results) -> AnyView {
    let curves = &results.curves;
    let date =
        |at: u64| histories::date(at.saturating_add_signed(60_000 * i64::from(minutes_ahead())));
    let ends =
        results.span.map_or(["First hand".into(), "Last hand".into()], |span| span.map(date));
    let winnings = |title: &'static str, lines: [(&'static str, &Vec<f32>); 2]| {
        let total = |(name, points): (&str, &Vec<f32>)| {
            format!("{name}: {}", signed_blinds(points.last().copied().unwrap_or(0.0)))
        };
        let label = format!("{} big blinds.", lines.map(total).join(". "));
        let lines = lines.map(|(name, points)| Line { name, points: points.clone() }).into();
        panel(
            title,
            label.clone(),
            view! { <Graph lines label ends=ends.clone() signed=true /> }.into_any(),
        )
    };
    let accuracy = match results.accuracy[..] {
        [first, .., last] => {
            let label = format!(
                "Decisions that were no mistake: from {} to {}.",
                percent(first),
                percent(last)
            );
            let lines = vec![Line {
                name: "Accuracy",
                points: results.accuracy.iter().map(|share| 100.0 * share).collect(),
            }];
            let ends = ["First graded".into(), "Latest".into()];
            panel("Accuracy", label.clone(), view! { <Graph lines label ends /> }.into_any())
        }
        _ => panel("Accuracy", "This graph needs 100 graded hands.".into(), ().into_any()),
    };
    let graphs = view! {
        <div class="report-cards report-graphs">
            {winnings("Result", [("As it fell", &curves.result), ("All-in adjusted", &curves.all_in_adjusted)])}
            {winnings("Where it came from", [("Showdown", &curves.showdown), ("No showdown", &curves.non_showdown)])}
            {accuracy}
        </div>
    };
    part(
        "Over time",
        "All-in adjusted is your result with average luck, once the chips were in.",
        graphs.into_any(),
    )
}

fn panel(title: &'static str, caption: String, graph: AnyView) -> AnyView {
    view! { <div class="panel"><h4>{title}</h4>{graph}<p class="footnote">{caption}</p></div> }
        .into_any()
}

pub fn positions(results: &Results) -> AnyView {
    let row = |(position, takings): &(Position, Takings)| {
        let cells = [
            capitalized(position.name()),
            chips(takings.hands.into()),
            percent(takings.entered as f32 / takings.hands.max(1) as f32),
            signed_blinds(takings.big_blinds as f32),
            signed_blinds(takings.per_100_hands() as f32),
        ];
        cells.into_iter().map(IntoAny::into_any).collect()
    };
    let rows = table(
        &["Position", "Hands", "Played", "Big blinds", "Per 100"],
        results.positions.iter().map(row).collect(),
    );
    part("By position", "Everyone loses from the blinds. The button should win most.", rows)
}

pub fn starting_hands(results: &Results) -> AnyView {
    let all: Vec<(StartingHand, Takings)> =
        StartingHand::all().zip(results.starting_hands.iter().copied()).collect();
    let greatest = all.iter().map(|(_, takings)| takings.big_blinds.abs()).fold(1.0, f64::max);
    let cell = |&(hand, takings): &(StartingHand, Takings)| {
        let weight =
            format!("--weight:{}", percent((takings.big_blinds.abs() / greatest).sqrt() as f32));
        let title = format!(
            "{hand}: {} big blinds in {}",
            signed_blinds(takings.big_blinds as f32),
            counted(takings.hands, "hand")
        );
        view! { <span class:loses={takings.big_blinds < 0.0} style=weight title=title>{hand.to_string()}</span> }
    };
    let extremes = |verb: &str, sign: f64| {
        let mut own: Vec<_> =
            all.iter().filter(|(_, takings)| sign * takings.big_blinds > 0.0).collect();
        own.sort_by(|a, b| (sign * b.1.big_blinds).total_cmp(&(sign * a.1.big_blinds)));
        let named = |(hand, takings): &&(StartingHand, Takings)| {
            format!(
                "{hand} ({} in {})",
                signed_blinds(takings.big_blinds as f32),
                counted(takings.hands, "hand")
            )
        };
        let named: Vec<String> = own.iter().take(HANDS_NAMED).map(named).collect();
        (!named.is_empty()).then(|| view! { <p>{format!("{verb} most: {}.", listed(&named))}</p> })
    };
    let content = view! {
        <div class="panel report-starting-hands">
            <div class="range-grid" role="img" aria-label="Big blinds won and lost with each starting hand">{all.iter().map(cell).collect_view()}</div>
            <div class="stack">{extremes("Won", 1.0)}{extremes("Lost", -1.0)}</div>
        </div>
    };
    part(
        "By starting hand",
        "In big blinds: green won and red lost. Over a few hundred hands this is mostly luck.",
        content.into_any(),
    )
}
