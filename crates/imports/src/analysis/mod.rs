//! The part of the report that can be filtered: what costs most, stats against sound play, and graphs. All of it is
//! worked out afresh from a [`Ledger`], which keeps a few dozen bytes of each hand.

mod filter;
mod findings;
mod habit;
mod ledger;
mod results;
mod stat;

use serde::{Deserialize, Serialize};

pub use filter::{Choices, Filter};
pub use findings::{Example, Finding, StatLine};
pub use habit::Habit;
pub use ledger::{Ledger, PotType};
pub use results::{Cash, Curves, Results, Takings};
pub use stat::{Side, Stat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The costliest first, and three at most.
    pub findings: Vec<Finding>,
    pub stats: Vec<StatLine>,
    pub results: Results,
    pub graded_hands: u32,
    pub choices: Choices,
}

impl Ledger {
    pub fn analyse(&self, filter: &Filter) -> Analysis {
        let choices = Choices::of(self);
        let entries = filter.run(self, &choices);
        let stats = findings::stat_lines(&entries, filter.is_fair_sample());
        Analysis {
            findings: findings::costliest(&entries, &stats),
            results: Results::of(&entries, &self.games),
            graded_hands: entries.iter().filter(|entry| entry.decisions.is_some()).count() as u32,
            stats,
            choices,
        }
    }
}
