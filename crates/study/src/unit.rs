//! Between the engine's whole chips and the amounts that a game is played in.

use advisor::words::{action_in, doing_in};
use holdem::money::Denomination;
use holdem::rules::MAX_CHIPS;
use holdem::{Action, Chips, Choices, HandRecord};
use protocol::Refusal;

use crate::amount::MAX_DECIMALS;
use crate::{Amount, Code};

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

    /// For whatever words a sentence with an amount in it.
    pub fn denomination(self) -> Denomination<'static> {
        Denomination::with_decimals(self.decimals)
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
        action_in(action, choices, self.denomination())
    }

    /// "raising to 1.25"
    pub fn doing(self, action: Action, choices: Choices) -> String {
        doing_in(action, choices, self.denomination())
    }
}
