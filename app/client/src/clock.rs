//! The decision timer. It runs for one seat at a time.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser;

const TICK_MS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub left_ms: u32,
    pub limit_ms: u32,
}

/// Part of a decision's time, to be played out.
pub(super) struct Span {
    /// The time on the seat's own clock at the start and at the end.
    pub from_ms: u32,
    pub to_ms: u32,
    /// How long that really takes, which for a bot depends on the speed setting.
    pub real_ms: u32,
    pub limit_ms: u32,
}

#[derive(Clone, Copy)]
pub struct Clock {
    /// For the seat to act. Absent if that is nobody, or somebody with no time limit.
    pub countdown: RwSignal<Option<Countdown>>,
    /// Only the latest wait may end in a move: starting over cancels the one before.
    wait: StoredValue<u32>,
    /// The time that the person has taken over this decision, pauses left out.
    spent_ms: StoredValue<u32>,
    running_since: StoredValue<Option<u64>>,
}

impl Clock {
    pub(super) fn new() -> Self {
        Self {
            countdown: RwSignal::new(None),
            wait: StoredValue::new(0),
            spent_ms: StoredValue::new(0),
            running_since: StoredValue::new(None),
        }
    }

    /// Cancels whatever is being waited for, and stops the person's time.
    pub(super) fn stop(self) {
        *self.wait.write_value() += 1;
        self.spent_ms.set_value(self.spent_ms());
        self.running_since.set_value(None);
    }

    pub(super) fn reset(self) {
        self.stop();
        self.spent_ms.set_value(0);
        self.countdown.set(None);
    }

    pub(super) fn run_for_person(self) {
        self.running_since.set_value(Some(browser::now()));
    }

    pub(super) fn spent_ms(self) -> u32 {
        let running =
            self.running_since.get_value().map_or(0, |since| browser::now().saturating_sub(since));
        self.spent_ms.get_value().saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    pub(super) fn after(self, milliseconds: u32, then: impl FnOnce() + 'static) {
        let wait = self.wait.get_value();
        browser::after(milliseconds, move || {
            if self.is_waiting_for(wait) {
                then();
            }
        });
    }

    pub(super) fn count_down(self, span: Span, then: impl FnOnce() + 'static) {
        self.after(span.real_ms, then);
        let (wait, began) = (self.wait.get_value(), browser::now());
        spawn_local(async move {
            while self.is_waiting_for(wait) {
                let done = (browser::now().saturating_sub(began) as f32
                    / span.real_ms.max(1) as f32)
                    .min(1.0);
                let used_ms =
                    span.from_ms + (done * span.to_ms.saturating_sub(span.from_ms) as f32) as u32;
                self.countdown.set(Some(Countdown {
                    left_ms: span.limit_ms.saturating_sub(used_ms),
                    limit_ms: span.limit_ms,
                }));
                TimeoutFuture::new(TICK_MS).await;
            }
        });
    }

    fn is_waiting_for(self, wait: u32) -> bool {
        self.wait.try_get_value() == Some(wait)
    }
}
