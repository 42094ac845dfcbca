//! Why an op is refused. The codes are part of the bridge's contract.

use coach::words::capitalized;
use holdem::RuleError;
use protocol::Refusal;

use crate::FORMAT;

protocol::codes![
    InvalidPayload,
    UnknownOp,
    WrongSessionMode,
    InvalidTable,
    InvalidAmount,
    UnknownPlayer,
    NoSuchSeat,
    NotUnderstood,
    UnknownCard,
    AmbiguousCard,
    DuplicateCard,
    WrongCardCount,
    NotYourTurn,
    OutOfTurn,
    NotAnOpponent,
    BoardNeeded,
    HandOver,
    CannotCheck,
    NothingToCall,
    CallMismatch,
    AmountNeeded,
    RaiseTooSmall,
    RaiseTooLarge,
    CannotRaise,
    BettingNotFinished,
    CannotResync,
    CannotMuck,
    HandNotFinished,
    CardsUnknown,
    NothingToUndo,
    NothingLoaded,
    OutOfRange,
    InvalidHand,
    InvalidLink,
    InvalidRange,
    NewerFormat,
    OverLimit,
];

impl Code {
    /// For another crate's error, which is a clause and not yet a sentence.
    pub(crate) fn citing(self, error: impl ToString) -> Refusal {
        self.because(format!("{}.", capitalized(&error.to_string())))
    }
}

/// For a whole record, where no one action of the player's is to blame.
pub(crate) fn bad_hand(error: RuleError) -> Refusal {
    let code = match error {
        RuleError::NewerFormat(_) => Code::NewerFormat,
        RuleError::DuplicateCard(_) => Code::DuplicateCard,
        _ => Code::InvalidHand,
    };
    code.because(format!("The hand cannot be played: {error}."))
}

pub(crate) fn check_format(format: u32, what: &str) -> Result<(), Refusal> {
    if format > FORMAT {
        return Err(Code::NewerFormat.because(format!(
            "This {what} was saved in format {format}, by a newer version of Cardcaddy."
        )));
    }
    Ok(())
}

pub(crate) fn nothing_to_undo() -> Refusal {
    Code::NothingToUndo.because("There is nothing to undo.")
}

/// Reads the `format` of a stored session, so that a newer one is never half understood.
pub(crate) fn known_format<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<u32, D::Error> {
    let format = serde::Deserialize::deserialize(deserializer)?;
    check_format(format, "session").map(|()| format).map_err(serde::de::Error::custom)
}
