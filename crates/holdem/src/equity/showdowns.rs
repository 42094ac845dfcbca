//! Adds up sampled deals, a lane each.

use std::array;

use super::lanes::{Boards, Cards, LANES};
use super::{Equities, EquityError, Tally};
use crate::cards::CardSet;
use crate::rules::MAX_SEATS;

/// Each lane keeps totals of its own, since a running sum cannot be added a vector at a time.
#[derive(Default)]
pub(super) struct Showdowns {
    values: [[i32; LANES]; MAX_SEATS],
    shares: [[f64; LANES]; MAX_SEATS],
    weights: [f64; LANES],
    squares: [f64; LANES],
}

impl Showdowns {
    /// `hands` has a row for each player. A lane of no weight may hold any cards.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn add<'a>(
        &mut self,
        hands: impl ExactSizeIterator<Item = &'a [CardSet; LANES]>,
        boards: &[CardSet; LANES],
        weights: &[f64; LANES],
    ) {
        let (values, boards) = (&mut self.values[..hands.len()], Boards::new(&Cards::of(boards)));
        let (mut best, mut winners) = ([0; LANES], [0; LANES]);
        for (row, hands) in values.iter_mut().zip(hands) {
            *row = boards.rank(&Cards::of(hands));
            best = array::from_fn(|lane| best[lane].max(row[lane]));
        }
        for row in &*values {
            winners = array::from_fn(|lane| winners[lane] + i32::from(row[lane] == best[lane]));
        }
        let share: [f64; LANES] = array::from_fn(|lane| weights[lane] / f64::from(winners[lane]));
        for (shares, row) in self.shares.iter_mut().zip(&*values) {
            for lane in 0..LANES {
                let mask = u64::from(row[lane] == best[lane]).wrapping_neg();
                shares[lane] += f64::from_bits(share[lane].to_bits() & mask);
            }
        }
        for (lane, weight) in weights.iter().enumerate() {
            self.weights[lane] += weight;
            self.squares[lane] += weight * weight;
        }
    }

    pub fn finish(self, players: usize) -> Result<Equities, EquityError> {
        let sum = |lanes: [f64; LANES]| lanes.iter().sum::<f64>();
        // Kish's effective sample size, which is the number of trials when all weights are equal.
        let trials = sum(self.weights) * sum(self.weights) / sum(self.squares);
        Tally(self.shares.map(sum)).finish(players, Some(trials.round() as u64))
    }
}
