//! Which decision the stats bar is about, and which of its figures may be seen yet.

use advisor::Situation;

use super::Session;
use crate::numbers::Numbers;
use crate::progress::Progress;
use crate::reasons::Family;

impl Session {
    /// For the decision at hand, or else the last of this hand. Equity and outs would give an answer away, so they wait until
    /// after a decision that is to count. With `equity_waits` they wait after any.
    pub fn numbers(&self, progress: &Progress, equity_waits: bool) -> Option<Numbers> {
        match self.situation() {
            Some(now) if self.keeps_figures_back(progress, equity_waits) => {
                Some(Numbers { equity: None, outs: None, ..at_the_table(now) })
            }
            Some(now) => Some(at_the_table(now)),
            None => self.decisions().last().map(|last| at_the_table(&last.situation)),
        }
    }

    /// If so, [`Session::reveal_answer`] shows them, and the decision is aided.
    pub fn keeps_figures_back(&self, progress: &Progress, equity_waits: bool) -> bool {
        self.would_spoil(progress)
            || (equity_waits && self.situation().is_some() && !self.is_answer_shown())
    }
}

/// A starting hand goes by its family, and not by its place in a chart.
fn at_the_table(situation: &Situation) -> Numbers {
    let numbers = Numbers::of(situation);
    match situation.preflop() {
        Some(_) => Numbers { hand: Family::name_of(situation.cards.starting_hand()), ..numbers },
        None => numbers,
    }
}
