//! Advice from the solved tables and the fitted model, bent by reads.

mod postflop;
mod preflop;

use holdem::Action;

use crate::stage::Stage;
use crate::valuation::{Advisor, Query, Valuation};

/// A move that a solver makes this often is never a mistake.
const OFTEN: f32 = 0.15;

#[derive(Clone, Copy, Debug)]
pub struct Solved;

impl Advisor for Solved {
    fn value(&self, query: Query) -> Vec<Valuation> {
        let valued = match query.stage {
            Stage::Preflop(stage) => preflop::value(query, stage),
            Stage::Postflop(stage) => postflop::value(query, stage),
        };
        valued.unwrap_or_default()
    }
}

/// What a model says of one action, in big blinds.
struct Estimate {
    action: Action,
    frequency: f32,
    regret: f32,
    /// How far `regret` may be out.
    error: f32,
}

impl Estimate {
    fn is_sound(&self, top: &Self) -> bool {
        self.margin(top) <= self.error
    }

    /// What it gives up against `top`. A model picks the top move better than it values it, so every other move is put
    /// at least a little behind, and the rarer the further.
    fn margin(&self, top: &Self) -> f32 {
        let least = 0.05 * self.error * (2.0 - self.frequency);
        let most = if self.frequency >= OFTEN { 0.9 * self.error } else { f32::INFINITY };
        if self.action == top.action {
            0.0
        } else {
            (self.regret - top.regret).max(least).min(most)
        }
    }
}
