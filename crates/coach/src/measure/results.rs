//! Win rates on duplicate deals: runs with one seed get the same cards, so most luck cancels between them.

use holdem::RuleError;

use crate::driver::Player;
use crate::driver::simulation::{Simulation, WinRate};

/// The first chair's result in each hand, in big blinds.
#[derive(Clone, Debug, Default)]
pub struct Run(Vec<f64>);

impl Run {
    pub fn play(players: Vec<Player>, hands: u64, seed: u64) -> Result<Self, RuleError> {
        let mut simulation = Simulation::new(players, seed);
        (0..hands).map(|_| simulation.play_for_first_chair()).collect::<Result<_, _>>().map(Self)
    }

    pub fn joined(runs: impl IntoIterator<Item = Self>) -> Self {
        Self(runs.into_iter().flat_map(|run| run.0).collect())
    }

    pub fn rate(&self) -> WinRate {
        self.0.iter().copied().collect()
    }

    /// How much better this run did than another on the same deals.
    pub fn lead_over(&self, other: &Self) -> WinRate {
        self.0.iter().zip(&other.0).map(|(own, others)| own - others).collect()
    }
}

impl FromIterator<f64> for Run {
    fn from_iter<I: IntoIterator<Item = f64>>(results: I) -> Self {
        Self(results.into_iter().collect())
    }
}
