use serde::{Deserialize, Serialize};

use super::{Chips, MAX_SEATS, RuleError, Seat};
use crate::record::is_default;

/// The largest stack or forced bet. Ten of them still add up exactly in a JavaScript number.
pub const MAX_CHIPS: Chips = 100_000_000_000_000;

/// Card rooms and programs disagree on a few rare cases, listed in `docs/rules.md`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rulebook {
    /// The Tournament Directors Association's rules, under which all play here happens.
    #[default]
    Standard,
    /// What the PokerKit library does, for replaying histories that it wrote.
    PokerKit,
    /// The standard rules, but taking a poker site's word for two things: a raise of any size that the
    /// stack allows, and a fold at any time, even when all-in.
    Recorded,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSetup {
    pub name: String,
    /// The physical place at the table, clockwise from 0. Unlike a [`Seat`], it stays as the button moves.
    pub chair: u8,
    pub stack: Chips,
    #[serde(default)]
    pub ante: Chips,
    /// A blind or straddle. The action starts left of the largest.
    #[serde(default)]
    pub blind: Chips,
    /// A newcomer's live blind, which does not move the start of the action.
    #[serde(default)]
    pub post: Chips,
    /// A missed blind, which goes to the main pot and does not count as a bet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dead_blind: Chips,
}

/// Everything about a hand that is fixed before the cards are dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// By [`Seat`].
    pub seats: Vec<SeatSetup>,
    /// Also the least bet on every street.
    pub big_blind: Chips,
    /// Whether antes all go to the main pot, as a big-blind ante does, instead of being matched.
    #[serde(default)]
    pub dead_antes: bool,
    #[serde(default)]
    pub rulebook: Rulebook,
    /// Added to the main pot by the house.
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_money: Chips,
}

impl Setup {
    /// Two blinds and no antes, with players named after their seats.
    pub fn new(small_blind: Chips, big_blind: Chips, stacks: &[Chips]) -> Self {
        let blinds =
            if stacks.len() == 2 { [big_blind, small_blind] } else { [small_blind, big_blind] };
        let seat = |(index, &stack): (usize, &Chips)| SeatSetup {
            name: Seat::new(index).to_string(),
            chair: index as u8,
            stack,
            blind: blinds.get(index).copied().unwrap_or(0),
            ..SeatSetup::default()
        };
        let seats = stacks.iter().enumerate().map(seat).collect();
        Self { seats, big_blind, dead_antes: false, rulebook: Rulebook::Standard, house_money: 0 }
    }

    /// Absent if nobody in that chair was dealt in.
    pub fn seat_in(&self, chair: usize) -> Option<Seat> {
        self.seats.iter().position(|seat| usize::from(seat.chair) == chair).map(Seat::new)
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        if !(2..=MAX_SEATS).contains(&self.seats.len()) {
            return Err(RuleError::PlayerCount(self.seats.len()));
        }
        if self.big_blind == 0 {
            return Err(RuleError::NoBigBlind);
        }
        if let Some(index) = self.seats.iter().position(|seat| seat.stack == 0) {
            return Err(RuleError::EmptyStack(Seat::new(index)));
        }
        let amounts = self
            .seats
            .iter()
            .flat_map(|seat| [seat.stack, seat.ante, seat.blind, seat.post, seat.dead_blind]);
        if amounts.chain([self.big_blind, self.house_money]).any(|amount| amount > MAX_CHIPS) {
            return Err(RuleError::TooManyChips);
        }
        Ok(())
    }
}
