//! Monte Carlo equity.

use super::{Combo, Equities, EquityError, Matchup, Tally};
use crate::cards::CardSet;
use crate::evaluator::{HandValue, evaluate};
use crate::rng::Rng;
use crate::rules::MAX_SEATS;

/// Clashes in a row after which the ranges count as crowded, and are dealt one after another instead.
const CROWDED_AFTER: u32 = 2_000;

type Hands = [CardSet; MAX_SEATS];

impl Matchup {
    pub fn sampled(&self, trials: u64, rng: &mut Rng) -> Result<Equities, EquityError> {
        let wheels: Vec<Wheel> = self.players.iter().map(|combos| Wheel::new(combos)).collect();
        self.run(trials, rng, |rng, hands| deal_together(&wheels, rng, hands)).or_else(|_| {
            self.run(trials, rng, |rng, hands| Some(deal_in_turn(&self.players, rng, hands)))
        })
    }

    /// `deal` fills the hands and gives the deal's weight, or gives up.
    fn run(
        &self,
        trials: u64,
        rng: &mut Rng,
        deal: impl Fn(&mut Rng, &mut Hands) -> Option<f64>,
    ) -> Result<Equities, EquityError> {
        let players = self.players.len();
        let deck: Vec<CardSet> = self.unseen.iter().map(CardSet::of).collect();
        let dealt_board = self.board.set();
        let mut tally = Tally::default();
        let mut hands = [CardSet::EMPTY; MAX_SEATS];
        let mut values = [HandValue::default(); MAX_SEATS];
        let (mut weights, mut squares) = (0.0, 0.0);
        for _ in 0..trials {
            let weight = deal(rng, &mut hands).ok_or(EquityError::TooCrowded)?;
            let held = hands[..players].iter().fold(CardSet::EMPTY, |held, &hand| held | hand);
            let mut board = dealt_board;
            let mut to_come = self.board.cards_to_come();
            while to_come > 0 {
                let card = deck[rng.below(deck.len())];
                if !card.overlaps(held | board) {
                    board |= card;
                    to_come -= 1;
                }
            }
            for (value, &hand) in values.iter_mut().zip(&hands[..players]) {
                *value = evaluate(hand | board);
            }
            tally.add(&values[..players], weight);
            weights += weight;
            squares += weight * weight;
        }
        // Kish's effective sample size, which is `trials` when all weights are equal.
        tally.finish(players, Some((weights * weights / squares).round() as u64))
    }
}

/// Draws from one range in proportion to its weights.
struct Wheel<'a> {
    combos: &'a [Combo],
    running_totals: Vec<f32>,
}

impl<'a> Wheel<'a> {
    fn new(combos: &'a [Combo]) -> Self {
        let mut total = 0.0;
        let running_totals = combos.iter().map(|combo| {
            total += combo.weight;
            total
        });
        Self { combos, running_totals: running_totals.collect() }
    }

    #[inline]
    fn spin(&self, rng: &mut Rng) -> CardSet {
        let last = self.combos.len() - 1;
        if last == 0 {
            return self.combos[0].cards;
        }
        let mark = rng.unit() * self.running_totals[last];
        self.combos[self.running_totals[..last].partition_point(|&total| total <= mark)].cards
    }
}

/// A clash redraws every hand. Redrawing only the later one would favour the earlier range.
fn deal_together(wheels: &[Wheel], rng: &mut Rng, hands: &mut Hands) -> Option<f64> {
    'attempts: for _ in 0..CROWDED_AFTER {
        let mut used = CardSet::EMPTY;
        for (hand, wheel) in hands.iter_mut().zip(wheels) {
            *hand = wheel.spin(rng);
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
        let wheel = Wheel::new(&left);
        let Some(&total) = wheel.running_totals.last() else { return 0.0 };
        *hand = wheel.spin(rng);
        used |= *hand;
        weight *= f64::from(total);
    }
    weight
}
