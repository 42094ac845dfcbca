//! Plays one decision in a given style.

use holdem::{Action, Rng, SeatView};

use crate::ranges::Ranges;
use crate::style::Style;
use crate::{postflop, preflop, sizing};

/// `ranges` must have followed the hand up to `view`, whose seat is to act.
pub fn choose(view: SeatView, ranges: &Ranges, style: &Style, rng: &mut Rng) -> Action {
    if let Some(spot) = preflop::Spot::of(view.table) {
        let chart = ranges.chart(&spot, style);
        return chart.action(view.table, &spot, chart.move_for(view.cards.starting_hand()));
    }
    let Some(spot) = postflop::Spot::of(view.table) else { return Action::Fold };
    let size = spot.usual_size();
    let (equity, outs) = ranges.prospects(&spot, view.cards);
    let mix = ranges.policy(&spot, style, size.min(spot.stack_to_pot)).mix(equity, outs);
    match rng.unit() {
        roll if roll < mix.raise => sizing::committed_raise(
            view.table,
            spot.choices,
            sizing::pot_fraction_total(view.table, spot.choices, size),
        ),
        roll if roll < mix.raise + mix.fold => spot.choices.check_or_fold(),
        _ => spot.choices.check_or_call(),
    }
}
