//! Reads a player's storage into the profile.

use coach::driver::{SavedSession, Session};
use coach::progress::{EVENT_FORMAT, Event, Progress};
use leptos::prelude::*;

use super::log_clock::LogClock;
use super::profile::{GAME, Profile, REVISION};
use super::storage::{Entry, ObjectStore, Storage, StorageError};

impl Profile {
    /// Takes up whatever another tab has stored since this one last looked.
    pub(super) async fn catch_up(self) {
        let storage = self.storage();
        let read = async {
            let known = self.revision.get_value();
            let stored = storage.get(ObjectStore::State, REVISION).await?;
            // If this tab wrote meanwhile, its game is the later one.
            if stored != known && known == self.revision.get_value() {
                self.read(&storage).await
            } else if storage.count(ObjectStore::Events).await? != self.events_known.get_value() {
                self.read_progress(&storage).await
            } else {
                Ok(())
            }
        };
        if self.loaded.get_untracked() {
            read.await.unwrap_or_else(|error| self.report_storage(&error));
        }
    }

    /// Each part is dropped if the player has changed while it was being read.
    pub(super) async fn read(self, storage: &Storage) -> Result<(), StorageError> {
        self.revision.set_value(storage.get(ObjectStore::State, REVISION).await?);
        self.read_documents(storage).await?;
        self.read_progress(storage).await?;
        let game = storage.get(ObjectStore::State, GAME).await?;
        if storage.is(&self.storage()) {
            self.session.set(game.and_then(|json| self.resume(&json)));
        }
        Ok(())
    }

    fn resume(self, json: &str) -> Option<Session> {
        let saved = serde_json::from_str::<SavedSession>(json).ok();
        let session = saved.and_then(|saved| Session::resume(saved).ok());
        if session.is_none() {
            self.notice.set(Some(
                "Your game in play could not be read, so it was set aside. Your progress is safe."
                    .into(),
            ));
            self.store(vec![
                Entry::new(ObjectStore::State, &format!("unread-game-{}", json.len()), &json),
                Entry::removal(ObjectStore::State, GAME),
            ]);
        }
        session
    }

    pub(super) async fn read_progress(self, storage: &Storage) -> Result<(), StorageError> {
        let clock = storage.get(ObjectStore::State, LogClock::KEY).await?;
        let mut clock: LogClock =
            clock.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        let stored = loop {
            let known = self.events_known.get_value();
            let stored = storage.all(ObjectStore::Events).await?;
            // A hand that ended during the read may have been missed.
            if known == self.events_known.get_value() {
                break stored;
            }
        };
        if !storage.is(&self.storage()) {
            return Ok(());
        }
        let parse = |(_, json): &(String, String)| {
            serde_json::from_str(json).ok().filter(|event: &Event| event.format <= EVENT_FORMAT)
        };
        let events: Vec<Event> = stored.iter().filter_map(parse).collect();
        if events.len() < stored.len() {
            let unread = stored.len() - events.len();
            self.notice.set(Some(format!(
                "{unread} of your saved results could not be read. They are kept, but not counted."
            )));
        }
        // A starting level is folded first, whatever its time.
        clock.latest =
            events.iter().filter(|event| event.order().0).map(|event| event.at).max().unwrap_or(0);
        self.log_clock.set_value(clock);
        self.events_known.set_value(stored.len());
        self.progress.set(Progress::under(&self.policy.read_untracked().thresholds, events));
        Ok(())
    }
}
