//! Each player's share of the pot if the remaining cards were dealt with no more betting.
//!
//! A deal weighs the product of its hands' weights, deals that use a card twice do not count, and a
//! tie among k players gives each 1/k.

mod batch_sampler;
mod coexistence;
mod exact;
mod lanes;
mod range_sampler;
mod sampled;
mod showdowns;

use crate::cards::{Board, Card, CardSet};

use crate::range::Range;
use crate::rng::Rng;
use crate::rules::MAX_SEATS;

/// Exact enumeration is refused beyond this many showdowns, a few minutes' work.
pub const MAX_EXACT_SHOWDOWNS: f64 = 2e10;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EquityError {
    #[error("equity needs 2 to {MAX_SEATS} players, not {0}")]
    PlayerCount(usize),
    #[error("{0} appears twice")]
    Duplicate(Card),
    #[error("player {} has no hand left once the known cards are taken out", .0 + 1)]
    NoHandLeft(usize),
    #[error("these ranges cannot be dealt together: every deal would use a card twice")]
    CannotCoexist,
    #[error("these ranges share so many cards that no deal without a repeated card was found")]
    TooCrowded,
    #[error(
        "an exact answer needs about {0:.0e} showdowns, over the limit of {MAX_EXACT_SHOWDOWNS:.0e}; sample instead"
    )]
    TooLargeForExact(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Equities {
    /// In the order of the ranges, summing to 1.
    pub shares: Vec<f64>,
    /// How many independent deals a sample is worth; absent when exact.
    pub trials: Option<u64>,
}

impl Equities {
    pub fn is_exact(&self) -> bool {
        self.trials.is_none()
    }

    /// Slightly high when ties are common, and 0 when exact.
    pub fn standard_error(&self, player: usize) -> f64 {
        let share = self.shares[player];
        self.trials.map_or(0.0, |trials| (share * (1.0 - share) / trials as f64).sqrt())
    }
}

#[derive(Clone, Copy)]
struct Combo {
    cards: CardSet,
    weight: f32,
}

/// Ranges on a board, checked to allow at least one deal.
pub struct Matchup {
    players: Vec<Vec<Combo>>,
    board: Board,
    /// Neither on the board nor in a hand that is certain.
    unseen: CardSet,
}

impl Matchup {
    pub fn new(ranges: &[&Range], board: Board) -> Result<Self, EquityError> {
        if !(2..=MAX_SEATS).contains(&ranges.len()) {
            return Err(EquityError::PlayerCount(ranges.len()));
        }
        let combos = |range: &&Range| {
            range.combos().map(|(cards, weight)| Combo { cards: cards.set(), weight }).collect()
        };
        let mut players: Vec<Vec<Combo>> = ranges.iter().map(combos).collect();
        let mut known = board.set();
        for combos in &players {
            if let [certain] = combos[..] {
                if let Some(card) = (known & certain.cards).iter().next() {
                    return Err(EquityError::Duplicate(card));
                }
                known |= certain.cards;
            }
        }
        for (player, combos) in
            players.iter_mut().enumerate().filter(|(_, combos)| combos.len() != 1)
        {
            combos.retain(|combo| !combo.cards.overlaps(known));
            if combos.is_empty() {
                return Err(EquityError::NoHandLeft(player));
            }
        }
        coexistence::check(&players)?;
        Ok(Self { players, board, unseen: CardSet::DECK - known })
    }

    fn deck(&self) -> Vec<CardSet> {
        self.unseen.iter().map(CardSet::of).collect()
    }

    /// Exact if that takes at most `quick` showdowns, otherwise sampled.
    pub fn estimate(
        &self,
        quick: f64,
        trials: u64,
        rng: &mut Rng,
    ) -> Result<Equities, EquityError> {
        if self.is_exact_within(quick) { self.exact() } else { self.sampled(trials, rng) }
    }
}

/// Each player's weighted pot shares so far.
#[derive(Default)]
struct Tally([f64; MAX_SEATS]);

impl Tally {
    /// `winners` has a bit for each player.
    fn share(&mut self, mut winners: u16, weight: f64) {
        let share = weight / f64::from(winners.count_ones());
        while winners != 0 {
            self.0[winners.trailing_zeros() as usize] += share;
            winners &= winners - 1;
        }
    }

    fn finish(self, players: usize, trials: Option<u64>) -> Result<Equities, EquityError> {
        let total: f64 = self.0.iter().sum();
        if total <= 0.0 {
            return Err(EquityError::TooCrowded);
        }
        Ok(Equities {
            shares: self.0[..players].iter().map(|share| share / total).collect(),
            trials,
        })
    }
}
