//! Draws a table, solves it, and writes some of its decisions as the rows that `train/preflop.py` reads.

use equilibrium::preflop::{Choice, Features, Options, StartingRanges};
use holdem::{Chips, Rng, Setup, StartingHand, Table};

use super::cfr::{Arrival, Purpose, Solved, Walk};
use super::payoffs::Realisation;
use super::tree::Node;
use crate::Outcome;
use crate::chance::{noise, place, spread};
use crate::folder::bytes;

const BIG_BLIND: Chips = 100;
const ITERATIONS: u32 = 640;

fn table(rng: &mut Rng) -> Outcome<Table> {
    let players = 2 + place(rng, &[12.0, 14.0, 12.0, 12.0, 40.0, 3.0, 3.0, 4.0]);
    let usual = match place(rng, &[35.0, 40.0, 25.0]) {
        0 => 100.0,
        1 => spread(rng, 15.0, 300.0),
        _ => spread(rng, 3.0, 20.0),
    };
    let unevenness = if rng.chance(0.5) { 0.0 } else { spread(rng, 0.1, 0.8) };
    let stacks: Vec<Chips> = (0..players)
        .map(|_| ((usual * (unevenness * noise(rng)).exp()).max(2.0) * BIG_BLIND as f32) as Chips)
        .collect();
    let mut setup = Setup::new(if rng.chance(0.9) { 50 } else { 40 }, BIG_BLIND, &stacks);
    if rng.chance(0.2) {
        let ante = (spread(rng, 0.4, 1.5) * BIG_BLIND as f32 / players.max(4) as f32) as Chips;
        setup.seats.iter_mut().for_each(|seat| seat.ante = ante);
    }
    Ok(Table::new(setup)?)
}

/// Plays the first few seats as a loose table would, for the crowded pots that a whole table's tree leaves out.
fn crowd(rng: &mut Rng, table: &mut Table, ranges: &mut StartingRanges) -> Outcome<()> {
    for _ in 0..(2 + rng.below(4)).min(table.seat_count() - 1) {
        let Some(options) = Options::of(table) else { break };
        let choice =
            Choice::ALL[place(rng, &[0.25, 0.55, if table.raises() < 2 { 0.22 } else { 0.05 }])];
        let (seat, Some(action)) = (options.choices.seat, options.action(choice)) else { break };
        if choice != Choice::Fold {
            ranges.narrow(
                seat,
                &StartingRanges::with_strays(table, choice, &[0.0; StartingHand::COUNT]),
            );
        }
        table.act(seat, action)?;
    }
    Ok(())
}

pub fn rows(seed: u64, realisation: &Realisation) -> Outcome<Vec<u8>> {
    let rng = &mut Rng::stream(seed, 2);
    let mut table = table(rng)?;
    let mut arrival = Arrival {
        ranges: StartingRanges::new(&table),
        chances: vec![1.0; table.seat_count()],
        interest: 1.0,
    };
    let is_crowded = table.seat_count() > 3 && rng.chance(0.35);
    if is_crowded {
        crowd(rng, &mut table, &mut arrival.ranges)?;
    }
    let mut root = Node::new(rng, table, if is_crowded { 2 } else { 3 })?;
    for iteration in 0..ITERATIONS {
        Walk { realisation, purpose: Purpose::Learn(iteration) }.values(&mut root, &arrival);
    }
    let mut rows = Vec::new();
    let mut report = |solved: Solved| {
        let interest = solved.interest * if is_crowded { 0.05 } else { 1.0 };
        // A rare decision is written seldom, and a common one once with a greater weight.
        let weight = 6.0 * interest.sqrt();
        if interest > 2e-6 && rng.chance(weight) {
            write(&solved, weight.max(1.0), &mut rows);
        }
    };
    Walk { realisation, purpose: Purpose::Report(&mut report) }.values(&mut root, &arrival);
    Ok(bytes(&rows))
}

fn write(solved: &Solved, weight: f32, rows: &mut Vec<f32>) {
    let Solved { decision, ranges, frequencies, values, .. } = solved;
    let features = Features::of(&decision.table, &decision.options, ranges);
    let places = Choice::ALL
        .map(|choice| decision.branches.iter().position(|branch| branch.choice == choice));
    rows.extend(features.spot);
    rows.extend(places.map(|place| f32::from(u8::from(place.is_some()))));
    rows.extend(features.units);
    rows.push(weight);
    for (hand, held) in StartingHand::all().zip(ranges.of(decision.options.choices.seat)) {
        rows.extend(features.hands[hand.index()]);
        rows.extend(
            places.map(|place| place.map_or(0.0, |place| frequencies[place][hand.index()])),
        );
        rows.extend(places.map(|place| place.map_or(0.0, |place| values[place][hand.index()])));
        rows.push(held * hand.combo_count() as f32);
    }
}
