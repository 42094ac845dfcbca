//! Cuts the chips put in into a main pot and side pots.

use super::{Chips, Seat, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub amount: Chips,
    /// In seat order, which starts left of the button.
    pub eligible: Vec<Seat>,
}

impl Table {
    /// The main pot first. Only players who have not folded cut a layer.
    pub fn pots(&self) -> Vec<Pot> {
        let committed = |seat| self.player(seat).committed;
        let mut levels: Vec<Chips> = self.live_seats().map(committed).collect();
        levels.sort_unstable();
        levels.dedup();
        let highest = levels.last().copied();
        let mut counted = 0;
        let layer = |level| {
            let cap = if Some(level) == highest { Chips::MAX } else { level };
            let up_to_here: Chips =
                self.seats().map(|seat| committed(seat).min(cap) + self.player(seat).dead).sum();
            let up_to_here = up_to_here + self.setup().house_money;
            let amount = up_to_here - std::mem::replace(&mut counted, up_to_here);
            Pot {
                amount,
                eligible: self.live_seats().filter(|&seat| committed(seat) >= level).collect(),
            }
        };
        levels.into_iter().map(layer).filter(|pot| pot.amount > 0).collect()
    }
}
