//! Monte Carlo equity. Every trial is independent of the others.

use super::batch_sampler::BatchSampler;
use super::lanes::LANES;
use super::range_sampler::RangeSampler;
use super::showdowns::Showdowns;
use super::{Combo, Equities, EquityError, Matchup};
use crate::cards::CardSet;
use crate::rng::Rng;
use crate::rules::MAX_SEATS;

/// Clashes in a row after which the ranges count as crowded, and are dealt one after another instead.
const CROWDED_AFTER: u32 = 2_000;

/// Trials. The coach's estimates are shorter, and must stay so: stored hands are graded again from their
/// seed, and sampling in batches would use its numbers in another order.
const WORTH_BATCHING: u64 = 10_000;

type Hands = [CardSet; MAX_SEATS];

impl Matchup {
    pub fn sampled(&self, trials: u64, rng: &mut Rng) -> Result<Equities, EquityError> {
        let together = if trials >= WORTH_BATCHING {
            BatchSampler::new(self).play(trials, rng)
        } else {
            let samplers: Vec<RangeSampler> =
                self.players.iter().map(|combos| RangeSampler::new(combos, combos.len())).collect();
            self.play(trials, rng, |rng, hands| deal_together(&samplers, rng, hands))
        };
        let in_turn =
            |rng: &mut Rng, hands: &mut Hands| Some(deal_in_turn(&self.players, rng, hands));
        let showdowns = together.or_else(|| self.play(trials, rng, in_turn));
        showdowns.ok_or(EquityError::TooCrowded)?.finish(self.players.len())
    }

    /// `deal` fills the hands and gives the deal's weight, or gives up.
    fn play(
        &self,
        trials: u64,
        rng: &mut Rng,
        deal: impl Fn(&mut Rng, &mut Hands) -> Option<f64>,
    ) -> Option<Showdowns> {
        let (deck, mut showdowns) = (self.deck(), Showdowns::default());
        let (mut hands, mut boards) = (Hands::default(), [CardSet::EMPTY; LANES]);
        let mut seats = vec![boards; self.players.len()];
        for done in (0..trials).step_by(LANES) {
            let mut weights = [0.0; LANES];
            for lane in 0..(trials - done).min(LANES as u64) as usize {
                weights[lane] = deal(rng, &mut hands)?;
                let mut held = CardSet::EMPTY;
                for (seat, &hand) in seats.iter_mut().zip(&hands) {
                    seat[lane] = hand;
                    held |= hand;
                }
                boards[lane] =
                    self.board.set() | draw(self.board.cards_to_come(), &deck, held, rng);
            }
            showdowns.add(seats.iter(), &boards, &weights);
        }
        Some(showdowns)
    }
}

#[inline(always)]
fn draw(count: usize, deck: &[CardSet], held: CardSet, rng: &mut Rng) -> CardSet {
    let (mut used, mut left) = (held, count);
    while left > 0 {
        let card = deck[rng.below(deck.len())];
        left -= usize::from(!card.overlaps(used));
        used |= card;
    }
    used - held
}

/// A clash redraws every hand. Redrawing only the later one would favour the earlier range.
#[inline(always)]
fn deal_together(samplers: &[RangeSampler], rng: &mut Rng, hands: &mut Hands) -> Option<f64> {
    'attempts: for _ in 0..CROWDED_AFTER {
        let mut used = CardSet::EMPTY;
        for (hand, sampler) in hands.iter_mut().zip(samplers) {
            *hand = sampler.draw(rng);
            if hand.overlaps(used) {
                continue 'attempts;
            }
            used |= *hand;
        }
        return Some(1.0);
    }
    None
}

/// Deals each range from the cards left, and weighs the deal by how much of each range was left,
/// which cancels the advantage of being dealt first. A dead end weighs nothing.
fn deal_in_turn(players: &[Vec<Combo>], rng: &mut Rng, hands: &mut Hands) -> f64 {
    *hands = [CardSet::EMPTY; MAX_SEATS];
    let mut used = CardSet::EMPTY;
    let mut weight = 1.0;
    for (hand, combos) in hands.iter_mut().zip(players) {
        let left: Vec<Combo> =
            combos.iter().copied().filter(|combo| !combo.cards.overlaps(used)).collect();
        if left.is_empty() {
            return 0.0;
        }
        let sampler = RangeSampler::new(&left, 1);
        *hand = sampler.draw(rng);
        used |= *hand;
        weight *= f64::from(sampler.total);
    }
    weight
}
