use holdem::RuleError;
use holdem::cards::CardError;

use crate::MAX_FILE_BYTES;
use crate::amount::MAX_DECIMALS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is over the limit of {} MB; split it", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("this is not a text file")]
    NotText,
    #[error("this is not a PHH hand history: it has no `variant` or `actions` field")]
    NotPhh,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct HandError {
    /// Counted from 1 in the whole file.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("not valid TOML: {0}")]
    Syntax(String),
    #[error("the field `{0}` is missing")]
    Missing(&'static str),
    #[error("`{field}` should be {expected}")]
    WrongType { field: &'static str, expected: &'static str },
    #[error("`{field}` has {found} entries for {players} players")]
    WrongLength { field: &'static str, found: usize, players: usize },
    #[error("the game \"{0}\" is not supported: only no-limit hold'em (NT) is")]
    OtherGame(String),
    #[error(
        "\"{0}\" is not an amount: write a number from 0 up, with at most {MAX_DECIMALS} decimals"
    )]
    BadAmount(String),
    #[error("not an action of no-limit hold'em")]
    UnknownAction,
    #[error("action {number} (\"{text}\"): {cause}")]
    InAction { number: usize, text: String, cause: Box<Cause> },
    #[error(transparent)]
    Card(#[from] CardError),
    #[error(transparent)]
    Rule(#[from] RuleError),
}
