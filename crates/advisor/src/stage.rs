//! What matters in a decision before the flop, and what matters after it.

use holdem::holding::{Holding, Outs, Pressure, Strength};
use holdem::{HoleCards, Range, SeatView, Street, Table};
use opponents::{postflop, preflop};

use crate::standing::Standing;

/// A bet is big from this share of the pot before it.
pub const BIG_BET: f32 = 0.495;

#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "it is copied, and there is one for each decision")]
pub enum Stage {
    Preflop(Preflop),
    Postflop(Postflop),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preflop {
    pub spot: preflop::Spot,
    /// Adjusted for the reads in force.
    pub chart: preflop::Chart,
    /// As it would be against strangers.
    pub plain_chart: preflop::Chart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Postflop {
    pub spot: postflop::Spot,
    pub holding: Holding,
    /// Adjusted for the action faced.
    pub strength: Strength,
    /// Clean outs only. Absent on the river.
    pub outs: Option<Outs>,
}

impl Preflop {
    /// In the order of hands that this spot's chart uses.
    pub fn standing(&self, cards: HoleCards) -> Standing {
        Standing::of(self.chart.percentile(cards.starting_hand()))
    }
}

impl Postflop {
    /// Absent before the flop. Outs are cleaned `against` the opponents' ranges.
    pub(crate) fn of(SeatView { table, cards, .. }: SeatView, against: &[&Range]) -> Option<Self> {
        let (spot, holding) = (postflop::Spot::of(table)?, Holding::of(cards, table.board())?);
        let outs =
            Outs::of(cards, table.board()).map(|outs| outs.clean(cards, table.board(), against));
        Some(Self { spot, holding, strength: holding.strength(pressure(table, &spot)), outs })
    }
}

fn pressure(table: &Table, spot: &postflop::Spot) -> Pressure {
    let Some(price) = spot.price else { return Pressure::None };
    let is_big = table.last_raise_on(spot.street).is_some_and(|bet| bet.pot_fraction() >= BIG_BET);
    match (spot.street, price.is_raise) {
        (Street::Flop, false) => Pressure::Bet,
        (Street::Flop, true) => Pressure::Heavy,
        (_, true) => Pressure::Extreme,
        (_, false) => {
            if is_big {
                Pressure::Heavy
            } else {
                Pressure::Bet
            }
        }
    }
}
