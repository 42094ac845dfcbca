use holdem::StartingHand;
use leptos::prelude::*;

/// How one starting hand is shaded.
#[derive(Clone, Copy)]
pub struct Cell {
    /// From 0 to 1.
    pub weight: f32,
    /// Drawn in the colour of raising.
    pub raises: bool,
}

/// The 169 starting hands, with pairs on the diagonal and suited hands above it.
#[component]
pub fn RangeGrid(
    cells: Vec<Cell>,
    label: String,
    #[prop(optional)] marked: Option<StartingHand>,
) -> impl IntoView {
    let cell = |(hand, cell): (StartingHand, Cell)| {
        let weight = format!("--weight:{}%", (cell.weight * 100.0).round() as u32);
        view! { <span class:raises=cell.raises class:marked=Some(hand) == marked style=weight>{hand.to_string()}</span> }
    };
    view! { <div class="range-grid" role="img" aria-label=label>{StartingHand::all().zip(cells).map(cell).collect_view()}</div> }.into_any()
}
