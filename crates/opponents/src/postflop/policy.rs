use holdem::{Range, Street};
use libm::{logf, powf};

use super::{ByCombo, Initiative, Price, Spot};
use crate::curve::{lerp, ramp};
use crate::style::Style;

/// The chances of each kind of action. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    pub fold: f32,
    /// Or check.
    pub call: f32,
    /// Or bet.
    pub raise: f32,
}

/// What a player does in one spot with a hand of any equity.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    value_bar: f32,
    /// Under 1 where strong hands sometimes trap.
    value_rate: f32,
    /// Equity under which a hand has nothing to lose by bluffing.
    air_bar: f32,
    air_appeal: f32,
    /// Turns a hand's appeal as a bluff into its chance of bluffing.
    bluff_rate: f32,
    /// The chance of betting any hand at all.
    any_hand_rate: f32,
    /// Scales every bet and raise.
    aggression: f32,
    defence: Option<Defence>,
}

#[derive(Clone, Copy, Debug)]
struct Defence {
    /// The part of its equity that a hand keeps, given the bets still to come.
    realized: f32,
    /// Implied odds, in equity for each out to a straight or flush.
    per_out: f32,
    bar: f32,
}

impl Defence {
    #[inline]
    fn worth(&self, equity: f32, outs: f32) -> f32 {
        equity * self.realized + outs * self.per_out
    }
}

/// A player's own range, with each combination's equity and outs.
type Holdings<'a> = (&'a Range, &'a ByCombo, &'a ByCombo);

fn each_holding<'a>(
    (range, equities, outs): Holdings<'a>,
) -> impl Iterator<Item = (f32, f32, f32)> + 'a {
    range
        .weights()
        .iter()
        .zip(equities.iter())
        .zip(outs.iter())
        .map(|((&weight, &equity), &outs)| (weight, equity, outs))
}

impl Policy {
    /// `size` is the bet or raise in mind, as a fraction of the pot.
    pub fn new(spot: &Spot, style: &Style, size: f32, holdings: Holdings) -> Self {
        let size = size.clamp(0.1, 5.0);
        let crowd = powf(spot.opponents as f32, 0.6);
        let for_size = (0.07 * logf(size / 0.6)).clamp(-0.06, 0.15);
        let is_river = spot.street == Street::River;
        let bluffing = if spot.street == Street::Flop { style.bluff } else { style.late_bluff };
        // On the river, this many bluffs for each value bet leave a caller indifferent. Earlier streets
        // afford more, since those bluffs can still win.
        let balanced = size / (1.0 + size) * spot.by_street([2.4, 1.55, 1.0])
            / powf(spot.opponents as f32, 1.2);
        let (value_bar, value_rate, air_appeal, bluffs_per_value) = match spot.price {
            None => {
                let rate = if is_river && spot.in_position { 1.0 } else { 0.88 };
                let bar = spot.by_street([0.62, 0.66, 0.70]) + style.value_bar;
                (bar, rate, if is_river { 1.0 } else { 0.4 }, balanced * bluffing)
            }
            Some(price) => {
                let short =
                    0.12 * (1.0 - spot.stack_to_pot).max(0.0) * spot.by_street([1.0, 0.7, 0.0]);
                let bar = spot.by_street([0.79, 0.82, 0.85]) + style.raise_bar - short;
                let bluffs = balanced * style.bluff_raise * if price.is_raise { 0.25 } else { 0.6 };
                (bar, spot.by_street([0.7, 0.8, 1.0]), if is_river { 0.3 } else { 0.04 }, bluffs)
            }
        };
        let any_hand_rate = match (spot.price, spot.street, spot.initiative) {
            (None, Street::Flop, Initiative::Mine) => style.continuation * (0.5 / size).min(1.2),
            (None, Street::Turn, Initiative::Ceded) => style.stab,
            _ => 0.0,
        };
        let mut policy = Self {
            value_bar: powf((value_bar + for_size).min(0.95), crowd),
            value_rate,
            air_bar: powf(spot.by_street([0.36, 0.28, 0.2]), crowd),
            air_appeal,
            bluff_rate: 0.0,
            any_hand_rate: any_hand_rate / (crowd * crowd * crowd),
            aggression: match (spot.choices.raise, spot.price, spot.initiative) {
                (None, ..) => 0.0,
                (_, None, Initiative::Behind) => style.lead,
                _ => 1.0,
            },
            defence: spot.price.map(|price| Self::defence(spot, style, price, holdings)),
        };
        let (value, appeal) =
            each_holding(holdings).fold((0.0, 1e-6), |(value, appeal), (weight, equity, outs)| {
                (
                    value + weight * policy.value(equity),
                    appeal + weight * policy.bluff_appeal(equity, outs),
                )
            });
        policy.bluff_rate = bluffs_per_value * value / appeal;
        policy
    }

    /// The bar lies between the price and the hand that marks the minimum defence: the share of the
    /// player's range that must go on if a bluff with any two cards is not to profit.
    fn defence(spot: &Spot, style: &Style, price: Price, holdings: Holdings) -> Defence {
        const BINS: usize = 100;
        let play_left = spot.stack_to_pot.min(1.0) * spot.by_street([1.0, 0.9, 0.0]);
        let mut defence = Defence {
            realized: 1.0 - play_left * if spot.in_position { 0.12 } else { 0.22 },
            per_out: 0.005 * style.chase * play_left,
            bar: 0.0,
        };
        let mut weights = [0.0; BINS];
        for (weight, equity, outs) in each_holding(holdings) {
            weights[((defence.worth(equity, outs) * BINS as f32) as usize).min(BINS - 1)] += weight;
        }
        let may_fold =
            powf(price.pot_fraction / (1.0 + price.pot_fraction), 1.0 / spot.opponents as f32);
        let mut left_to_fold = may_fold * weights.iter().sum::<f32>();
        let folding = weights.iter().take_while(|&&weight| {
            left_to_fold -= weight;
            left_to_fold > 0.0
        });
        let by_frequency = (folding.count() as f32 + 0.5) / BINS as f32;
        let by_price = price.needed_equity + 0.02 * price.yet_to_answer as f32;
        let bar = lerp(by_price, by_frequency, 0.4).clamp(by_price - 0.05, by_price + 0.04);
        let floats = if spot.in_position && spot.opponents == 1 && !price.is_raise {
            style.float
        } else {
            0.0
        };
        let bent = if spot.street == Street::Flop {
            style.call_bar * (1.0 - floats)
        } else {
            style.late_call_bar
        };
        // Even the most timid player calls with a hand that is well ahead.
        defence.bar = (bar * bent).min(bar.max(0.62));
        defence
    }

    #[inline]
    fn value(&self, equity: f32) -> f32 {
        ramp(equity, self.value_bar, 0.045)
    }

    /// Draws make the best bluffs, then hands that cannot win a showdown.
    #[inline]
    fn bluff_appeal(&self, equity: f32, outs: f32) -> f32 {
        let air = self.air_appeal * (1.0 - ramp(equity, self.air_bar, 0.06));
        (air + outs * outs * (1.0 / 64.0) + outs * 0.03).min(1.0) * (1.0 - self.value(equity))
    }

    #[inline]
    pub fn mix(&self, equity: f32, outs: f32) -> Mix {
        let reasoned = self.value(equity) * self.value_rate
            + (self.bluff_rate * self.bluff_appeal(equity, outs)).min(0.85);
        let raise = self.aggression * lerp(reasoned.min(1.0), 1.0, self.any_hand_rate.min(1.0));
        let goes_on = self
            .defence
            .map_or(1.0, |defence| ramp(defence.worth(equity, outs), defence.bar, 0.025));
        Mix { fold: (1.0 - raise) * (1.0 - goes_on), call: (1.0 - raise) * goes_on, raise }
    }
}
