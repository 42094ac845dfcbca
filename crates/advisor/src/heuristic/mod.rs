//! Advice from charts and a model of one betting round: an estimate, and not a solver's answer.

mod postflop;
mod preflop;

pub use postflop::FOLDS_BELIEVED;

use crate::stage::Stage;
use crate::valuation::{Advisor, Query, Valuation};

#[derive(Clone, Copy, Debug)]
pub struct Heuristic;

impl Advisor for Heuristic {
    fn value(&self, Query { view, stage, ranges, equity, rng }: Query) -> Vec<Valuation> {
        match stage {
            Stage::Preflop(stage) => preflop::value(view, &stage.spot, &stage.chart, equity),
            Stage::Postflop(stage) => postflop::value(view, stage, ranges, equity, rng),
        }
    }
}
