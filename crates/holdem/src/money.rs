//! Writes whole chips as the amounts that a game is played in.

use crate::Chips;

/// What a game's chips stand for.
///
/// ```
/// use holdem::money::Denomination;
///
/// let cents = Denomination::money(2, "USD");
/// assert_eq!(cents.text(125_050), "$1,250.50");
/// assert_eq!(Denomination::CHIPS.signed(-1180), "−1,180");
/// assert_eq!(Denomination::big_blinds(10).text(25), "2.5 bb");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Denomination<'a> {
    /// 2 if a chip is a cent.
    pub decimals: u8,
    /// An ISO code such as `USD`, or empty for none.
    pub currency: &'a str,
    /// If amounts are given in big blinds, how many chips make one.
    big_blind: Option<Chips>,
}

impl<'a> Denomination<'a> {
    pub const CHIPS: Self = Self::with_decimals(0);

    pub const fn with_decimals(decimals: u8) -> Self {
        Self::money(decimals, "")
    }

    pub const fn money(decimals: u8, currency: &'a str) -> Self {
        Self { decimals, currency, big_blind: None }
    }

    pub fn big_blinds(big_blind: Chips) -> Self {
        Self { big_blind: Some(big_blind.max(1)), ..Self::CHIPS }
    }

    /// How many chips a figure of 1 stands for.
    pub fn unit(self) -> Chips {
        self.big_blind.unwrap_or(10u64.saturating_pow(self.decimals.into()))
    }

    /// The figure alone, as it would be typed. Big blinds are rounded to a tenth.
    pub fn figure(self, chips: Chips) -> String {
        match self.big_blind {
            Some(big_blind) => {
                let tenths = (10 * chips + big_blind / 2) / big_blind;
                number(tenths.max(chips.min(1)), 1, "").trim_end_matches(".0").into()
            }
            None => number(chips, self.decimals, ""),
        }
    }

    /// For people to read: "1,500", "$1,250.50" or "12.00 CAD".
    pub fn text(self, chips: Chips) -> String {
        if self.big_blind.is_some() {
            return format!("{} bb", self.figure(chips));
        }
        let number = number(chips, self.decimals, ",");
        let symbol = match self.currency {
            "" => return number,
            "USD" => "$",
            "EUR" => "€",
            "GBP" => "£",
            "INR" => "₹",
            code => return format!("{number} {code}"),
        };
        format!("{symbol}{number}")
    }

    /// A win or a loss: "+$1.50", "−40" or "0".
    pub fn signed(self, net: i64) -> String {
        let sign = ["−", "", "+"][(net.signum() + 1) as usize];
        format!("{sign}{}", self.text(net.unsigned_abs()))
    }

    /// For programs to read: "-1250.50", with no commas or currency.
    pub fn plain(self, net: i64) -> String {
        let sign = if net < 0 { "-" } else { "" };
        format!("{sign}{}", number(net.unsigned_abs(), self.decimals, ""))
    }
}

/// Made from the digits, so it is exact for any number of decimals.
fn number(chips: Chips, decimals: u8, between_thousands: &str) -> String {
    let decimals = usize::from(decimals);
    let digits = format!("{chips:0width$}", width = decimals + 1);
    let point = digits.len() - decimals;
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place == point {
            text.push('.');
        } else if (1..point).contains(&place) && (point - place).is_multiple_of(3) {
            text.push_str(between_thousands);
        }
        text.push(digit);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_marked_only_before_the_point() {
        let text = |chips, decimals| Denomination::with_decimals(decimals).text(chips);
        assert_eq!([text(0, 0), text(995, 0), text(1_234_567, 0)], ["0", "995", "1,234,567"]);
        assert_eq!([text(5, 2), text(100_000, 2), text(12_345, 4)], ["0.05", "1,000.00", "1.2345"]);
    }

    #[test]
    fn big_blinds_are_rounded_to_a_tenth_but_never_to_nothing() {
        let texts = [0, 1, 75, 77, 3000].map(|chips| Denomination::big_blinds(30).text(chips));
        assert_eq!(texts, ["0 bb", "0.1 bb", "2.5 bb", "2.6 bb", "100 bb"]);
    }

    #[test]
    fn a_currency_without_a_symbol_follows_its_amount() {
        let cents = |currency| Denomination::money(2, currency);
        assert_eq!(
            [cents("EUR").signed(150), cents("CAD").signed(-1200)],
            ["+€1.50", "−12.00 CAD"]
        );
        assert_eq!(cents("USD").plain(-125_050), "-1250.50");
    }
}
