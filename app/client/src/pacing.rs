//! The speed setting, applied to the waits of [`coach::pace`].

use super::settings::Speed;

/// Even at top speed a result can be glimpsed.
const LEAST_AFTER_HAND_MS: u32 = 600;

impl Speed {
    pub(super) fn scale(self, milliseconds: u32) -> u32 {
        milliseconds * [300, 100, 50, 0][self as usize] / 100
    }

    pub(super) fn after_hand(self, hand: &holdem::Hand) -> u32 {
        self.scale(coach::pace::after(hand)).max(LEAST_AFTER_HAND_MS)
    }
}
