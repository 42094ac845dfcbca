//! What each hand takes from the pot once the betting before the flop is over.

use equilibrium::preflop::{ByHand, StartingRanges, crowded_equity};
use holdem::{Chips, Seat, StartingHand, Table};
use serde::Deserialize;

const COUNT: usize = StartingHand::COUNT;
/// The share of a pot, and the most big blinds, that are lost by playing it out. Real games are raked, and a learner
/// plays a flop worse than a solver does, so a call that only breaks even for a solver is not one to teach.
const FRICTION: (f32, f32) = (0.05, 2.0);

/// How a hand's share of a heads-up pot differs from its equity, at each of several depths.
#[derive(Deserialize)]
pub struct Realisation(Vec<Depth>);

#[derive(Deserialize)]
struct Depth {
    stack_to_pot: f32,
    /// For acting last. Acting first costs as much.
    position: f32,
    /// For each point by which its range's equity is over the opponent's: a strong range lets its weak hands bluff.
    range_lead: f32,
    /// For each point by which its equity is over the opponent's.
    lead: f32,
    /// By starting hand. The mean of the opponent's range counts against it.
    playability: Vec<f32>,
}

impl Realisation {
    /// The two depths on either side, each with its part. Under the first it fades to nothing.
    fn around(&self, stack_to_pot: f32) -> [(&Depth, f32); 2] {
        let above = self
            .0
            .partition_point(|depth| depth.stack_to_pot < stack_to_pot)
            .clamp(1, self.0.len() - 1);
        let (low, high) = (&self.0[above - 1], &self.0[above]);
        let along = ((stack_to_pot / low.stack_to_pot).ln()
            / (high.stack_to_pot / low.stack_to_pot).ln())
        .clamp(0.0, 1.0);
        [(low, (1.0 - along) * (stack_to_pot / low.stack_to_pot).min(1.0)), (high, along)]
    }
}

/// Amounts are in big blinds.
pub struct Ending {
    pot: f32,
    /// The main pot and each side pot, with those who can win it.
    pots: Vec<(f32, Vec<Seat>)>,
    /// Those who have chips left, and how many.
    stacks: Vec<(Seat, f32)>,
}

impl Ending {
    pub fn of(table: &Table) -> Self {
        let blinds = |chips: Chips| chips as f32 / table.big_blind() as f32;
        let mut levels: Vec<Chips> =
            table.live_seats().map(|seat| table.player(seat).committed).collect();
        levels.sort_unstable();
        levels.dedup();
        let up_to = |level: Chips| {
            table
                .seats()
                .map(|seat| table.player(seat).committed.min(level) + table.player(seat).dead)
                .sum::<Chips>()
        };
        let mut pots = Vec::new();
        let mut counted = 0;
        for level in levels {
            pots.push((
                blinds(up_to(level) - counted),
                table.live_seats().filter(|&seat| table.player(seat).committed >= level).collect(),
            ));
            counted = up_to(level);
        }
        if let Some((seat, chips)) = table.returned() {
            pots.push((blinds(chips), vec![seat]));
        }
        let with_chips = table.live_seats().filter(|&seat| table.player(seat).can_bet());
        Self {
            pot: blinds(table.pot()),
            pots,
            stacks: with_chips.map(|seat| (seat, blinds(table.player(seat).stack))).collect(),
        }
    }

    /// Sets the row of each seat that is still in.
    pub fn pay(&self, ranges: &StartingRanges, realisation: &Realisation, values: &mut [ByHand]) {
        for (amount, seats) in &self.pots {
            for &seat in seats {
                let equities: Vec<&ByHand> = seats
                    .iter()
                    .filter(|&&other| other != seat)
                    .map(|&other| &ranges.against(other).equity)
                    .collect();
                for (hand, value) in values[seat.index()].iter_mut().enumerate() {
                    *value += amount * crowded_equity(equities.iter().map(|equity| equity[hand]));
                }
            }
        }
        // With more opponents, each pair plays for less of the pot: the stakes of a heads-up pot are shared out.
        let players = self.stacks.len() as f32;
        let at_stake = self.pot * 2.0 / players / (players - 1.0).max(1.0).powf(0.6);
        let kept = 1.0 - FRICTION.0.min(FRICTION.1 / self.pot);
        for &(seat, stack) in self.stacks.iter().filter(|_| players > 1.0) {
            let mut bonus = [0.0; COUNT];
            for &(other, theirs) in self.stacks.iter().filter(|&&(other, _)| other != seat) {
                let equity = &ranges.against(other).equity;
                let range_lead = 2.0 * mean(ranges.of(seat), equity) - 1.0;
                for (depth, part) in realisation.around(stack.min(theirs) / self.pot) {
                    let fixed = if seat > other { depth.position } else { -depth.position }
                        + depth.range_lead * range_lead
                        - mean(ranges.of(other), &depth.playability);
                    for ((bonus, equity), playability) in
                        bonus.iter_mut().zip(equity).zip(&depth.playability)
                    {
                        *bonus += part * (fixed + playability + depth.lead * (2.0 * equity - 1.0));
                    }
                }
            }
            // Even a hand that only ever checks and folds wins something.
            values[seat.index()].iter_mut().zip(bonus).for_each(|(value, bonus)| {
                *value = kept * (*value + at_stake * bonus).max(0.25 * *value)
            });
        }
    }
}

/// Over the combinations of a range.
pub fn mean(weights: &ByHand, numbers: &[f32]) -> f32 {
    static COMBOS: std::sync::LazyLock<Vec<f32>> = std::sync::LazyLock::new(|| {
        StartingHand::all().map(|hand| hand.combo_count() as f32).collect()
    });
    let weighed = weights.iter().zip(COMBOS.iter()).map(|(weight, combos)| weight * combos);
    let (total, sum) = weighed
        .zip(numbers)
        .fold((0.0, 0.0), |(total, sum), (weight, number)| (total + weight, sum + weight * number));
    sum / total
}
