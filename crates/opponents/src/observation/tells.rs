//! Bet sizes and think times. They are tied to hand strength only through cards that were shown.

use holdem::holding::{Holding, Pressure, Strength};
use holdem::{Board, Seat, Street, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mean {
    pub samples: u32,
    sum: f64,
    sum_of_squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.samples += 1;
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    pub fn value(self) -> Option<f64> {
        (self.samples > 0).then(|| self.sum / f64::from(self.samples))
    }

    /// Whether this mean is above the other by a fifth, and by two standard errors.
    pub fn clearly_exceeds(self, other: Self) -> bool {
        let error_squared = |mean: Self| {
            let samples = f64::from(mean.samples);
            (mean.sum_of_squares - mean.sum * mean.sum / samples) / (samples - 1.0) / samples
        };
        let Some((own, others)) =
            self.value().zip(other.value()).filter(|_| self.samples.min(other.samples) >= 4)
        else {
            return false;
        };
        own > 1.2 * others
            && (own - others) * (own - others) > 4.0 * (error_squared(self) + error_squared(other))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manner {
    /// Bets and raises after the flop, as fractions of the pot.
    pub bet_size: Mean,
    pub think_ms: Mean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tells {
    /// The first raise before the flop, in big blinds.
    pub open_size: Mean,
    pub overall: Manner,
    /// After the flop, with cards later shown to have been strong at the time.
    pub when_strong: Manner,
    /// The same with a weak hand or none.
    pub when_weak: Manner,
}

impl Tells {
    pub(super) fn watch(&mut self, table: &Table, think_ms: &[Option<u32>], seat: Seat) {
        for (step, think_ms) in
            table.steps().iter().zip(think_ms).filter(|(step, _)| step.seat() == seat)
        {
            let is_sized = step.action.is_aggressive() && !step.is_all_in();
            if let (Street::Preflop, 0, holdem::Action::RaiseTo(to), true) =
                (step.street, step.raises_before, step.action, is_sized)
            {
                self.open_size.add(to as f64 / table.big_blind() as f64);
            }
            let board_then = Board::new(&table.board().cards()[..step.street.board_size()]).ok();
            let holding = table
                .player(seat)
                .shown
                .zip(board_then)
                .and_then(|(cards, board)| Holding::of(cards, board));
            let by_strength = match holding.map(|holding| holding.strength(Pressure::None)) {
                Some(Strength::Strong) => Some(&mut self.when_strong),
                Some(Strength::Air | Strength::Weak) => Some(&mut self.when_weak),
                Some(Strength::Medium) | None => None,
            };
            for manner in [&mut self.overall].into_iter().chain(by_strength) {
                think_ms.iter().for_each(|&ms| manner.think_ms.add(ms.into()));
                if is_sized && step.street > Street::Preflop {
                    manner.bet_size.add(step.pot_fraction().into());
                }
            }
        }
    }
}
