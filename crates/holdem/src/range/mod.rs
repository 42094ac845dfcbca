//! The hands that a player might hold, each with a weight.

mod notation;

use crate::Rng;
use crate::cards::{COMBOS, Card, CardSet, HoleCards, StartingHand};

pub use notation::RangeError;

/// A weight from 0 to 1 for each of the 1,326 combinations, by [`HoleCards::index`].
#[derive(Clone, Debug, PartialEq)]
pub struct Range(Box<[f32; COMBOS]>);

impl Range {
    pub fn empty() -> Self {
        Self(Box::new([0.0; COMBOS]))
    }

    pub fn any() -> Self {
        Self(Box::new([1.0; COMBOS]))
    }

    pub fn only(cards: HoleCards) -> Self {
        let mut range = Self::empty();
        range.set(cards, 1.0);
        range
    }

    /// A hand that has the cards of `own` and none of `used`: by weight, or any such if the range has none.
    pub fn draw(&self, own: CardSet, used: CardSet, rng: &mut Rng) -> Option<HoleCards> {
        let mut by_weight = |range: &Self| {
            let possible = || {
                range.combos().filter(|(cards, _)| {
                    !cards.set().overlaps(used) && (own - cards.set()).is_empty()
                })
            };
            let mut left = rng.unit() * possible().map(|(_, weight)| weight).sum::<f32>();
            let reached = possible().find(|&(_, weight)| {
                left -= weight;
                left < 0.0
            });
            reached.or_else(|| possible().last()).map(|(cards, _)| cards)
        };
        by_weight(self).or_else(|| by_weight(&Self::any()))
    }

    pub fn weights(&self) -> &[f32; COMBOS] {
        &self.0
    }

    pub fn weight(&self, cards: HoleCards) -> f32 {
        self.0[cards.index()]
    }

    pub fn set(&mut self, cards: HoleCards, weight: f32) {
        self.0[cards.index()] = weight.clamp(0.0, 1.0);
    }

    /// The weighted number of combinations.
    pub fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    /// The combinations of any weight.
    pub fn combos(&self) -> impl Iterator<Item = (HoleCards, f32)> + '_ {
        HoleCards::all()
            .iter()
            .copied()
            .zip(self.0.iter().copied())
            .filter(|&(_, weight)| weight > 0.0)
    }

    /// Multiplies each weight by the chance, from 0 to 1, of some evidence given that combination's index.
    pub fn narrow(&mut self, mut likelihood: impl FnMut(usize) -> f32) {
        for (index, weight) in self.0.iter_mut().enumerate() {
            *weight *= likelihood(index);
        }
    }

    /// Rescales so that the likeliest combination has weight 1.
    pub fn normalize(&mut self) {
        let likeliest = self.0.iter().copied().fold(0.0, f32::max);
        if likeliest > 0.0 {
            self.0.iter_mut().for_each(|weight| *weight /= likeliest);
        }
    }

    /// Takes out every combination that uses one of these cards.
    pub fn remove(&mut self, dead: CardSet) {
        for card in dead.iter() {
            for cards in Card::all().filter_map(|other| HoleCards::new(card, other).ok()) {
                self.0[cards.index()] = 0.0;
            }
        }
    }

    pub fn without(mut self, dead: CardSet) -> Self {
        self.remove(dead);
        self
    }

    /// The mean weight of each starting hand's combinations that avoid `dead`, by grid index.
    pub fn grid(&self, dead: CardSet) -> [f32; StartingHand::COUNT] {
        let mut cells = [(0.0, 0.0); StartingHand::COUNT];
        for &cards in HoleCards::all().iter().filter(|cards| !cards.set().overlaps(dead)) {
            let (weight, count) = &mut cells[cards.starting_hand().index()];
            *weight += self.weight(cards);
            *count += 1.0;
        }
        cells.map(|(weight, count): (f32, f32)| weight / count.max(1.0))
    }
}
