//! What the player saves and may change: settings, decks, episodes. They follow the account.

use api::items::{DOCUMENT_FORMAT, Document, Item, MOST_ITEM_BYTES};
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::browser;
use super::profile::{Profile, SETTINGS};
use super::settings::Settings;
use super::storage::{Entry, ObjectStore, Storage, StorageError};

/// Each setting is a document of its own, so that two devices can change different ones.
pub(super) const SETTING: &str = "setting";

pub(super) fn key(kind: &str, id: &str) -> String {
    format!("{kind}/{id}")
}

#[derive(Debug, thiserror::Error)]
#[error("it is over {} KB, which is too large to save", MOST_ITEM_BYTES / 1000)]
pub struct TooLarge;

impl Profile {
    /// Those of one kind with their ids, the last changed first. Any that cannot be read are left out.
    pub fn documents<T: DeserializeOwned>(self, kind: &str) -> Vec<(String, T)> {
        let documents = self.documents.read();
        let mut own: Vec<&Document> =
            documents.values().filter(|document| document.kind == kind).collect();
        own.sort_by_key(|document| std::cmp::Reverse(document.changed_at));
        own.into_iter()
            .filter_map(|document| Some((document.id.clone(), parse(document)?)))
            .collect()
    }

    pub fn document<T: DeserializeOwned>(self, kind: &str, id: &str) -> Option<T> {
        parse(self.documents.read().get(&key(kind, id))?)
    }

    /// `kind` and `id` are 1 to 100 ASCII letters, digits, dashes or underscores.
    pub fn save_document(
        self,
        kind: &str,
        id: &str,
        value: &impl Serialize,
    ) -> Result<(), TooLarge> {
        self.change_document(kind, id, serde_json::to_string(value).ok())
    }

    pub fn delete_document(self, kind: &str, id: &str) {
        _ = self.change_document(kind, id, None);
    }

    fn change_document(self, kind: &str, id: &str, body: Option<String>) -> Result<(), TooLarge> {
        // Later than what it replaces, even if another device's clock is ahead.
        let replaced =
            self.documents.read_untracked().get(&key(kind, id)).map_or(0, |old| old.changed_at);
        let changed_at = browser::now().max(replaced + 1);
        let document = Document {
            format: DOCUMENT_FORMAT,
            kind: kind.into(),
            id: id.into(),
            changed_at,
            body,
        };
        let item = Item::Document(document.clone());
        if serde_json::to_string(&item).map_or(true, |json| json.len() > MOST_ITEM_BYTES) {
            return Err(TooLarge);
        }
        self.documents.write().insert(key(kind, id), document);
        self.keep(&[item], Vec::new());
        Ok(())
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.get_untracked();
        self.settings.update(change);
        let settings = self.settings.get_untracked();
        self.store(vec![Entry::new(ObjectStore::State, SETTINGS, &settings)]);
        for (name, value) in settings.shared_changes_from(&before) {
            _ = self.save_document(SETTING, &name, &value);
        }
    }

    /// Whether `document` is news.
    pub(super) fn is_later(self, document: &Document) -> bool {
        let documents = self.documents.read_untracked();
        documents.get(&key(&document.kind, &document.id)).is_none_or(|own| document.supersedes(own))
    }

    pub(super) fn take_up(self, document: Document) {
        if document.kind == SETTING {
            let changed = self.settings.get_untracked().with(&document.id, parse(&document));
            self.settings.set(changed);
        }
        self.documents.write().insert(key(&document.kind, &document.id), document);
    }

    pub(super) async fn read_documents(self, storage: &Storage) -> Result<(), StorageError> {
        let settings = storage.get(ObjectStore::State, SETTINGS).await?;
        let stored = storage.all(ObjectStore::Documents).await?;
        if storage.is(&self.storage()) {
            self.settings.set(
                settings.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default(),
            );
            self.documents.write().clear();
            let documents = stored.iter().filter_map(|(_, json)| serde_json::from_str(json).ok());
            documents.for_each(|document| self.take_up(document));
        }
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(document: &Document) -> Option<T> {
    serde_json::from_str(document.body.as_deref()?).ok()
}
