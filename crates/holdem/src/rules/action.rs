use serde::{Deserialize, Serialize};

use super::{Chips, Seat};
use crate::cards::Street;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Fold,
    Check,
    /// All-in for less if the stack is short.
    Call,
    /// A bet or a raise, to this total for the street.
    RaiseTo(Chips),
}

impl Action {
    pub fn is_aggressive(self) -> bool {
        matches!(self, Self::RaiseTo(_))
    }

    /// Whether it puts chips in by choice.
    pub fn is_voluntary(self) -> bool {
        matches!(self, Self::Call | Self::RaiseTo(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaiseLimits {
    /// Equal to `max` when only a short all-in is possible.
    pub min: Chips,
    /// All-in.
    pub max: Chips,
}

/// What the seat to act may do. Folding is always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub seat: Seat,
    /// 0 when checking is free. Never more than the stack.
    pub to_call: Chips,
    pub call_is_all_in: bool,
    pub raise: Option<RaiseLimits>,
    /// Whether [`Action::RaiseTo`] would be the street's first bet, and not a raise.
    pub opens_betting: bool,
}

impl Choices {
    pub fn check_or_call(self) -> Action {
        if self.to_call == 0 { Action::Check } else { Action::Call }
    }

    pub fn check_or_fold(self) -> Action {
        if self.to_call == 0 { Action::Check } else { Action::Fold }
    }

    /// The legal raise nearest to `to`, or a check or call if there is none.
    pub fn raise_near(self, to: Chips) -> Action {
        self.raise.map_or(self.check_or_call(), |limits| {
            Action::RaiseTo(to.clamp(limits.min, limits.max))
        })
    }

    pub fn is_all_in(self, action: Action) -> bool {
        match action {
            Action::Fold | Action::Check => false,
            Action::Call => self.call_is_all_in,
            Action::RaiseTo(to) => self.raise.is_some_and(|limits| to == limits.max),
        }
    }
}

/// An action with the circumstances in which it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub street: Street,
    pub action: Action,
    pub choices: Choices,
    /// Chips that left the stack.
    pub paid: Chips,
    /// Including the bets of this street.
    pub pot_before: Chips,
    /// Bets and raises earlier on this street. Blinds do not count.
    pub raises_before: u8,
}

impl Step {
    pub fn seat(&self) -> Seat {
        self.choices.seat
    }

    pub fn is_all_in(&self) -> bool {
        self.choices.is_all_in(self.action)
    }

    /// For a bet or raise: what it adds beyond a call, over the pot with that call in it.
    pub fn pot_fraction(&self) -> f32 {
        self.paid.saturating_sub(self.choices.to_call) as f32
            / (self.pot_before + self.choices.to_call).max(1) as f32
    }
}
