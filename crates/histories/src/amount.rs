//! Converts between a file's decimal amounts and whole chips, with no floating point between.

use holdem::Chips;
use holdem::money::Denomination;

use crate::Cause;

pub const MAX_DECIMALS: u8 = 8;

/// How many decimals `text` needs: 0 for `5.00`, 2 for `0.25`.
pub(crate) fn decimals_in(text: &str) -> usize {
    text.split_once('.').map_or(0, |(_, fraction)| fraction.trim_end_matches('0').len())
}

/// `0.6000000000000001` is a writer's 0.6. Any other text comes back as it is.
pub(crate) fn without_float_noise(text: &str) -> String {
    let scale = 1e6;
    let rounded = |value: f64| {
        Some((value * scale).round() / scale).filter(|rounded| (rounded - value).abs() < 1e-9)
    };
    let is_long = decimals_in(text) > MAX_DECIMALS.into();
    text.parse()
        .ok()
        .filter(|_| is_long && text.len() > 12)
        .and_then(rounded)
        .map_or(text.into(), |value| value.to_string())
}

pub(crate) fn parse(text: &str, decimals: u8) -> Result<Chips, Cause> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let (fraction, width) = (fraction.trim_end_matches('0'), usize::from(decimals));
    let is_plain = text.bytes().any(|byte| byte.is_ascii_digit()) && fraction.len() <= width;
    let chips = format!("0{whole}{fraction:0<width$}").parse().ok().filter(|_| is_plain);
    chips.ok_or_else(|| Cause::BadAmount(text.into()))
}

/// `-150` with 2 decimals is `-1.50`.
pub fn format(chips: i64, decimals: u8) -> String {
    Denomination::with_decimals(decimals).plain(chips)
}

pub fn format_chips(chips: Chips, decimals: u8) -> String {
    format(i64::try_from(chips).unwrap_or(i64::MAX), decimals)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_convert_exactly() {
        assert_eq!(
            [parse("0.1", 2), parse("1.15", 2), parse("3.000", 0)],
            [Ok(10), Ok(115), Ok(3)]
        );
        assert_eq!([format(-150, 2), format(5, 2), format(7, 0)], ["-1.50", "0.05", "7"]);
    }

    #[test]
    fn anything_but_a_plain_number_is_refused() {
        for text in ["", ".", "-5", "1,5", "1e9", "NaN", "0.001", "99999999999999999999999"] {
            assert_eq!(parse(text, 2), Err(Cause::BadAmount(text.into())));
        }
    }
}
