//! What can be seen of a player from the rail: how they act, how much they bet and how long they take.

mod clues;
mod stats;
mod tells;

use holdem::{Hand, Seat, Table};
use serde::{Deserialize, Serialize};

pub use clues::{Clue, Clues};
pub use stats::Stats;
pub use tells::{Manner, Mean, Tells};

#[doc(hidden)]
pub use self::PublicHand as Spectacle;

/// Losing this many big blinds in a hand tilts a player who is prone to it, for this many hands.
const TILTING_LOSS: i64 = 40;
const TILT_HANDS: u8 = 4;

/// A count over its own chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub count: u32,
    pub chances: u32,
}

impl Tally {
    pub fn add(&mut self, happened: bool) {
        self.count += u32::from(happened);
        self.chances += 1;
    }

    /// Absent with no chances.
    pub fn rate(self) -> Option<f32> {
        (self.chances > 0).then(|| self.count as f32 / self.chances as f32)
    }

    /// The Wilson interval that holds the true rate nine times in ten.
    pub fn bounds(self) -> (f32, f32) {
        const Z: f32 = 1.645;
        let Some(rate) = self.rate() else { return (0.0, 1.0) };
        let chances = self.chances as f32;
        let middle = self.count as f32 + Z * Z / 2.0;
        let spread = Z * (chances * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        ((middle - spread) / (chances + Z * Z), (middle + spread) / (chances + Z * Z))
    }
}

/// A finished hand without any card that was not shown.
pub struct PublicHand<'a> {
    table: &'a Table,
    /// For each of the table's steps. Absent if unknown, or if the clock made the decision.
    think_ms: Vec<Option<u32>>,
    nets: Vec<i64>,
}

impl<'a> PublicHand<'a> {
    pub fn of(hand: &'a Hand) -> Self {
        Self {
            table: hand.table(),
            think_ms: hand
                .record()
                .plays()
                .map(|play| play.think_ms.filter(|_| !play.timed_out))
                .collect(),
            nets: hand.outcome().map(|outcome| outcome.nets).unwrap_or_default(),
        }
    }
}

/// Everything seen of one player so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Observed {
    pub hands: u32,
    /// Those with three players or fewer, where everyone plays far more hands.
    pub short_handed: u32,
    pub stats: Stats,
    pub clues: Clues,
    pub tells: Tells,
    tilted_for: u8,
}

impl Observed {
    pub fn watch(&mut self, hand: &PublicHand, seat: Seat) {
        self.hands += 1;
        self.short_handed += u32::from(hand.table.seat_count() <= 3);
        self.stats.watch(hand.table, seat);
        self.clues.watch(hand.table, seat);
        self.tells.watch(hand.table, &hand.think_ms, seat);
        let lost_big = hand
            .nets
            .get(seat.index())
            .is_some_and(|&net| -net >= TILTING_LOSS * hand.table.big_blind().cast_signed());
        self.tilted_for = if lost_big { TILT_HANDS } else { self.tilted_for.saturating_sub(1) };
    }

    /// Whether they have just lost a big pot.
    pub fn is_tilted(&self) -> bool {
        self.tilted_for > 0
    }
}
