//! Between the engine's whole chips and the amounts that a game is played in.

use holdem::rules::MAX_CHIPS;
use holdem::{Action, Chips, Choices, HandRecord};
use protocol::Refusal;

use crate::amount::MAX_DECIMALS;
use crate::{Amount, Code};

/// The words that the coach puts before a number of chips, and before no other number.
const AMOUNT_CUES: [&str; 15] = [
    "call",
    "calling",
    "called",
    "bet",
    "betting",
    "raise to",
    "raising to",
    "raised to",
    "re-raised to",
    "all-in",
    "all-in for",
    "pot of",
    "bets",
    "raises to",
    "calls",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unit {
    decimals: u8,
}

impl Unit {
    pub fn of(record: &HandRecord) -> Self {
        Self::with_decimals(record.context.decimals)
    }

    pub(crate) fn with_decimals(decimals: u8) -> Self {
        Self { decimals: decimals.min(MAX_DECIMALS) }
    }

    /// Whole chips if every amount is written so, and otherwise cents or finer.
    pub(crate) fn fitting(amounts: impl Iterator<Item = Amount>) -> Self {
        Self::with_decimals(
            amounts
                .map(|amount| amount.decimals)
                .max()
                .filter(|&most| most > 0)
                .map_or(0, |most| most.max(2)),
        )
    }

    pub fn decimals(self) -> u8 {
        self.decimals
    }

    pub fn amount(self, chips: Chips) -> Amount {
        self.net(chips.cast_signed())
    }

    pub fn net(self, chips: i64) -> Amount {
        Amount { digits: chips, decimals: self.decimals }
    }

    pub fn text(self, chips: Chips) -> String {
        self.amount(chips).to_string()
    }

    pub fn chips(self, amount: Amount) -> Result<Chips, Refusal> {
        let amount = amount.reduced();
        let Some(shift) = self.decimals.checked_sub(amount.decimals) else {
            return Err(Code::InvalidAmount.because(format!(
                "{amount} is finer than this game's smallest chip, which is {}.",
                self.text(1)
            )));
        };
        let chips = u64::try_from(amount.digits)
            .ok()
            .and_then(|digits| digits.checked_mul(10u64.pow(shift.into())));
        chips.filter(|&chips| chips <= MAX_CHIPS).ok_or_else(|| {
            Code::InvalidAmount
                .because(format!("{amount} is outside 0 to {}.", self.text(MAX_CHIPS)))
        })
    }

    /// "Raise to 1.25"
    pub fn label(self, action: Action, choices: Choices) -> String {
        self.restate(&coach::words::action(action, choices))
    }

    /// "raising to 1.25"
    pub fn doing(self, action: Action, choices: Choices) -> String {
        self.restate(&coach::words::doing(action, choices))
    }

    /// The coach counts in whole chips. This rewrites the amounts in its sentences in this unit.
    pub fn restate(self, text: &str) -> String {
        if self.decimals == 0 {
            return text.into();
        }
        let mut restated = String::new();
        let mut rest = text;
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let (before, from) = rest.split_at(start);
            let end =
                from.find(|c: char| !c.is_ascii_digit() && !",.".contains(c)).unwrap_or(from.len());
            let (number, after) = from.split_at(from[..end].trim_end_matches([',', '.']).len());
            let said = before.to_lowercase();
            let is_cued = AMOUNT_CUES
                .iter()
                .any(|cue| said.strip_suffix(' ').is_some_and(|said| said.ends_with(cue)));
            let is_counted = after.starts_with(|c: char| c.is_alphabetic() || "%♣♦♥♠".contains(c))
                || after.starts_with(" big blind");
            let chips = number.replace(',', "").parse().ok().filter(|_| is_cued && !is_counted);
            restated += before;
            restated += &chips.map_or(number.into(), |chips| self.text(chips));
            rest = after;
        }
        restated + rest
    }
}
