use super::{Chips, MAX_CHIPS, MAX_SEATS, Seat, Turn};
use crate::cards::{Card, CardError, Street};

/// Why a set-up or an event was refused. Whatever refuses one is left unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("a hand needs 2 to {MAX_SEATS} players, not {0}")]
    PlayerCount(usize),
    #[error("the big blind must be more than 0")]
    NoBigBlind,
    #[error("{0} has no chips")]
    EmptyStack(Seat),
    #[error("an amount is over the limit of {MAX_CHIPS} chips")]
    TooManyChips,
    #[error("there is no player {0}")]
    NoSuchSeat(Seat),
    #[error("out of turn: {0}")]
    OutOfTurn(Turn),
    #[error("cannot check with {0} to call")]
    CannotCheck(Chips),
    #[error("there is nothing to call")]
    NothingToCall,
    #[error("cannot raise: calling already takes the whole stack")]
    CannotAffordRaise,
    #[error("cannot raise: no opponent has the chips to call more")]
    NobodyToRaise,
    #[error("cannot raise: a short all-in does not reopen the betting")]
    BettingNotReopened,
    #[error("{to} is below the least bet or raise, which is to {min}")]
    RaiseTooSmall { to: Chips, min: Chips },
    #[error("{to} is more than the player has, which is {max}")]
    RaiseTooLarge { to: Chips, max: Chips },
    #[error("the {} takes {expected} card(s), not {found}", street.name())]
    WrongBoardSize { street: Street, expected: usize, found: usize },
    #[error("{0} is dealt twice")]
    DuplicateCard(Card),
    #[error("{0} shows other cards than were dealt")]
    ShowsOtherCards(Seat),
    #[error("{0} is the last player with cards and cannot muck them")]
    LastHandMucked(Seat),
    #[error("the hand is cut off: {0}")]
    Unfinished(Turn),
    #[error("the showdown cannot be decided: {0}'s cards are unknown")]
    UnknownAtShowdown(Seat),
    #[error("the second board needs five cards, and a first board that is complete")]
    BadSecondBoard,
    #[error("the rake of {0} is more than the pot")]
    RakeOverPot(Chips),
    #[error("the payouts and the rake do not add up to the pot")]
    PayoutsUnbalanced,
    #[error("{0} is paid more than their cards win")]
    Overpaid(Seat),
    #[error("the record has cards for {found} players, but seats {expected}")]
    HoleCardCount { expected: usize, found: usize },
    #[error("the hand was saved in format {0}, by a newer version of Cardcaddy")]
    NewerFormat(u32),
    #[error(transparent)]
    Card(#[from] CardError),
}
