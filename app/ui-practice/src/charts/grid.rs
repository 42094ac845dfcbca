use coach::charts::{CHOICES, HandChart};
use coach::words::{capitalized, listed, percent};
use holdem::StartingHand;
use leptos::prelude::*;

use super::move_name;

/// A move that a solver makes less often than this is left out of a hand's line.
const LEAST_FREQUENCY: f32 = 0.05;

/// The families beside it say all that its colours do, so to a screen reader it is one picture.
pub fn grid(chart: HandChart) -> AnyView {
    let pointed: RwSignal<Option<StartingHand>> = RwSignal::new(None);
    let cell = |hand: StartingHand| {
        view! {
            <span data-move=chart.move_for(hand).map(move_name) class:marked=move || pointed.get() == Some(hand) on:click=move |_| pointed.set(Some(hand))>
                {hand.to_string()}
            </span>
        }
    };
    let cells = StartingHand::all().map(cell).collect_view();
    let line = move || match pointed.get() {
        Some(hand) => in_words(&chart, hand),
        None => {
            "Tap a hand for more. Suited hands (s) are above the pairs, and offsuit ones (o) below."
                .into()
        }
    };
    view! {
        <div class="stack">
            <div class="chart-grid" role="img" aria-label="The 169 starting hands, coloured by their moves">{cells}</div>
            <p class="footnote pointed" role="status">{line}</p>
        </div>
    }
    .into_any()
}

fn in_words(chart: &HandChart, hand: StartingHand) -> String {
    let name = capitalized(&hand.in_words());
    let Some(top) = chart.move_for(hand) else {
        return format!("{name}: you would not have raised with it.");
    };
    let made =
        CHOICES.into_iter().filter(|&choice| chart.frequency(hand, choice) >= LEAST_FREQUENCY);
    let mix: Vec<String> = made
        .map(|choice| {
            format!(
                "{} {}",
                chart.verb(choice).to_lowercase(),
                percent(chart.frequency(hand, choice))
            )
        })
        .collect();
    let mix = if mix.len() > 1 {
        format!(" A solver mixes it: {}.", listed(&mix))
    } else {
        String::new()
    };
    format!("{name}: {}.{mix}", chart.instruction(top).to_lowercase())
}
