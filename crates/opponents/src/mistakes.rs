//! Named mistakes, and the vocabulary that each archetype's library is written in.

use holdem::holding::{Holding, Made};
use holdem::{Action, Chips, Choices, Rank, SeatView, Street};

use crate::sizing;

#[derive(Debug)]
pub struct Mistake {
    /// Stored in a game in play, so it never changes.
    pub id: &'static str,
    /// What a review says happened, after the player's name. It does not give away the type, and
    /// claims no more than `instead` tests: good equity may be king high.
    pub did: &'static str,
    /// How often a Novice makes it, given the chance.
    pub rate: f32,
    /// The worse action, if this is a moment for it.
    pub instead: fn(&Moment) -> Option<Action>,
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A decision that has been made soundly, and may yet be spoiled.
pub struct Moment<'a> {
    pub view: SeatView<'a>,
    pub choices: Choices,
    pub intended: Action,
    /// Absent before the flop.
    pub holding: Option<Holding>,
    /// Before the flop, the share of hands that this one outranks.
    pub equity: f32,
    pub is_tilted: bool,
}

impl Moment<'_> {
    pub fn is_preflop(&self) -> bool {
        self.holding.is_none()
    }

    pub fn is_postflop(&self) -> bool {
        self.holding.is_some()
    }

    pub fn is_flop(&self) -> bool {
        self.view.table.street() == Street::Flop
    }

    pub fn is_late_street(&self) -> bool {
        self.view.table.street() >= Street::Turn
    }

    pub fn is_river(&self) -> bool {
        self.view.table.street() == Street::River
    }

    pub fn is_unraised(&self) -> bool {
        self.view.table.raises() == 0
    }

    pub fn faces_open(&self) -> bool {
        self.is_preflop() && self.view.table.raises() == 1 && self.costs_under(8.0)
    }

    pub fn faces_reraise(&self) -> bool {
        self.is_preflop() && self.view.table.raises() == 2 && self.costs_under(30.0)
    }

    pub fn is_blind_facing_raise(&self) -> bool {
        self.faces_open() && self.view.table.position(self.view.seat).is_blind()
    }

    pub fn faces_bet(&self) -> bool {
        self.is_postflop() && self.choices.to_call > 0
    }

    pub fn costs_under(&self, big_blinds: f32) -> bool {
        (self.choices.to_call as f32) < big_blinds * self.view.table.big_blind() as f32
    }

    pub fn has_entered(&self) -> bool {
        self.view.table.has_entered(self.view.seat)
    }

    /// Whether this seat made the last raise of the street before, and nobody has bet since.
    pub fn has_initiative(&self) -> bool {
        self.is_unraised() && self.view.table.previous_aggressor() == Some(self.view.seat)
    }

    pub fn opponents(&self) -> usize {
        self.view.table.opponents_of(self.view.seat).count()
    }

    pub fn percentile(&self) -> f32 {
        self.view.cards.starting_hand().percentile()
    }

    pub fn is_suited(&self) -> bool {
        self.view.cards.starting_hand().is_suited()
    }

    pub fn has_ace(&self) -> bool {
        self.view.cards.starting_hand().high() == Rank::ACE
    }

    pub fn made(&self) -> Option<Made> {
        self.holding.map(|holding| holding.made)
    }

    /// Any pair of its own, or better.
    pub fn has_pair(&self) -> bool {
        self.made() > Some(Made::Nothing)
    }

    /// Top pair, and no more.
    pub fn has_top_pair(&self) -> bool {
        matches!(self.made(), Some(Made::TopPair { .. }))
    }

    pub fn has_draw(&self) -> bool {
        self.holding.is_some_and(|holding| holding.draw.exists())
    }

    pub fn meant_to_fold(&self) -> bool {
        self.intended == Action::Fold
    }

    pub fn meant_to_bet(&self) -> bool {
        self.is_postflop() && self.choices.opens_betting && self.intended.is_aggressive()
    }

    pub fn fold_if(&self, condition: bool) -> Option<Action> {
        condition.then(|| self.choices.check_or_fold())
    }

    /// Checks, when there is nothing to call.
    pub fn call_if(&self, condition: bool) -> Option<Action> {
        condition.then(|| self.choices.check_or_call())
    }

    /// Bets or raises this fraction of the pot.
    pub fn bet_if(&self, condition: bool, fraction: f32) -> Option<Action> {
        (condition && self.choices.raise.is_some())
            .then(|| sizing::pot_raise(self.view.table, self.choices, fraction))
    }

    pub fn shove_if(&self, condition: bool) -> Option<Action> {
        (condition && self.choices.raise.is_some()).then(|| self.choices.raise_near(Chips::MAX))
    }
}
