//! A session that this browser keeps, so that it survives a reload.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::Serialize;
use serde::de::DeserializeOwned;
use study::Refusal;

use crate::Profile;
use crate::storage::{Entry, ObjectStore};

pub struct Persisted<T: 'static> {
    pub value: RwSignal<Option<T>>,
    pub is_loaded: RwSignal<bool>,
    /// Why the last change was refused.
    pub refusal: RwSignal<Option<Refusal>>,
    key: &'static str,
    profile: Profile,
}

impl<T> Clone for Persisted<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Persisted<T> {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Persisted<T> {
    pub fn load(key: &'static str) -> Self {
        let profile = Profile::get();
        let persisted = Self {
            value: RwSignal::new(None),
            is_loaded: RwSignal::new(false),
            refusal: RwSignal::new(None),
            key,
            profile,
        };
        Effect::new(move || {
            persisted.is_loaded.set(false);
            if profile.loaded.get() {
                spawn_local(persisted.read());
            }
        });
        persisted
    }

    async fn read(self) {
        let storage = self.profile.storage();
        let json = storage
            .get(ObjectStore::State, self.key)
            .await
            .inspect_err(|error| self.profile.report_storage(error))
            .ok()
            .flatten();
        if !storage.is(&self.profile.storage()) {
            return;
        }
        let value = json.as_ref().and_then(|json| serde_json::from_str(json).ok());
        if let Some(json) = json.filter(|_| value.is_none()) {
            self.profile.notice.set(Some(
                "What you last had open here could not be read, so it was set aside.".into(),
            ));
            let aside = Entry::new(
                ObjectStore::State,
                &format!("unread-{}-{}", self.key, json.len()),
                &json,
            );
            self.profile.store(vec![aside, Entry::removal(ObjectStore::State, self.key)]);
        }
        self.value.try_set(value);
        self.is_loaded.try_set(true);
    }

    pub fn set(self, value: Option<T>) {
        self.value.set(value);
        self.refusal.set(None);
        self.save();
    }

    /// Absent if it was refused.
    pub fn change<R>(self, change: impl FnOnce(&mut T) -> Result<R, Refusal>) -> Option<R> {
        let changed = self.value.try_update(|value| value.as_mut().map(change))??;
        self.refusal.set(changed.as_ref().err().cloned());
        changed.ok().inspect(|_| self.save())
    }

    /// Reads it, and follows its changes.
    pub fn with<R>(self, read: impl FnOnce(&T) -> Option<R>) -> Option<R> {
        self.value.try_with(|value| value.as_ref().and_then(read))?
    }

    pub fn peek<R>(self, read: impl FnOnce(&T) -> Option<R>) -> Option<R> {
        untrack(|| self.with(read))
    }

    fn save(self) {
        let entry = self.peek(|value| Some(Entry::new(ObjectStore::State, self.key, value)));
        self.profile
            .store(vec![entry.unwrap_or_else(|| Entry::removal(ObjectStore::State, self.key))]);
    }
}
