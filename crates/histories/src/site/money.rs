//! Amounts and cards as sites write them.

use holdem::Card;
use holdem::cards::parse_cards;

use crate::Cause;
use crate::transcript::{Fine, MAX_FINE};

const UNIT: Fine = 10_000;

/// The amount that `text` starts with: `$0.1`, `1,500`, `€12.30.`. A comma that could be a decimal comma
/// is refused, not guessed.
pub(super) fn amount(text: &str) -> Result<Fine, Cause> {
    let text = text.trim_ascii_start();
    let bytes = text.as_bytes();
    let length = bytes.iter().position(|byte| b" )/(".contains(byte)).unwrap_or(bytes.len());
    let is_symbol = |c: char| c == '$' || !c.is_ascii();
    let number = text[..length].trim_end_matches(['.', ',']).trim_matches(is_symbol);
    parse(number.as_bytes()).ok_or_else(|| Cause::BadMoney(text[..length].into()))
}

fn parse(number: &[u8]) -> Option<Fine> {
    let point = number.iter().position(|&byte| byte == b'.').unwrap_or(number.len());
    let (whole, fraction) = (&number[..point], number.get(point + 1..).unwrap_or_default());
    let last_comma = whole.iter().rposition(|&byte| byte == b',');
    if whole.is_empty() || fraction.len() > 4 || last_comma.is_some_and(|at| at + 4 != whole.len())
    {
        return None;
    }
    let append = |sum: Fine, &byte: &u8| {
        sum.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?.into())
    };
    let digits = whole.iter().filter(|&&byte| byte != b',').chain(fraction).try_fold(0, append)?;
    digits.checked_mul(UNIT / Fine::pow(10, fraction.len() as u32)).filter(|&fine| fine <= MAX_FINE)
}

/// The code of the currency whose symbol is in `text`.
pub(super) fn currency(text: &str) -> Option<&'static str> {
    let symbols = [('$', "USD"), ('€', "EUR"), ('£', "GBP"), ('₹', "INR"), ('¥', "CNY")];
    symbols.into_iter().find(|&(symbol, _)| text.contains(symbol)).map(|(_, code)| code)
}

/// The cards in the first square brackets, and what follows those.
pub(super) fn bracketed(text: &str) -> Result<Option<(Vec<Card>, &str)>, Cause> {
    let Some((_, rest)) = text.split_once('[') else { return Ok(None) };
    let (cards, rest) = rest.split_once(']').unwrap_or((rest, ""));
    Ok(Some((parse_cards(cards)?, rest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_exactly_or_refused() {
        for (text, fine) in [
            ("$0.1", 1000),
            ("1,500 and is all-in", 15_000_000),
            ("€12.30.", 123_000),
            ("₹1,00,000)", 1_000_000_000),
            ("2€", 20_000),
        ] {
            assert_eq!(amount(text), Ok(fine), "{text}");
        }
        for text in ["", "$", "0,50", "-5", "1.2.3", "1e3", "0.00001", "99999999999999999999"] {
            assert!(amount(text).is_err(), "{text}");
        }
    }
}
