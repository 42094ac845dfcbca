//! Amounts and counts as a report shows them.

use coach::words::chips;
use holdem::Chips;

/// "$1,250.50", "1,500", "12.00 CAD"
pub fn amount(amount: Chips, decimals: u8, currency: &str) -> String {
    let plain = histories::amount::format_chips(amount, decimals);
    let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
    let number = format!("{}{fraction}", chips(whole.parse().unwrap_or(0)));
    match currency {
        "" => number,
        "USD" => format!("${number}"),
        "EUR" => format!("€{number}"),
        "GBP" => format!("£{number}"),
        "INR" => format!("₹{number}"),
        code => format!("{number} {code}"),
    }
}

/// "+$1.50", "−40"
pub fn signed(net: i64, decimals: u8, currency: &str) -> String {
    let sign = ["−", "", "+"][(net.signum() + 1) as usize];
    format!("{sign}{}", amount(net.unsigned_abs(), decimals, currency))
}

/// "12,000 hands"
pub fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", chips(count.into()), if count == 1 { "" } else { "s" })
}
