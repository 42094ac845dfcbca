use holdem::rules::MAX_CHIPS;

use crate::MOST_BYTES;
use crate::tree::{MOST_ACTIONS, MOST_DECISIONS};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error("the board needs 3, 4 or 5 cards")]
    NoBoard,
    #[error("the tree was made for another street than the board's")]
    OtherStreet,
    #[error("{field}: {cause}")]
    Unreadable { field: &'static str, cause: String },
    #[error("the pot must be from 1 to {MAX_CHIPS}, and the stack at most that")]
    Amounts,
    #[error("the two ranges have no pair of hands that can be dealt together on this board")]
    NoDeal,
    #[error("the tree has no actions after \"{0}\", where a player is to act")]
    MissingLine(String),
    #[error("the tree has actions after \"{0}\", which it never reaches")]
    StrayLine(String),
    #[error("after \"{line}\", \"{action}\" {why}")]
    Illegal { line: String, action: String, why: String },
    #[error(
        "the tree is over the limit of {MOST_DECISIONS} decisions, with {MOST_ACTIONS} actions in each"
    )]
    TooManyLines,
    #[error("the game needs {megabytes} MB, over the limit of {} MB; use fewer sizes", MOST_BYTES / 1_000_000)]
    TooLarge { megabytes: u64 },
}
