//! Running a self-play game: an event at a time on screen, or many hands in the worker.

use client::{Persisted, StudyWorker};
use gloo_timers::future::TimeoutFuture;
use jobs::study::Task;
use leptos::prelude::*;
use leptos::task::spawn_local;
use study::{Code, SelfPlay, Until};

const HANDS_A_CALL: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Running,
    /// With this many hands to go.
    Skipping(u32),
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub motion: RwSignal<Motion>,
    pub pause_ms: RwSignal<u32>,
    persisted: Persisted<SelfPlay>,
    worker: StudyWorker,
    /// A loop that finds this changed has been overtaken.
    starts: StoredValue<u32>,
}

impl Pace {
    pub const SPEEDS: [(u32, &str); 3] = [(2_400, "Slow"), (1_100, "Normal"), (300, "Fast")];

    pub fn new(persisted: Persisted<SelfPlay>) -> Self {
        Self {
            motion: RwSignal::new(Motion::Paused),
            pause_ms: RwSignal::new(Self::SPEEDS[1].0),
            persisted,
            worker: StudyWorker::for_page(),
            starts: StoredValue::new(0),
        }
    }

    /// Gives a test of whether this is still the latest motion.
    fn begin(self, motion: Motion) -> impl Fn() -> bool {
        self.starts.update_value(|starts| *starts += 1);
        self.motion.set(motion);
        let own = self.starts.get_value();
        move || self.starts.try_get_value() == Some(own)
    }

    pub fn pause(self) {
        _ = self.begin(Motion::Paused);
    }

    pub fn step(self, until: Until) {
        self.pause();
        self.persisted.change(|game| game.step(until, 1));
    }

    pub fn toggle(self) {
        if self.motion.get_untracked() != Motion::Paused {
            return self.pause();
        }
        let is_current = self.begin(Motion::Running);
        spawn_local(async move {
            while is_current() {
                if !document().hidden()
                    && self.persisted.change(|game| game.step(Until::Event, 1)).is_none()
                {
                    return self.pause();
                }
                let is_over = self.persisted.peek(|game| Some(game.is_hand_over())) == Some(true);
                TimeoutFuture::new(self.pause_ms.get_untracked() * if is_over { 2 } else { 1 })
                    .await;
            }
        });
    }

    pub fn skip(self, hands: u32) {
        let is_current = self.begin(Motion::Skipping(hands));
        spawn_local(async move {
            for done in (0..hands).step_by(HANDS_A_CALL as usize) {
                let Some(game) = self.persisted.peek(|game| Some(game.clone())) else { return };
                self.motion.set(Motion::Skipping(hands - done));
                match self
                    .worker
                    .run(Task::Play(game.into(), HANDS_A_CALL.min(hands - done)))
                    .await
                    .filter(|_| is_current())
                {
                    Some(Ok(game)) => self.persisted.set(Some(game)),
                    Some(Err(problem)) => {
                        self.persisted.refusal.set(Some(Code::InvalidHand.because(problem)));
                        break;
                    }
                    None => return,
                }
            }
            self.pause();
        });
    }
}
