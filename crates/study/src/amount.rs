//! An amount in a game's own unit, such as 2.50, kept exactly.

use std::fmt;
use std::str::FromStr;

use holdem::money::Denomination;
use protocol::Refusal;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Code;

pub(crate) const MAX_DECIMALS: u8 = histories::amount::MAX_DECIMALS;

/// `digits` over ten to the power `decimals`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    pub(crate) digits: i64,
    pub(crate) decimals: u8,
}

impl Amount {
    pub fn is_zero(self) -> bool {
        self.digits == 0
    }

    /// How many times `unit` it is.
    pub fn over(self, unit: Self) -> f32 {
        let value = |amount: Self| {
            amount.digits as f32 / 10_u64.saturating_pow(amount.decimals.into()) as f32
        };
        value(self) / value(unit)
    }

    pub fn is_negative(self) -> bool {
        self.digits < 0
    }

    /// "+1,180" or "−0.40"
    pub fn signed(self) -> String {
        Denomination::with_decimals(self.decimals).signed(self.digits)
    }

    /// Without trailing zeros.
    pub(crate) fn reduced(mut self) -> Self {
        while self.decimals > 0 && self.digits % 10 == 0 {
            self = Self { digits: self.digits / 10, decimals: self.decimals - 1 };
        }
        self
    }

    /// An error is a sentence without its full stop, since serde sets it inside a longer one.
    fn from_typed(typed: &str) -> Result<Self, String> {
        let text = typed.trim_matches(|c: char| c.is_whitespace() || "$€£\u{FEFF}".contains(c));
        let (text, in_thousands) =
            text.strip_suffix(['k', 'K']).map_or((text, false), |text| (text.trim(), true));
        let (whole, fraction) = match text.rfind(['.', ',']).map(|at| text.split_at(at)) {
            Some((whole, mark))
                if mark.len() == 4
                    && (1..=3).contains(&whole.len())
                    && !whole.starts_with('0')
                    && mark.starts_with('.') =>
            {
                return Err(format!(
                    "\"{text}\" could be a decimal or thousands: write {whole}{} if it is thousands",
                    &mark[1..]
                ));
            }
            Some((whole, mark)) if mark.starts_with('.') || mark.len() != 4 || whole == "0" => {
                (whole, &mark[1..])
            }
            _ => (text, ""),
        };
        let groups: Vec<&str> = whole.split([',', '.', ' ', '\u{A0}', '\u{202F}', '\'']).collect();
        let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
        let whole = if is_grouped { groups.concat() } else { "?".into() };
        if in_thousands {
            let padded = format!("{fraction:0<3}");
            let (moved, rest) =
                padded.split_at_checked(3).filter(|_| !text.is_empty()).unwrap_or(("?", ""));
            return Self::from_plain(&format!("{whole}{moved}.{rest}"), typed);
        }
        Self::from_plain(&format!("{whole}.{fraction}"), typed)
    }

    /// From plain digits with at most one point.
    fn from_plain(plain: &str, typed: &str) -> Result<Self, String> {
        let (whole, fraction) = plain.split_once('.').unwrap_or((plain, ""));
        let digits = format!("{whole}{fraction}");
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        match (digits.parse(), u8::try_from(fraction.len())) {
            (Ok(digits), Ok(decimals)) if is_plain && decimals <= MAX_DECIMALS => {
                Ok(Self { digits, decimals })
            }
            _ => Err(format!(
                "\"{}\" is not an amount: write a number from 0 up, such as 30, 1,200 or 2.50",
                typed.chars().take(30).collect::<String>()
            )),
        }
    }
}

impl From<u32> for Amount {
    fn from(whole: u32) -> Self {
        Self { digits: whole.into(), decimals: 0 }
    }
}

impl FromStr for Amount {
    type Err = Refusal;

    /// Takes `1200`, `1,200`, `1 200`, `$2.50`, `2,50 €` and `1.5k`. `1.200` could be either, and is refused.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        Self::from_typed(typed).map_err(|why| Code::InvalidAmount.because(format!("{why}.")))
    }
}

/// "1,180" or "2.50"
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative() { "−" } else { "" };
        let size = Denomination::with_decimals(self.decimals).text(self.digits.unsigned_abs());
        write!(f, "{sign}{size}")
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.reduced() {
            Self { digits, decimals: 0 } => serializer.serialize_i64(digits),
            Self { digits, decimals } => {
                serializer.serialize_f64(digits as f64 / 10u64.pow(decimals.into()) as f64)
            }
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(typed) => Self::from_typed(&typed),
            other => {
                // A float prints without an exponent, which a JSON number may have.
                let plain =
                    other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string());
                Self::from_plain(&plain, &plain)
            }
        };
        read.map_err(serde::de::Error::custom)
    }
}
