use holdem::RuleError;
use holdem::cards::CardError;

use crate::amount::MAX_DECIMALS;
use crate::transcript::MAX_MOVES;
use crate::{MAX_FILE_BYTES, MAX_FILE_HANDS, MAX_HAND_BYTES, MAX_UNZIPPED_BYTES, MAX_ZIPPED_FILES};

/// All that is read, as a list in words.
pub const FORMATS: &str = "PokerStars, GGPoker, ClubGG, Poker Now (the CSV log), Ignition, Bovada, Bodog, WPN, Winamax, 888poker, \
    iPoker, PHH and Open Hand History";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is over the limit of {} MB or {MAX_FILE_HANDS} hands; split it", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("this is not a text file")]
    NotText,
    #[error("this is not a hand history that can be read: those are {FORMATS}")]
    Unrecognised,
    #[error(
        "no hand starts with a line such as \"PokerStars Hand #\": the first line is missing, or the site is not supported"
    )]
    NoHeaders,
    #[error(transparent)]
    Unsupported(Unsupported),
    #[error(
        "the zip is over the limit of {} GB unzipped, or {MAX_ZIPPED_FILES} files; split it",
        MAX_UNZIPPED_BYTES >> 30
    )]
    ZipTooLarge,
    #[error("this zip is inside a zip inside a zip; unzip it first")]
    ZippedTooDeep,
    #[error("the zip needs a password; unzip it first")]
    LockedZip,
    #[error("the zip cannot be read: {0}")]
    DamagedZip(String),
}

/// Something that is recognised, and not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    #[error("histories from {0} are not supported: only {FORMATS} are")]
    Site(&'static str),
    #[error("histories in {0} are not supported: set the poker program to save them in English")]
    Language(&'static str),
    #[error("this is a tournament summary, which has no hands: export the hand histories")]
    Summary,
    #[error("this is {0}, which is not supported: use plain text, or a zip")]
    Document(&'static str),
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
    #[error("the game \"{0}\" is not supported: only no-limit hold'em is")]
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
    Unsupported(Unsupported),
    #[error("not valid Open Hand History: {0}")]
    Json(String),
    #[error("the hand is cut off before its result")]
    CutOff,
    #[error("the hand's first line is missing, or is from a site that is not supported")]
    NoHeader,
    #[error("the first line does not give the blinds")]
    NoStakes,
    #[error("the line after the first should name the table and the button")]
    NoButton,
    #[error("nobody posts a big blind; bomb pots and games of antes alone are not supported")]
    NoBigBlind,
    #[error("the hand is over the limit of {MAX_MOVES} actions or {} MB", MAX_HAND_BYTES >> 20)]
    TooLong,
    #[error("the site cancelled the hand")]
    Cancelled,
    #[error("\"{0}\" is not an amount such as 1,250 or $0.25")]
    BadMoney(String),
    #[error("\"{0}\" is not a known action")]
    UnknownLine(String),
    #[error("{0}, or their seat, is listed twice")]
    SeatedTwice(String),
    #[error("{0} plays but has no seat")]
    Unseated(String),
    #[error("{0} plays but has no chips")]
    NoChips(String),
    #[error("{0} has more than two cards")]
    TooManyCards(String),
    #[error("these are not the board's cards as they were dealt")]
    OtherBoard,
    #[error("the hand goes on while {0} is still to act")]
    YetToAct(String),
    #[error("{name} puts in {added} with {due} to call")]
    WrongCall { name: String, added: String, due: String },
    #[error("{name} puts in {added} with a stack of {stack}")]
    OverStack { name: String, added: String, stack: String },
    #[error("{name} is all-in for {added} with a stack of {stack}")]
    NotAllIn { name: String, added: String, stack: String },
    #[error("the pot is given as {total}, but the winnings and the rake make {paid}")]
    WrongPayouts { total: String, paid: String },
    #[error("the bets make a pot of {computed}, but the winnings and the rake make {stated}")]
    WrongPot { computed: String, stated: String },
    #[error("{0} is paid more than their cards win")]
    Overpaid(String),
    #[error("the pot is shared with {0}, whose cards are not shown")]
    UnseenWinner(String),
    #[error(transparent)]
    Card(#[from] CardError),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("histories from {0} are not supported: only {FORMATS} are")]
    OtherSite(String),
    #[error("not valid XML: {0}")]
    Xml(String),
}

/// A cause, with its offset in the hand's own text.
pub(crate) struct Fault {
    pub offset: usize,
    pub cause: Cause,
}

impl Cause {
    pub(crate) fn at(self, offset: usize) -> Fault {
        Fault { offset, cause: self }
    }
}
