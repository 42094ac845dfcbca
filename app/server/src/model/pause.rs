//! Leaves a failing provider alone for a while.

use std::time::{Duration, Instant};

const FAILURES_TO_PAUSE: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_secs(30);
const LONGEST_PAUSE: Duration = Duration::from_secs(8 * 60);
/// The most that a provider's `Retry-After` is obeyed for.
const LONGEST_ASKED: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct Pause {
    failures_in_a_row: u32,
    until: Option<Instant>,
}

impl Pause {
    pub fn is_on(&self, now: Instant) -> bool {
        self.until.is_some_and(|until| now < until)
    }

    pub fn succeeded(&mut self) {
        self.failures_in_a_row = 0;
    }

    /// Each failure after a pause doubles the next. Calls that were already under way do not.
    pub fn failed(&mut self, asked_for: Option<Duration>, now: Instant) {
        let mut earned = None;
        if !self.is_on(now) {
            self.failures_in_a_row += 1;
            let doublings = self.failures_in_a_row.checked_sub(FAILURES_TO_PAUSE);
            earned = doublings.map(|doublings| {
                FIRST_PAUSE.saturating_mul(2u32.saturating_pow(doublings)).min(LONGEST_PAUSE)
            });
        }
        let length = asked_for.map(|asked| asked.min(LONGEST_ASKED)).max(earned);
        self.until = self.until.max(length.map(|length| now + length));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_third_failure_pauses_and_each_later_one_doubles_it() {
        let (mut pause, start) = (Pause::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        for failures in 0..5 {
            assert_eq!(pause.is_on(at(0)), failures >= 3);
            pause.failed(None, at(0));
        }
        assert!(pause.is_on(at(29)) && !pause.is_on(at(30)));
        pause.failed(None, at(30));
        assert!(pause.is_on(at(89)) && !pause.is_on(at(90)));
        pause.succeeded();
        pause.failed(None, at(90));
        assert!(!pause.is_on(at(90)));
        pause.failed(Some(Duration::MAX), at(90));
        assert!(pause.is_on(at(3689)) && !pause.is_on(at(3690)));
    }
}
