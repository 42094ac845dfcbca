//! Plays one decision in a given style.

use holdem::{Action, Rng, SeatView};

use crate::baseline::Baseline;
use crate::curve::lerp;
use crate::habits::Sizing;
use crate::preflop::Move;
use crate::ranges::{RangeBasis, Ranges};
use crate::style::Style;
use crate::{postflop, preflop, sizing};

/// A way of playing, with the flaws that do not count as mistakes.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub style: Style,
    pub lens: RangeBasis,
    pub sizing: Sizing,
    /// How far a hand is judged against any two cards, from 0 to 1.
    pub blindness: f32,
    /// How much the size of a bet gives away, from 0 to 1.
    pub leak: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub action: Action,
    /// How good the player takes the hand to be, from 0 to 1.
    pub strength: f32,
    pub grounds: Grounds,
}

/// What a decision rested on, before any mistake spoiled it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "it is copied, and there is one for each decision")]
pub enum Grounds {
    /// Before the flop. Its widths do not depend on the cards held.
    Chart(preflop::Chart),
    /// After the flop: the equity that the player reckons on, and how often it takes each action with that.
    Mix {
        equity: f32,
        mix: postflop::Mix,
    },
    Rule(Baseline),
}

impl Approach {
    pub const BASE: Self = Self::flawless(Style::BASE);

    pub const fn flawless(style: Style) -> Self {
        Self { style, lens: RangeBasis::Plain, sizing: Sizing::PLAIN, blindness: 0.0, leak: 0.0 }
    }

    /// `ranges` must have followed the hand up to `view`, whose seat is to act.
    pub fn choose(&self, view: SeatView, ranges: &Ranges, rng: &mut Rng) -> Choice {
        match (preflop::Spot::of(view.table), postflop::Spot::of(view.table)) {
            (Some(spot), _) => self.before_flop(view, &spot, ranges, rng),
            (_, Some(spot)) => self.after_flop(view, &spot, ranges, rng),
            _ => Choice {
                action: Action::Fold,
                strength: 0.0,
                grounds: Grounds::Rule(Baseline::AlwaysFold),
            },
        }
    }

    fn before_flop(
        &self,
        view: SeatView,
        spot: &preflop::Spot,
        ranges: &Ranges,
        rng: &mut Rng,
    ) -> Choice {
        let hand = view.cards.starting_hand();
        let mut chart = ranges.chart(spot, &self.style, self.lens);
        let chosen = chart.move_for(hand);
        if chosen == Move::Raise && spot.is_unraised() && chart.raise_to < spot.effective_stack {
            let among_raises = 1.0 - (hand.percentile() / chart.raise_width).min(1.0);
            chart.raise_to *= self.sizing.open * self.sizing.factor(among_raises, self.leak, rng);
        }
        Choice {
            action: chart.action(view.table, spot, chosen),
            strength: 1.0 - hand.percentile(),
            grounds: Grounds::Chart(chart),
        }
    }

    fn after_flop(
        &self,
        view: SeatView,
        spot: &postflop::Spot,
        ranges: &Ranges,
        rng: &mut Rng,
    ) -> Choice {
        let size = spot.usual_size() * self.style.size;
        let (equity, outs) =
            (ranges.equity(spot, view.cards, self.lens), ranges.draw_outs(view.cards));
        let strength = if self.blindness > 0.0 {
            lerp(equity, ranges.naive_equity(spot, view.cards), self.blindness)
        } else {
            equity
        };
        let mix = ranges
            .policy(spot, &self.style, size.min(spot.stack_to_pot), self.lens)
            .mix(strength, outs);
        let action = match rng.unit() {
            roll if roll < mix.raise => sizing::pot_raise(
                view.table,
                spot.choices,
                self.sizing.bet(size, strength, self.leak, rng),
            ),
            roll if roll < mix.raise + mix.fold => spot.choices.check_or_fold(),
            _ => spot.choices.check_or_call(),
        };
        Choice { action, strength, grounds: Grounds::Mix { equity: strength, mix } }
    }
}
