//! Where a starting hand ranks among all of them.

use std::fmt;

/// In whole percent from the nearer end, as players say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Top(u8),
    Bottom(u8),
}

impl Standing {
    /// `percentile` is the share of hands that rank higher.
    pub fn of(percentile: f32) -> Self {
        let whole = |share: f32| (share * 100.0).ceil().max(1.0) as u8;
        if percentile <= 0.6 {
            Self::Top(whole(percentile))
        } else {
            Self::Bottom(whole(1.0 - percentile))
        }
    }
}

/// "top 12%" or "bottom 20%"
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Top(percent) => write!(f, "top {percent}%"),
            Self::Bottom(percent) => write!(f, "bottom {percent}%"),
        }
    }
}
