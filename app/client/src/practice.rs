//! Starts and ends practice and retries.

use coach::drills::Topic;
use coach::driver::{Purpose, Session};
use coach::skills::Skill;
use holdem::HandRecord;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser;
use super::profile::Profile;
use super::storage::ObjectStore;

impl Profile {
    /// Starts a drill on `skill`.
    pub fn practise(self, skill: &'static Skill) {
        self.drill(Topic::Skill(skill.id.into()));
    }

    pub(super) async fn stored_hand(self, id: &str) -> Option<HandRecord> {
        serde_json::from_str(&self.storage().get(ObjectStore::Hands, id).await.ok()??).ok()
    }

    /// Goes back to one decision of the hand in play, or of a stored one.
    pub fn retry(self, hand: String, decision: u8, new_suits: bool) {
        self.interrupt(async move |current| {
            let record: Option<HandRecord> =
                match current.map(Session::record).filter(|record| record.context.id == hand) {
                    Some(record) => Some(record.clone()),
                    None => self.stored_hand(&hand).await,
                };
            let record = self.or_report(record.ok_or("that hand is no longer stored"))?;
            self.or_report(Session::retry(
                &record,
                decision,
                new_suits,
                current,
                self.or_report(browser::deal_inputs())?,
            ))
        });
    }

    /// Ends practice or a retry, and goes back to whatever it interrupted.
    pub fn end_practice(self) {
        let parked = self.session.read_untracked().as_ref().and_then(Session::parked);
        self.return_to(parked, 1);
    }

    #[doc(hidden)]
    pub fn end_detour(self) {
        self.end_practice();
    }

    /// Ends all practice, even a retry in the middle of it.
    pub fn back_to_game(self) {
        if let Some(current) =
            self.session.get_untracked().filter(|session| *session.purpose() != Purpose::Game)
        {
            let mut sessions = std::iter::successors(Some(current), Session::parked).enumerate();
            let (above, game) =
                sessions.find(|(_, session)| *session.purpose() == Purpose::Game).unzip();
            self.return_to(game, above.unwrap_or(0));
        }
    }

    fn return_to(self, parked: Option<Session>, dropped: usize) {
        match parked {
            Some(session) => self.switch_to(session, dropped),
            None => self.new_game(),
        }
    }

    /// The game stands still meanwhile, so what is parked is what the player last saw.
    pub(super) fn interrupt(
        self,
        prepare: impl AsyncFnOnce(Option<&Session>) -> Option<Session> + 'static,
    ) {
        if self.is_dealing.get_untracked() || !untrack(|| self.has_coach()) {
            return;
        }
        self.is_dealing.set(true);
        spawn_local(async move {
            let current = self.session.get_untracked();
            if let Some(session) = prepare(current.as_ref()).await {
                // Whatever the new session has not parked has ended.
                let depth = |session: Option<&Session>| {
                    std::iter::successors(session.cloned(), Session::parked).count()
                };
                let dropped = (depth(current.as_ref()) + 1).saturating_sub(depth(Some(&session)));
                self.switch_to(session, dropped);
            }
            self.is_dealing.set(false);
        });
    }
}
