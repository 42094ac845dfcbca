//! The sizes offered beside the raise button.

use advisor::{Situation, Stage};
use holdem::{Action, Chips};
use opponents::preflop::Move;
use opponents::sizing;

pub const PRESET_NAMES: [&str; 4] = ["Min", "½ pot", "Pot", "All-in"];

/// Street totals, all of them legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BetSizes {
    /// In the order of [`PRESET_NAMES`], so the first is the least and the last the most.
    pub presets: [Chips; 4],
    /// A sound size for the spot. It does not depend on the cards, so it hints at nothing.
    pub usual: Chips,
}

impl BetSizes {
    /// Absent if raising is not allowed.
    pub fn of(situation: &Situation) -> Option<Self> {
        let (table, choices) = (&situation.table, situation.choices);
        let limits = choices.raise?;
        let total = |action| if let Action::RaiseTo(to) = action { to } else { limits.min };
        let of_pot = |fraction| {
            total(sizing::rounded_raise(
                table,
                choices,
                sizing::pot_fraction_total(table, choices, fraction),
            ))
        };
        let usual = match &situation.stage {
            Stage::Preflop(preflop) => {
                total(preflop.chart.action(table, &preflop.spot, Move::Raise))
            }
            Stage::Postflop(_) => of_pot(2.0 / 3.0),
        };
        Some(Self { presets: [limits.min, of_pot(0.5), of_pot(1.0), limits.max], usual })
    }

    pub fn min(self) -> Chips {
        self.presets[0]
    }

    pub fn max(self) -> Chips {
        self.presets[3]
    }
}
