use equilibrium::preflop::{Choice, Strategy};
use holdem::cards::COMBOS;
use holdem::{Action, Chips, StartingHand, Table};
use libm::powf;

use super::order::bluff_percentile;
use super::{Order, Ranking, Spot};
use crate::curve::ramp;
use crate::sizing;

/// Aces and kings go on against anything.
pub(super) const NARROWEST: f32 = 0.0095;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A check, when that is free.
    Fold,
    Call,
    Raise,
}

/// What to do with each hand in one spot. Widths are shares of all 1,326 combinations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chart {
    pub order: Order,
    /// A solved chart's own order, which refines `order`.
    pub ranking: Option<Ranking>,
    /// The best hands, which raise.
    pub raise_width: f32,
    /// Hands from the list of bluffs, which also raise. A solved chart counts its bluffs in `raise_width`.
    pub bluff_width: f32,
    /// Hands up to here that do not raise, call.
    pub play_width: f32,
    /// The usual total for a raise, in big blinds.
    pub raise_to: f32,
}

impl Chart {
    /// What sound play does most often with each hand.
    pub fn solved(spot: &Spot, strategy: &Strategy, big_blind: Chips) -> Self {
        let options = strategy.options;
        let (mut moves, mut combos) = ([Move::Fold; StartingHand::COUNT], [0; 4]);
        for hand in StartingHand::all() {
            let choice = strategy.top_choice(hand);
            moves[hand.index()] = match choice {
                Choice::Raise | Choice::AllIn => Move::Raise,
                Choice::Call if spot.choices.to_call > 0 => Move::Call,
                Choice::Call | Choice::Fold => Move::Fold,
            };
            combos[choice as usize] += hand.combo_count();
        }
        let [_, called, raised, shoved] = combos.map(|combos| combos as f32 / COMBOS as f32);
        let order = match options.raise_to {
            None => Order::AllIn,
            Some(_) if spot.is_unraised() => Order::Opening,
            Some(_) => Order::Defending,
        };
        let raise_to = options.raise_to.filter(|_| raised >= shoved).or(options.all_in);
        Self {
            order,
            ranking: Some(Ranking::new(order, &moves)),
            raise_width: raised + shoved,
            bluff_width: 0.0,
            play_width: raised + shoved + if spot.choices.to_call > 0 { called } else { 0.0 },
            raise_to: raise_to.map_or(spot.effective_stack, |to| to as f32 / big_blind as f32),
        }
    }

    /// Narrowed in proportion, or widened by as much, as `styled` differs from `base`.
    pub(crate) fn bent(self, base: &Self, styled: &Self) -> Self {
        let bend = |own: f32, width: fn(&Self) -> f32| match (width(base), width(styled)) {
            (base, styled) if styled < base => (own * styled / base).max(own.min(NARROWEST)),
            (base, styled) => (own + (styled - base)).min(1.0),
        };
        let raise_width = bend(self.raise_width, |chart| chart.raise_width + chart.bluff_width);
        Self {
            raise_width,
            play_width: bend(self.play_width, |chart| chart.play_width).max(raise_width),
            ..self
        }
    }

    /// The share of all combinations that rank above the middle of this hand.
    #[inline]
    pub fn percentile(&self, hand: StartingHand) -> f32 {
        self.ranking.as_ref().map_or_else(|| self.order.percentile(hand), |own| own.playing(hand))
    }

    /// The same, among hands to raise with. Some are better raised than others that are better hands.
    #[inline]
    pub fn raising_percentile(&self, hand: StartingHand) -> f32 {
        self.ranking.as_ref().map_or_else(|| self.order.percentile(hand), |own| own.raising(hand))
    }

    /// Whether it raises although many better hands only call.
    pub fn is_bluff(&self, hand: StartingHand) -> bool {
        let percentile = self.percentile(hand);
        match self.ranking {
            Some(_) => {
                self.raising_percentile(hand) <= self.raise_width
                    && percentile > 1.5 * self.raise_width + 0.02
            }
            None => bluff_percentile(hand) <= self.bluff_width && percentile > self.raise_width,
        }
    }

    pub fn move_for(&self, hand: StartingHand) -> Move {
        match self.percentile(hand) {
            _ if self.raising_percentile(hand) <= self.raise_width || self.is_bluff(hand) => {
                Move::Raise
            }
            percentile if percentile <= self.play_width => Move::Call,
            _ => Move::Fold,
        }
    }

    pub fn action(&self, table: &Table, spot: &Spot, chosen: Move) -> Action {
        match chosen {
            Move::Fold => spot.choices.check_or_fold(),
            Move::Call => spot.choices.check_or_call(),
            Move::Raise => sizing::committed_raise(
                table,
                spot.choices,
                self.raise_to * table.big_blind() as f32,
            ),
        }
    }

    /// How likely each starting hand, by index, is to have played `action`. Real players stray from any
    /// chart, so the edges are soft and no hand is ruled out.
    pub fn likelihoods(
        &self,
        spot: &Spot,
        action: Action,
        big_blind: f32,
    ) -> [f32; StartingHand::COUNT] {
        let within =
            |percentile: f32, width: f32| 1.0 - ramp(percentile, width, 0.3 * width + 0.001);
        let raise_width = match action {
            // An outsized raise is taken for a stronger hand.
            Action::RaiseTo(to) => {
                let size = (to as f32 / big_blind).min(spot.effective_stack.max(self.raise_to));
                (self.raise_width * powf(1.5 * self.raise_to / size, 0.35).min(1.0))
                    .max(2.0 * NARROWEST)
            }
            _ => self.raise_width,
        };
        // Whoever calls has a calling range, even where the chart has none.
        let play_width = self.play_width.max(if spot.is_unraised() {
            raise_width + 0.25
        } else {
            1.5 * raise_width
        });
        let mut likelihoods = [0.0; StartingHand::COUNT];
        for hand in StartingHand::all() {
            let percentile = self.percentile(hand);
            let raises = within(self.raising_percentile(hand), raise_width)
                .max(if self.is_bluff(hand) { 0.8 } else { 0.0 });
            let chance = match action {
                Action::RaiseTo(_) => raises,
                Action::Call => within(percentile, play_width) * (1.0 - 0.85 * raises),
                Action::Check | Action::Fold => 1.0 - 0.9 * raises,
            };
            likelihoods[hand.index()] =
                chance.max(0.04 * raise_width.max(NARROWEST) * (1.1 - percentile));
        }
        likelihoods
    }
}
