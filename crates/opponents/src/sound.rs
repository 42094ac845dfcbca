//! Plays the fitted strategy with its frequencies.

use equilibrium::preflop;
use holdem::{Action, Rng, SeatView};

use crate::beliefs::Beliefs;
use crate::postflop::{self, Mix};
use crate::ranges::RangeBasis;
use crate::strategy::{Choice, Grounds};
use crate::style::Style;

/// This much of each frequency is the fit's own blur, and is not played.
const BLUR: f32 = 0.03;

/// Reads move it `adaptation` of the way to the counter-strategy. Absent unless the seat is to act.
pub(crate) fn choose(
    view: SeatView,
    beliefs: &mut Beliefs,
    adaptation: f32,
    rng: &mut Rng,
) -> Option<Choice> {
    let adaptation = adaptation * beliefs.unsoundness(view.table, view.seat).any;
    let is_read = |seat| beliefs.read(seat).is_some();
    let adapts = adaptation > BLUR && view.table.opponents_of(view.seat).any(is_read);
    let adapted =
        adapts.then(|| beliefs.exploiting(Style::BASE, view.table, view.seat, adaptation));
    match postflop::Spot::of(view.table) {
        None => before_flop(view, beliefs, adapted, rng),
        Some(spot) => after_flop(view, &spot, beliefs, adapted, rng),
    }
}

fn draw(chances: &[(Action, f32)], rng: &mut Rng) -> Option<Action> {
    let mut left = rng.unit() * chances.iter().map(|(_, chance)| chance).sum::<f32>();
    let drawn = chances.iter().find(|(_, chance)| {
        left -= chance;
        left < 0.0
    });
    drawn.or_else(|| chances.iter().max_by(|a, b| a.1.total_cmp(&b.1))).map(|&(action, _)| action)
}

fn sharpened(frequency: f32) -> f32 {
    (frequency - BLUR).max(0.0)
}

fn before_flop(
    view: SeatView,
    beliefs: &mut Beliefs,
    adapted: Option<Style>,
    rng: &mut Rng,
) -> Option<Choice> {
    let (table, hand) = (view.table, view.cards.starting_hand());
    let (spot, ranges) = (crate::preflop::Spot::of(table)?, beliefs.ranges(table));
    let plain = ranges.chart(&spot, &Style::BASE, RangeBasis::Plain);
    let chart = adapted.map_or(plain, |style| ranges.chart(&spot, &style, RangeBasis::Read));
    let action = if chart.move_for(hand) == plain.move_for(hand) {
        let strategy = beliefs.tracker(table).strategy()?;
        let chance = |choice| {
            Some((
                strategy.options.action(choice)?,
                sharpened(strategy.frequencies[choice as usize][hand.index()]),
            ))
        };
        draw(&preflop::Choice::ALL.into_iter().filter_map(chance).collect::<Vec<_>>(), rng)?
    } else {
        chart.action(table, &spot, chart.move_for(hand))
    };
    Some(Choice { action, strength: 1.0 - hand.percentile(), grounds: Grounds::Chart(chart) })
}

fn after_flop(
    view: SeatView,
    spot: &postflop::Spot,
    beliefs: &mut Beliefs,
    adapted: Option<Style>,
    rng: &mut Rng,
) -> Option<Choice> {
    let decision = beliefs.tracker(view.table).decision()?;
    let (appraised, equity) =
        (decision.appraise(view.cards).actions, decision.features().equity(view.cards));
    let kind =
        |action: Action| usize::from(action != Action::Fold) + usize::from(action.is_aggressive());
    let mut sound = [0.0; 3];
    appraised.iter().for_each(|each| sound[kind(each.action)] += each.frequency);

    let mut kinds = sound.map(sharpened);
    if let Some(style) = adapted {
        let ranges = beliefs.ranges(view.table);
        let mix = |style: &Style, basis| {
            let policy =
                ranges.policy(spot, style, spot.usual_size().min(spot.stack_to_pot), basis);
            let mix =
                policy.mix(ranges.equity(spot, view.cards, basis), ranges.draw_outs(view.cards));
            [mix.fold, mix.call, mix.raise]
        };
        let (read, plain) = (mix(&style, RangeBasis::Read), mix(&Style::BASE, RangeBasis::Plain));
        kinds = std::array::from_fn(|kind| {
            if sound[kind] > 0.0 { (kinds[kind] + read[kind] - plain[kind]).max(0.0) } else { 0.0 }
        });
    }
    let share = |action, frequency: f32| {
        kinds[kind(action)] * frequency / sound[kind(action)].max(f32::MIN_POSITIVE)
    };
    let chances: Vec<_> =
        appraised.iter().map(|each| (each.action, share(each.action, each.frequency))).collect();
    let [fold, call, raise] =
        kinds.map(|chance| chance / kinds.iter().sum::<f32>().max(f32::MIN_POSITIVE));
    Some(Choice {
        action: draw(&chances, rng)?,
        strength: equity,
        grounds: Grounds::Mix { equity, mix: Mix { fold, call, raise } },
    })
}
