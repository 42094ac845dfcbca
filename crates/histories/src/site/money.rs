//! Amounts and cards as sites write them.

use holdem::Card;
use holdem::cards::parse_cards;

use crate::Cause;
use crate::text::cut;
use crate::transcript::{FixedPoint, MAX_FIXED_POINT};

const SYMBOLS_IN_LETTERS: [&str; 12] =
    ["Rs.", "Rs", "INR", "R$", "C$", "CA$", "A$", "US$", "HK$", "kr.", "kr", "SC"];

/// The amount that `text` starts with: `$0.1`, `1,500`, `€12.30.`. A comma that could be a decimal comma
/// is refused, not guessed.
pub(crate) fn amount(text: &str) -> Result<FixedPoint, Cause> {
    let mut text = text.trim_ascii_start();
    if text.starts_with(|first: char| first.is_ascii_alphabetic()) {
        text = SYMBOLS_IN_LETTERS
            .iter()
            .find_map(|symbol| text.strip_prefix(symbol))
            .map_or(text, str::trim_ascii_start);
    }
    let ends = |byte| matches!(byte, b' ' | b')' | b'/' | b'(');
    let word = &text[..text.bytes().position(ends).unwrap_or(text.len())];
    let is_symbol = |byte: &u8| *byte == b'$' || !byte.is_ascii();
    let mut number = word.as_bytes();
    while let [first, rest @ ..] = number
        && is_symbol(first)
    {
        number = rest;
    }
    while let [rest @ .., last] = number
        && (is_symbol(last) || matches!(last, b'.' | b','))
    {
        number = rest;
    }
    parse(number).ok_or_else(|| Cause::BadMoney(word.into()))
}

/// An amount as the player's language writes it: `$1,000.50`, `0,55 $`, `1.550 €`, `25 000`. A lone mark before three digits
/// is taken to part thousands, as no site deals in thousandths.
pub(crate) fn local_amount(text: &str) -> Result<FixedPoint, Cause> {
    let bad = || Cause::BadMoney(text.trim().into());
    let is_mark =
        |letter: char| letter.is_whitespace() || "'’$".contains(letter) || !letter.is_ascii();
    let number: String = text.chars().filter(|&letter| !is_mark(letter)).collect();
    let number = number.trim_matches(|letter: char| letter.is_ascii_uppercase());
    let is_decimal = |&(whole, fraction): &(&str, &str)| fraction.len() != 3 || whole == "0";
    let (whole, fraction) =
        number.rsplit_once(['.', ',']).filter(is_decimal).unwrap_or((number, ""));
    if whole.split(['.', ',']).skip(1).any(|group| group.len() != 3) {
        return Err(bad());
    }
    parse(format!("{}.{fraction}", whole.replace(['.', ','], "")).as_bytes()).ok_or_else(bad)
}

fn parse(number: &[u8]) -> Option<FixedPoint> {
    let (mut digits, mut last_comma, mut point): (FixedPoint, _, _) = (0, None, None);
    for (at, &byte) in number.iter().enumerate() {
        match byte {
            b'0'..=b'9' if digits <= MAX_FIXED_POINT => {
                digits = 10 * digits + FixedPoint::from(byte - b'0')
            }
            b',' if point.is_none() => last_comma = Some(at),
            b'.' if point.is_none() => point = Some(at),
            _ => return None,
        }
    }
    let whole = point.unwrap_or(number.len());
    let scale = [10_000, 1000, 100, 10, 1].get(number.len().saturating_sub(whole + 1))?;
    let is_grouped = whole > 0 && last_comma.is_none_or(|at| at + 4 == whole);
    digits.checked_mul(*scale).filter(|&fixed_point| is_grouped && fixed_point <= MAX_FIXED_POINT)
}

/// The code of the currency whose symbol is in `text`.
pub(crate) fn currency(text: &str) -> Option<&'static str> {
    let symbols = [('$', "USD"), ('€', "EUR"), ('£', "GBP"), ('₹', "INR"), ('¥', "CNY")];
    let in_letters = [
        ("Rs", "INR"),
        ("R$", "BRL"),
        ("C$", "CAD"),
        ("CA$", "CAD"),
        ("A$", "AUD"),
        ("HK$", "HKD"),
    ];
    let named =
        in_letters.into_iter().find(|&(symbol, _)| text.starts_with(symbol)).map(|(_, code)| code);
    named.or(symbols.into_iter().find(|&(symbol, _)| text.contains(symbol)).map(|(_, code)| code))
}

/// The cards in the first square brackets, and what follows those.
pub(crate) fn bracketed(text: &str) -> Result<Option<(Vec<Card>, &str)>, Cause> {
    let Some((_, rest)) = cut(text, b'[') else { return Ok(None) };
    let (cards, rest) = cut(rest, b']').unwrap_or((rest, ""));
    let is_known = |card: &&str| !card.bytes().all(|byte| b"Xx?*_#-".contains(&byte));
    let without_hidden =
        |_| parse_cards(&cards.split([' ', ',']).filter(is_known).collect::<Vec<_>>().join(" "));
    Ok(Some((parse_cards(cards).or_else(without_hidden)?, rest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_languages_marks_are_read() {
        let amounts = ["$1,000.50", "1.000,50 €", "1 000,5", "1'000.50 CHF"].map(local_amount);
        assert_eq!(amounts, [const { Ok(10_005_000) }; 4]);
        assert_eq!(["1.550 $", "1,550"].map(local_amount), [const { Ok(15_500_000) }; 2]);
        for text in ["", "€", "1.2.3", "-5", "1,00,0", "five"] {
            assert!(local_amount(text).is_err(), "{text}");
        }
    }

    #[test]
    fn amounts_are_read_exactly_or_refused() {
        for (text, fixed_point) in [
            ("$0.1", 1000),
            ("1,500 and is all-in", 15_000_000),
            ("€12.30.", 123_000),
            ("₹1,00,000)", 1_000_000_000),
            ("2€", 20_000),
        ] {
            assert_eq!(amount(text), Ok(fixed_point), "{text}");
        }
        for text in ["", "$", "0,50", "-5", "1.2.3", "1e3", "0.00001", "99999999999999999999"] {
            assert!(amount(text).is_err(), "{text}");
        }
    }
}
