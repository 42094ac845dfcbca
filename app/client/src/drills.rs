//! Starts drills, and keeps their next spots dealt ahead so that none is waited for.

use std::cell::RefCell;
use std::collections::VecDeque;

use coach::drills::{DrillSet, Spot, Topic};
use coach::driver::{DealInputs, SavedSession, Session};
use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use holdem::Rng;
use jobs::drills::Request;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::profile::Profile;
use super::{Worker, browser};

/// Long enough for a new spot to be drawn first. A reload before then would only deal another.
const SAVE_AFTER_MS: u32 = 150;

type Dealing = Shared<LocalBoxFuture<'static, Result<Session, String>>>;

thread_local! {
    /// A set's id, and its last so many spots.
    static AHEAD: RefCell<(u32, VecDeque<Dealing>)> = RefCell::default();
}

impl Profile {
    /// Sets the game aside for a set of ten spots.
    pub fn drill(self, topic: Topic) {
        self.interrupt(async move |current| {
            let mut rng = Rng::from_entropy(self.or_report(browser::deal_inputs())?.chance);
            let set =
                DrillSet::new(topic, &self.progress.read_untracked(), self.calendar(), &mut rng);
            let first = self.or_report(self.take_next(&set)?.await)?;
            self.or_report(first.into_drill(set, current, browser::now()))
        });
    }

    /// Goes on from a spot that has been answered.
    pub(super) fn next_spot(self) {
        let set = self.session.read_untracked().as_ref().and_then(Session::drill).cloned();
        let Some(set) = set.filter(|_| !self.is_dealing.get_untracked()) else { return };
        let Some(dealing) = self.take_next(&set) else { return };
        let show = move |dealt: Result<Session, String>| {
            let spot = self.or_report(dealt)?;
            let current = self.session.read_untracked();
            // The player may have left while it was being dealt.
            let current = current.as_ref().filter(|current| current.drill() == Some(&set))?;
            self.or_report(spot.into_drill(set, Some(current), browser::now()))
        };
        let show = move |dealt| {
            if let Some(next) = show(dealt) {
                self.session.set(Some(next));
                browser::after(SAVE_AFTER_MS, move || _ = self.save_game(Vec::new()));
            }
        };
        match dealing.clone().now_or_never() {
            Some(dealt) => show(dealt),
            None => {
                self.is_dealing.set(true);
                spawn_local(async move {
                    show(dealing.await);
                    self.is_dealing.set(false);
                });
            }
        }
    }

    /// For a drill that was taken up again after a reload.
    pub(super) fn deal_ahead(self) {
        if let Some(session) = self.session.read_untracked().as_ref()
            && let Some(set) = session.drill()
        {
            let on_screen = usize::from(!session.is_hand_settled());
            self.queue(set.id, set.spots_left().get(on_screen..).unwrap_or_default());
        }
    }

    fn take_next(self, set: &DrillSet) -> Option<Dealing> {
        self.queue(set.id, set.spots_left());
        AHEAD.with_borrow_mut(|(_, spots)| spots.pop_front())
    }

    fn queue(self, set: u32, spots: &[Spot]) {
        if spots.is_empty()
            || AHEAD.with_borrow(|(id, ahead)| (*id, ahead.len()) == (set, spots.len()))
        {
            return;
        }
        let worker = Worker::start_numbered(jobs::DRILLS).map_err(|error| error.to_string());
        let start = |spot: &Spot| {
            let dealing = self.deal(worker.clone(), spot.clone()).boxed_local().shared();
            spawn_local(dealing.clone().map(drop));
            dealing
        };
        AHEAD.set((set, spots.iter().map(start).collect()));
    }

    async fn deal(self, worker: Result<Worker, String>, spot: Spot) -> Result<Session, String> {
        let inputs = browser::deal_inputs().map_err(|error| error.to_string())?;
        let mut retried = None;
        if let Some((hand, decision)) = &spot.retry
            && let Some(record) = self.stored_hand(hand).await
        {
            retried = Session::retry(&record, *decision, true, None, inputs).ok();
        }
        let mut session = match retried {
            Some(session) => session,
            None => {
                let DealInputs { shuffle, chance, now } = inputs;
                let request = Request {
                    spot,
                    info: self.settings.read_untracked().plan.info,
                    shuffle,
                    chance,
                    now,
                };
                let reply = worker?.call::<Result<SavedSession, String>>(&request).await;
                Session::resume(reply.map_err(|error| error.to_string())??)
                    .map_err(|error| error.to_string())?
            }
        };
        session.use_big_blinds(self.settings.read_untracked().in_big_blinds);
        Ok(session.into_ready_spot(&self.progress.read_untracked()))
    }
}
