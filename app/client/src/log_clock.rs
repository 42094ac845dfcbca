//! The time that new events are given. It is the device's, unless the log is ahead of that.
//!
//! Progress is folded in order of time, so hands played under a clock that was a year fast would outweigh all
//! that follow them for a year. The log's time therefore runs on from its latest event.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LogClock {
    /// How far ahead of the device it has been set, in milliseconds.
    lead: u64,
    #[serde(skip)]
    pub latest: u64,
}

impl LogClock {
    pub const KEY: &str = "log-clock";

    /// How far the log is ahead when the device's time is `now`.
    pub fn lead_at(self, now: u64) -> u64 {
        if self.latest <= now { 0 } else { self.lead.max(self.latest + 1 - now) }
    }

    /// The time for an event that the device dated `at`.
    pub fn date(&mut self, at: u64, now: u64) -> u64 {
        self.lead = self.lead_at(now);
        let dated = if self.lead == 0 { at } else { (at + self.lead).max(self.latest + 1) };
        self.latest = self.latest.max(dated);
        dated
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_on_from_a_future_event_at_the_usual_pace_until_the_device_catches_up() {
        let mut clock = LogClock::default();
        assert_eq!(clock.date(9_000, 9_010), 9_000);
        assert_eq!(clock.date(100, 110), 9_001);
        assert_eq!(clock.date(600, 610) - 9_001, 490);
        assert_eq!(clock.date(20_000, 20_010), 20_000);
        assert_eq!(clock.lead_at(20_020), 0);
    }
}
