//! Amounts and counts as a report shows them.

use coach::words::chips;
use holdem::Chips;
use holdem::money::Denomination;

/// "$1,250.50", "1,500", "12.00 CAD"
pub fn amount(amount: Chips, decimals: u8, currency: &str) -> String {
    Denomination::money(decimals, currency).text(amount)
}

/// "+$1.50", "−40"
pub fn signed(net: i64, decimals: u8, currency: &str) -> String {
    Denomination::money(decimals, currency).signed(net)
}

/// "12,000 hands"
pub fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", chips(count.into()), if count == 1 { "" } else { "s" })
}
