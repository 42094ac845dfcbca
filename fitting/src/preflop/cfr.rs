//! Discounted counterfactual regret minimisation for a whole table. With more than two players it has no guarantee,
//! but in practice it settles.
//!
//! A value is what a hand takes from the pot, less what it puts in from here, in big blinds. Each player's cards are
//! taken to block each other player's, but not two others' at once.

use equilibrium::preflop::{ByHand, Choice, StartingRanges};
use holdem::{Action, StartingHand};

use super::payoffs::{Realisation, mean};
use super::tree::{Branch, Decision, Node};

const COUNT: usize = StartingHand::COUNT;
/// A decision of this interest is visited in every iteration, and one of a quarter of it in every other.
const FULL_INTEREST: f32 = 0.01;
const MOST_SKIPPED: u32 = 32;

/// A decision once solved, with the frequencies and values of its branches.
pub struct Solved<'a> {
    pub decision: &'a Decision,
    pub ranges: &'a StartingRanges,
    pub interest: f32,
    pub frequencies: &'a [ByHand],
    pub values: &'a [ByHand],
}

pub enum Purpose<'a> {
    /// In this iteration, counted from 0.
    Learn(u32),
    Report(&'a mut dyn FnMut(Solved)),
}

pub struct Walk<'a> {
    pub realisation: &'a Realisation,
    pub purpose: Purpose<'a>,
}

#[derive(Clone)]
pub struct Arrival {
    pub ranges: StartingRanges,
    /// By seat, the chance of their own actions so far.
    pub chances: Vec<f32>,
    /// The chance of the line, counting the plays that only people make as often as people make them.
    pub interest: f32,
}

fn strategy(branches: &[Branch], basis: fn(&Branch) -> &ByHand) -> Vec<ByHand> {
    let share = |branch: &Branch| {
        if branch.is_played { basis(branch).map(|share| share.max(1e-20)) } else { [0.0; COUNT] }
    };
    let mut shares: Vec<ByHand> = branches.iter().map(share).collect();
    let mut totals = [0.0; COUNT];
    shares.iter().for_each(|shares| {
        totals.iter_mut().zip(shares).for_each(|(total, share)| *total += share)
    });
    shares.iter_mut().for_each(|shares| {
        shares.iter_mut().zip(&totals).for_each(|(share, total)| *share /= total)
    });
    shares
}

impl Walk<'_> {
    /// By seat.
    pub fn values(&mut self, node: &mut Node, arrival: &Arrival) -> Vec<ByHand> {
        let decision = match node {
            Node::Decision(decision) => decision,
            Node::Ending(ending) => {
                let mut values = vec![[0.0; COUNT]; arrival.chances.len()];
                ending.pay(&arrival.ranges, self.realisation, &mut values);
                return values;
            }
        };
        let every = ((FULL_INTEREST / arrival.interest).sqrt().min(MOST_SKIPPED as f32) as u32)
            .next_power_of_two();
        if !matches!(self.purpose, Purpose::Learn(iteration) if iteration % every != 0) {
            decision.values = self.visit(decision, arrival, every);
        }
        decision.values.clone()
    }

    fn visit(&mut self, decision: &mut Decision, arrival: &Arrival, every: u32) -> Vec<ByHand> {
        let is_learning = matches!(self.purpose, Purpose::Learn(_));
        let frequencies = strategy(
            &decision.branches,
            if is_learning { |branch| &branch.regrets } else { |branch| &branch.taken },
        );
        let (table, seat) = (&decision.table, decision.options.choices.seat);
        let held = arrival.ranges.of(seat);
        let mut values = vec![[0.0; COUNT]; table.seat_count()];
        let mut own = vec![[0.0; COUNT]; frequencies.len()];
        // For each hand of anyone else, the chance of the branches so far. The first branch gets what is left.
        let mut counted = [0.0; COUNT];
        for (place, branch) in decision.branches.iter_mut().enumerate().rev() {
            let mut next = arrival.clone();
            let taken = match branch.choice {
                Choice::Fold => frequencies[place],
                choice => StartingRanges::with_strays(table, choice, &frequencies[place]),
            };
            let chance = mean(held, &taken).max(1e-6);
            next.chances[seat.index()] *= chance;
            next.interest *= chance.max(if branch.choice == Choice::AllIn { 0.004 } else { 0.04 });
            if branch.choice != Choice::Fold {
                next.ranges.narrow(seat, &taken);
            }
            let chances: ByHand = if place == 0 {
                counted.map(|counted: f32| (1.0 - counted).max(0.0))
            } else {
                let (before, after) =
                    (&arrival.ranges.against(seat).met, &next.ranges.against(seat).met);
                // Each range is scaled to a top of 1, which is undone here.
                let top =
                    held.iter().zip(&taken).map(|(held, taken)| held * taken).fold(0.0, f32::max);
                std::array::from_fn(|hand| top * after[hand] / before[hand])
            };
            counted.iter_mut().zip(&chances).for_each(|(counted, chance)| *counted += chance);

            let after = self.values(&mut branch.next, &next);
            for other in table.opponents_of(seat).map(|other| other.index()) {
                values[other]
                    .iter_mut()
                    .zip(&after[other])
                    .zip(&chances)
                    .for_each(|((value, after), chance)| *value += chance * after);
            }
            let paid = match decision.options.action(branch.choice) {
                Some(Action::RaiseTo(to)) => to - table.player(seat).bet,
                Some(Action::Call) => decision.options.choices.to_call,
                _ => 0,
            };
            own[place] =
                after[seat.index()].map(|value| value - paid as f32 / table.big_blind() as f32);
            values[seat.index()]
                .iter_mut()
                .zip(&own[place])
                .zip(&frequencies[place])
                .for_each(|((value, own), frequency)| *value += frequency * own);
        }

        match &mut self.purpose {
            Purpose::Report(report) => report(Solved {
                decision,
                ranges: &arrival.ranges,
                interest: arrival.interest,
                frequencies: &frequencies,
                values: &own,
            }),
            Purpose::Learn(_) => {
                let others: f32 = arrival
                    .chances
                    .iter()
                    .enumerate()
                    .filter(|&(other, _)| other != seat.index())
                    .map(|(_, chance)| chance)
                    .product();
                decision.learn(
                    &frequencies,
                    &own,
                    &values[seat.index()],
                    every as f32 * others,
                    held.map(|held| held * arrival.chances[seat.index()]),
                );
            }
        }
        values
    }
}

impl Decision {
    fn learn(
        &mut self,
        frequencies: &[ByHand],
        by_branch: &[ByHand],
        values: &ByHand,
        weight: f32,
        reach: ByHand,
    ) {
        let power = (self.visits as f32).powf(1.5);
        self.visits += 1;
        let (kept, lateness) = (power / (power + 1.0), (self.visits as f32).powi(3));
        for ((branch, frequencies), own) in self.branches.iter_mut().zip(frequencies).zip(by_branch)
        {
            for ((regret, own), value) in branch.regrets.iter_mut().zip(own).zip(values) {
                *regret = *regret * if *regret > 0.0 { kept } else { 0.5 } + weight * (own - value);
            }
            // A hand that never comes here still has its strategy averaged.
            let weighed = frequencies
                .iter()
                .zip(&reach)
                .map(|(frequency, reach)| lateness * frequency * reach.max(1e-4));
            branch.taken.iter_mut().zip(weighed).for_each(|(taken, weighed)| *taken += weighed);
        }
    }
}
