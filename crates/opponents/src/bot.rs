//! A computer player.

use holdem::{Action, Rng, SeatView};
use serde::{Deserialize, Serialize};

use crate::baseline::Baseline;
use crate::ranges::Ranges;
use crate::strategy;
use crate::style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    Base,
    Baseline(Baseline),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub action: Action,
    /// Part of the decision, and recorded. The speed setting scales only the wait.
    pub think_ms: u32,
}

impl Bot {
    /// Absent unless it is this seat's turn. `ranges` is brought up to date first.
    pub fn decide(self, view: SeatView, ranges: &mut Ranges, rng: &mut Rng) -> Option<Decision> {
        let choices = view.table.choices().filter(|choices| choices.seat == view.seat)?;
        ranges.follow(view.table);
        let action = match self {
            Self::Base => strategy::choose(view, ranges, &Style::BASE, rng),
            Self::Baseline(baseline) => baseline.choose(view, choices, ranges, rng),
        };
        let stakes = (view.table.pot() as f32 / view.table.big_blind() as f32 / 30.0).min(1.0);
        Some(Decision { action, think_ms: (rng.between(700.0, 1500.0) * (1.0 + stakes)) as u32 })
    }
}
