//! The strategy before the flop, to browse, drill and print.

mod crib;
mod grid;
mod picker;

use std::cell::Cell;

use coach::charts::{CHOICES, ChartSpot, Choice, HandChart};
use coach::drills::Topic;
use coach::reasons::Family;
use coach::words::percent;
pub use crib::Crib;
use holdem::StartingHand;
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{DrillLink, Header, OnceLoaded, WithCoach, browser_only};

thread_local! {
    /// So that it is still there after a drill, and the crib is for the same table.
    static LAST_SEEN: Cell<ChartSpot> = Cell::default();
}

fn chosen_spot() -> RwSignal<ChartSpot> {
    let spot = RwSignal::new(LAST_SEEN.get());
    Effect::new(move || LAST_SEEN.set(spot.get()));
    spot
}

/// For the colour of a move.
fn move_name(choice: Choice) -> &'static str {
    ["fold", "call", "raise", "all-in"][choice as usize]
}

#[component]
pub fn Charts() -> impl IntoView {
    view! {
        <Title text="Charts · Cardcaddy" />
        <Header />
        <main class="page charts">
            <h1>"Charts"</h1>
            <OnceLoaded what="the charts">{browser_only(charts)}</OnceLoaded>
        </main>
    }
    .into_any()
}

fn charts() -> AnyView {
    let spot = chosen_spot();
    let chart = move || HandChart::of(spot.get()).map(|chart| drawn(spot.get(), chart));
    view! { {picker::picker(spot)} {chart} }.into_any()
}

fn drawn(spot: ChartSpot, chart: HandChart) -> AnyView {
    let played = CHOICES.into_iter().filter(|&choice| chart.share(choice) > 0.0);
    let share = |choice: Choice| {
        let share = if chart.share(choice) < 0.005 {
            "under 1%".into()
        } else {
            percent(chart.share(choice))
        };
        view! { <li><span class="move-tag" data-move=move_name(choice)>{chart.instruction(choice)}</span> " " {share}</li> }
    };
    let family = |family: Family| {
        let line = |(choice, hands): (Choice, String)| view! { <p><span class="move-tag" data-move=move_name(choice)>{chart.verb(choice)}</span> " " {hands}</p> };
        let moves = chart.for_family(family);
        let example =
            StartingHand::ranked().iter().filter(|&&hand| Family::of(hand) == family).nth(2);
        (!moves.is_empty()).then(|| view! {
            <div>
                <dt>{family.heading()} <span class="footnote">{example.map(|hand| format!(" such as {hand}"))}</span></dt>
                <dd>{moves.into_iter().map(line).collect_view()}</dd>
            </div>
        })
    };
    let (shares, families) = (played.map(share).collect_view(), Family::ALL.map(family));
    view! {
        <section class="chart" aria-label="Chart">
            <div class="chart-head">
                <div class="stack"><h2>{spot.in_words()}</h2> <ul class="plain chart-shares">{shares}</ul></div>
                <div class="button-row">
                    <WithCoach quiet=true><DrillLink topic=Topic::Chart(spot) class="button primary">"Drill this chart"</DrillLink></WithCoach>
                    <a class="button" href="/charts/crib">"One-page crib"</a>
                </div>
            </div>
            {grid::grid(chart)}
            <dl class="panel families">{families}</dl>
        </section>
    }
    .into_any()
}
