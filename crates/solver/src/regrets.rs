//! What has been learned at each decision, for every way that the cards can fall.

use holdem::{Card, CardSet};

use crate::dealing::Dealing;
use crate::tree::{Choice, Round};

/// For one round of betting on one board.
pub(crate) struct Learned {
    /// For each player, a row for each of their actions.
    pub regrets: [Vec<f32>; 2],
    /// The same, of how often it has been taken. In proportion, this is the strategy that converges.
    pub taken: [Vec<f32>; 2],
    /// For each of the round's deals, what follows each card.
    pub deals: Vec<Vec<(Card, Learned)>>,
}

impl Learned {
    pub fn new(round: &Round, board: CardSet, widths: [usize; 2], dealing: Dealing) -> Self {
        let rows = || [0, 1].map(|player| vec![0.0; round.actions[player] * widths[player]]);
        let after = |next: &Round| {
            dealing
                .cards(board)
                .into_iter()
                .map(|card| (card, Self::new(next, board.with(card), widths, dealing)))
                .collect()
        };
        Self {
            regrets: rows(),
            taken: rows(),
            deals: round.deals.iter().map(|(_, next)| after(next)).collect(),
        }
    }

    /// What [`Learned::new`] would take, given how many cards may come on each later street.
    pub fn bytes(round: &Round, cards: &[u64], widths: [usize; 2]) -> u64 {
        let numbers = 2 * (round.actions[0] * widths[0] + round.actions[1] * widths[1]);
        let later: u64 = round
            .deals
            .iter()
            .map(|(_, next)| cards[0] * Self::bytes(next, &cards[1..], widths))
            .sum();
        (numbers * size_of::<f32>() + size_of::<(Card, Self)>()) as u64 + later
    }
}

impl Choice {
    /// Its part of its player's rows.
    pub fn rows(&self, width: usize) -> std::ops::Range<usize> {
        self.earlier_actions * width..(self.earlier_actions + self.actions.len()) * width
    }
}

/// Added to every action's share, so that a hand with no preference takes them all alike. It is far above
/// the numbers that processors are slow on.
const LEAST_SHARE: f32 = 1e-18;

/// An action's share of a hand, before the shares are made to sum to one.
pub(crate) fn share(regret: f32) -> f32 {
    if regret > LEAST_SHARE { regret } else { LEAST_SHARE }
}

/// For each hand, the sum of its actions' shares.
pub(crate) fn sum_shares(rows: &[f32], sums: &mut [f32]) {
    sums.fill(0.0);
    for row in rows.chunks_exact(sums.len()) {
        sums.iter_mut().zip(row).for_each(|(sum, &regret)| *sum += share(regret));
    }
}

/// How much of the past is kept in one iteration.
#[derive(Clone, Copy)]
pub(crate) struct Discounts {
    pub positive: f32,
    pub negative: f32,
    /// Rather than discounting earlier strategies, later ones are given more weight.
    pub strategy_weight: f32,
}

impl Discounts {
    /// With α = 1.5 and β = 0, as in the paper, and γ = 3. Iterations count from 1.
    pub fn at(iteration: u32) -> Self {
        let (now, past) = (iteration as f32, (iteration - 1) as f32);
        let power = past * past.sqrt();
        Self { positive: power / (power + 1.0), negative: 0.5, strategy_weight: now * now * now }
    }
}
