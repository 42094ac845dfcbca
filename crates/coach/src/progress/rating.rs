//! One number for how well the player decides. No card that comes later, and no result, has a part in it.
//!
//! It rests on the share of what was at stake that recent decisions gave up, where the stake is what guessing would have
//! cost. So easy folds count for little, and a fold of a good hand costs all that the hand was worth.

use libm::{log10f, powf, sqrtf};

use super::Weighed;

/// For giving up all that was at stake.
const BASE: f32 = 600.0;
/// The gain from giving up a tenth as much.
const PER_TENFOLD: f32 = 1000.0;
/// Added to the share, so that flawless play has a rating, and the first slip does not halve it.
const FLOOR: f32 = 0.03;
/// In decisions.
const HALF_LIFE: f32 = 400.0;
/// The share that a newcomer is taken to give up, and the stake that this belief is worth.
const PRIOR: (f32, f32) = (0.25, 12.0);
/// Amounts are raised to this power, or one large pot would outweigh a hundred hands.
const DAMPING: f32 = 0.5;
/// How much of its cost counts for a move that is no mistake. The advice is in doubt over the rest.
const WEIGHT_OF_CLOSE: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    decisions: u32,
    /// Sums over the decisions, the older ones fading.
    cost: f32,
    stake: f32,
    /// Cost squared, cost times stake, and stake squared.
    products: [f32; 3],
}

impl Rating {
    pub fn add(&mut self, decision: Weighed) {
        let damped = |hundredths: u32| powf(hundredths as f32 / 100.0, DAMPING);
        let weight = if decision.is_mistake { 1.0 } else { WEIGHT_OF_CLOSE };
        let (cost, stake) = (weight * damped(decision.cost), damped(decision.stake));
        let kept = powf(0.5, 1.0 / HALF_LIFE);
        self.decisions += 1;
        self.cost = kept * self.cost + cost;
        self.stake = kept * self.stake + stake;
        for (sum, product) in
            self.products.iter_mut().zip([cost * cost, cost * stake, stake * stake])
        {
            *sum = kept * kept * *sum + product;
        }
    }

    pub fn decisions(self) -> u32 {
        self.decisions
    }

    pub fn value(self) -> i32 {
        points(self.share()).round() as i32
    }

    /// Half the width of the 95% interval.
    pub fn doubt(self) -> i32 {
        let (share, [costs, both, stakes]) = (self.share(), self.products);
        let scatter = costs - 2.0 * share * both + share * share * stakes;
        let error = 1.96 * sqrtf(scatter.max(0.0) + PRIOR.0 * PRIOR.1) / (self.stake + PRIOR.1);
        ((points((share - error).max(0.0)) - points(share + error)) / 2.0).round() as i32
    }

    fn share(self) -> f32 {
        (self.cost + PRIOR.0 * PRIOR.1) / (self.stake + PRIOR.1)
    }
}

fn points(share: f32) -> f32 {
    (BASE - PER_TENFOLD * log10f((share + FLOOR) / (1.0 + FLOOR))).max(0.0)
}
