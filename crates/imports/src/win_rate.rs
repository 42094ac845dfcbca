//! A win rate, its uncertainty, and the money behind it.

use coach::words::{listed, signed_blinds};

/// With fewer hands, the spread of the results is itself too unsure.
const LEAST_FOR_INTERVAL: u32 = 30;

/// Half the 95% interval of the big blinds won in 100 hands, from the sums of the hands' results and of their squares.
pub(crate) fn interval(hands: u32, won: f64, sum_of_squares: f64) -> Option<f64> {
    let count = f64::from(hands);
    let variance = (sum_of_squares - won * won / count).max(0.0) / (count - 1.0);
    (hands >= LEAST_FOR_INTERVAL).then(|| 196.0 * (variance / count).sqrt())
}

pub(crate) fn cents(chips: i128, decimals: u8) -> i128 {
    chips * 100 / 10_i128.saturating_pow(decimals.into())
}

/// "412 hands at +6.0 big blinds per 100, give or take 95. Cash games: +$1.24."
pub(crate) fn in_words(
    hands: &str,
    per_100: f64,
    interval: Option<f64>,
    cash: &[String],
) -> String {
    let rate = signed_blinds(per_100 as f32);
    let doubt = interval.map_or(String::new(), |half| format!(", give or take {half:.0}"));
    let cash = match cash {
        [] => String::new(),
        amounts => format!(" Cash games: {}.", listed(amounts)),
    };
    format!("{hands} at {rate} big blinds per 100{doubt}.{cash}")
}
