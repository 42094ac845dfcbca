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
        let of_pot = |fraction| of_pot(situation, fraction).unwrap_or(limits.min);
        let usual = match &situation.stage {
            Stage::Preflop(preflop) => {
                total(preflop.chart.action(table, &preflop.spot, Move::Raise))
            }
            Stage::Postflop(_) => of_pot(2.0 / 3.0),
        };
        Some(Self { presets: [limits.min, of_pot(0.5), of_pot(1.0), limits.max], usual })
    }

    /// The sizes for five buttons, each with its label. The first is a third of the pot wherever that is a legal bet.
    pub fn offered(self, situation: &Situation) -> [(&'static str, Chips); 5] {
        let [min, half, pot, max] = self.presets;
        let [third, two_thirds] =
            [1.0, 2.0].map(|thirds| of_pot(situation, thirds / 3.0).unwrap_or(min));
        let least = if third > min { ("⅓", third) } else { ("Min", min) };
        [least, ("½", half), ("⅔", two_thirds), ("Pot", pot), ("All-in", max)]
    }

    pub fn min(self) -> Chips {
        self.presets[0]
    }

    pub fn max(self) -> Chips {
        self.presets[3]
    }
}

fn of_pot(Situation { table, choices, .. }: &Situation, fraction: f32) -> Option<Chips> {
    let total = sizing::pot_fraction_total(table, *choices, fraction);
    if let Action::RaiseTo(to) = sizing::rounded_raise(table, *choices, total) {
        Some(to)
    } else {
        None
    }
}
