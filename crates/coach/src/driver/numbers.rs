//! Which decision the stats bar is about, and whether its equity may be seen yet.

use advisor::Situation;

use super::Session;
use crate::classifier::Classification;
use crate::numbers::Numbers;
use crate::progress::{Progress, State};

impl Session {
    /// For the decision at hand. With `equity_waits`, one that calls only for Reliable skills gets its
    /// equity afterwards instead.
    pub fn numbers(&self, progress: &Progress, equity_waits: bool) -> Option<Numbers> {
        let waits = |situation: &Situation| {
            let skills = Classification::of(situation, progress).relevant;
            let mut learners = skills.iter().filter_map(|skill| progress.of(skill));
            equity_waits
                && !skills.is_empty()
                && learners.all(|learner| learner.state() >= State::Reliable)
        };
        match self.situation() {
            Some(now) if waits(now) => Some(Numbers { equity: None, ..Numbers::of(now) }),
            Some(now) => Some(Numbers::of(now)),
            None => self
                .decisions()
                .last()
                .map(|last| &last.situation)
                .filter(|&last| waits(last))
                .map(Numbers::of),
        }
    }
}
