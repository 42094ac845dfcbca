use coach::cadence::Timing;
use coach::driver::Plan;
use serde::{Deserialize, Serialize};

const SETTINGS_FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Relaxed,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub format: u32,
    pub speed: Speed,
    pub timing: Timing,
    /// Whether the rest of a hand is played at once after the player folds.
    pub skip_after_fold: bool,
    /// Whether the next hand comes without being asked for.
    pub auto_deal: bool,
    /// Whether the hand in play is explained step by step.
    pub guided: bool,
    /// Whether equity waits until after a decision in a skill that is already Reliable.
    pub equity_after_acting: bool,
    /// The last table that was set up.
    pub plan: Plan,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: SETTINGS_FORMAT,
            speed: Speed::Normal,
            timing: Timing::RealTime,
            skip_after_fold: false,
            auto_deal: true,
            guided: false,
            equity_after_acting: false,
            plan: Plan::default(),
        }
    }
}
