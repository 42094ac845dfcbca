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
    /// Present if every tab shows the same one: the latest change that this tab has read or made.
    stamp: StoredValue<Option<Stamp>>,
}

/// Each change leaves one in `localStorage`, which unlike IndexedDB can be read at once and tells other tabs.
#[derive(Clone, PartialEq)]
struct Stamp(Option<String>);

impl Stamp {
    fn name(key: &str) -> String {
        format!("cardcaddy-changed-{key}")
    }

    fn latest(key: &str) -> Self {
        let stored = || window().local_storage().ok()??.get_item(&Self::name(key)).ok()?;
        Self(stored())
    }

    fn renewed(key: &str) -> Self {
        if let Ok(Some(storage)) = window().local_storage() {
            _ = storage.set_item(&Self::name(key), &js_sys::Math::random().to_string());
        }
        Self::latest(key)
    }
}

impl<T> Clone for Persisted<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Persisted<T> {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Persisted<T> {
    /// One that all tabs share: each follows the others' changes, and cannot overwrite one that it has not seen.
    pub fn load_shared(key: &'static str) -> Self {
        let persisted = Self::load(key);
        persisted.stamp.set_value(Some(Stamp(None)));
        Effect::new(move || {
            let listener =
                window_event_listener_untyped("storage", move |_| _ = persisted.is_behind());
            on_cleanup(move || listener.remove());
        });
        persisted
    }

    /// If so, it begins to catch up.
    fn is_behind(self) -> bool {
        let stamp = self.stamp.try_get_value().flatten();
        let is_behind = stamp.is_some_and(|own| own != Stamp::latest(self.key));
        if is_behind {
            spawn_local(self.read());
        }
        is_behind
    }

    fn refuses_as_behind(self) -> bool {
        let is_behind = self.is_behind();
        if is_behind {
            self.profile.notice.set(Some(
                "Another tab had moved on, so that was not done. This one is now up to date."
                    .into(),
            ));
        }
        is_behind
    }

    /// One that the last tab to change it decides.
    pub fn load(key: &'static str) -> Self {
        let profile = Profile::get();
        let persisted = Self {
            value: RwSignal::new(None),
            is_loaded: RwSignal::new(false),
            refusal: RwSignal::new(None),
            key,
            profile,
            stamp: StoredValue::new(None),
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
        let (storage, stamp) = (self.profile.storage(), Stamp::latest(self.key));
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
        self.stamp.try_update_value(|own| own.as_mut().map(|own| *own = stamp));
        self.value.try_set(value);
        self.is_loaded.try_set(true);
    }

    pub fn set(self, value: Option<T>) {
        if self.refuses_as_behind() {
            return;
        }
        self.value.set(value);
        self.refusal.set(None);
        self.save();
    }

    /// Absent if it was refused.
    pub fn change<R>(self, change: impl FnOnce(&mut T) -> Result<R, Refusal>) -> Option<R> {
        if self.refuses_as_behind() {
            return None;
        }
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
        if self.stamp.read_value().is_some() {
            let storage = self.profile.storage();
            spawn_local(async move {
                // This waits for the write, so that a tab which hears of it will find it.
                _ = storage.count(ObjectStore::State).await;
                self.stamp.try_set_value(Some(Stamp::renewed(self.key)));
            });
        }
    }
}
