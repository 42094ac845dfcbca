//! The stats that a report judges, and where sound players keep them.

use opponents::observation::{Stats, Tally};
use serde::{Deserialize, Serialize};

use super::Habit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Vpip,
    Pfr,
    Limp,
    ThreeBet,
    Cbet,
    FoldToCbet,
    Wtsd,
    Aggression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Low,
    High,
}

impl Stat {
    pub const ALL: [Self; 8] = [
        Self::Vpip,
        Self::Pfr,
        Self::Limp,
        Self::ThreeBet,
        Self::Cbet,
        Self::FoldToCbet,
        Self::Wtsd,
        Self::Aggression,
    ];

    /// As trackers have it.
    pub fn name(self) -> &'static str {
        ["VPIP", "PFR", "Limp", "3-bet", "C-bet", "Fold to c-bet", "WTSD", "Aggression"]
            [self as usize]
    }

    /// It follows "You", and its rate stands for the `{}`.
    pub(super) fn doing(self) -> &'static str {
        match self {
            Self::Vpip => "play {} of your hands",
            Self::Pfr => "raise {} of your hands before the flop",
            Self::Limp => "limp in {} of unraised pots",
            Self::ThreeBet => "re-raise {} of the raises that you face",
            Self::Cbet => "bet {} of flops after raising",
            Self::FoldToCbet => "fold {} of flops when the raiser bets",
            Self::Wtsd => "reach showdown after {} of the flops that you see",
            Self::Aggression => "bet or raise {} of the times that you put chips in after the flop",
        }
    }

    pub(super) fn tally(self, stats: &Stats) -> Tally {
        match self {
            Self::Vpip => stats.vpip,
            Self::Pfr => stats.pfr,
            Self::Limp => stats.limp,
            Self::ThreeBet => stats.three_bet,
            Self::Cbet => stats.cbet,
            Self::FoldToCbet => stats.fold_to_cbet,
            Self::Wtsd => stats.wtsd,
            Self::Aggression => Tally {
                count: stats.aggressive_actions,
                chances: stats.aggressive_actions + stats.calls,
            },
        }
    }

    /// In percent, wide enough for every winning style.
    pub fn band(self, players: usize) -> [u8; 2] {
        // For 2, 3, 4, 5 or 6, and 7 to 10 players.
        let bands = match self {
            Self::Vpip => [[55, 90], [30, 55], [24, 42], [18, 30], [12, 23]],
            Self::Pfr => [[30, 65], [20, 42], [17, 33], [14, 24], [9, 18]],
            Self::Limp => [[0, 45], [0, 25], [0, 15], [0, 7], [0, 6]],
            Self::ThreeBet => [[10, 26], [8, 20], [7, 17], [5, 13], [4, 10]],
            Self::Cbet => [[40, 85], [35, 80], [35, 80], [35, 75], [35, 75]],
            Self::FoldToCbet => [[22, 52], [25, 55], [25, 55], [28, 58], [28, 60]],
            Self::Wtsd => [[25, 42], [24, 40], [23, 38], [22, 36], [22, 36]],
            Self::Aggression => [[52, 80]; 5],
        };
        bands[[0, 0, 0, 1, 2, 3, 3].get(players).copied().unwrap_or(4)]
    }

    /// `side_of` tells how the other stats stand, since one often explains another.
    pub(super) fn habit(self, side: Side, side_of: impl Fn(Self) -> Option<Side>) -> Habit {
        use Side::{High, Low};
        match (self, side) {
            (Self::Vpip, High) => Habit::TooLoose,
            (Self::Vpip, Low) => Habit::TooTight,
            (Self::Pfr | Self::ThreeBet, _) if side_of(Self::Vpip) == Some(side) => {
                Self::Vpip.habit(side, side_of)
            }
            (Self::Pfr | Self::ThreeBet, High) => Habit::RaisesTooMuch,
            (Self::Pfr | Self::ThreeBet, Low) | (Self::Limp, _) => Habit::PassiveBeforeFlop,
            (Self::Wtsd, High) | (Self::FoldToCbet, Low) => Habit::CallsTooMuch,
            (Self::Wtsd, Low) | (Self::FoldToCbet, High) => Habit::FoldsTooMuch,
            (Self::Aggression, Low) if side_of(Self::Wtsd) == Some(High) => Habit::CallsTooMuch,
            (Self::Cbet | Self::Aggression, Low) => Habit::BetsTooLittle,
            (Self::Cbet | Self::Aggression, High) => Habit::BetsTooMuch,
        }
    }

    /// Roughly the big blinds that each time too many or too few costs. It grows with the usual pot at that point.
    pub(super) fn price(self) -> f32 {
        match self {
            Self::Vpip | Self::Pfr | Self::Limp => 0.5,
            Self::ThreeBet | Self::Cbet | Self::FoldToCbet | Self::Aggression => 1.0,
            Self::Wtsd => 4.0,
        }
    }
}
