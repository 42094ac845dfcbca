//! Moves a whole log: from the guest to an account, out of a file, or to the server again.

use api::items::{DOCUMENT_FORMAT, Document, EXPORT_FORMAT, Export, Item};
use coach::progress::{Event, Happening};
use leptos::prelude::*;

use super::documents::{SETTING, key};
use super::identity::GUEST;
use super::outbox::{CURSOR, MARK, SetAside, entries_of, queued};
use super::profile::{Profile, REVISION, SETTINGS};
use super::settings::Settings;
use super::storage::{Entry, ObjectStore, Storage, StorageError};

const ROWS_AT_ONCE: u32 = 500;

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("this is not a Cardcaddy export ({0})")]
    Unread(#[from] serde_json::Error),
    #[error("the file was made by a newer version of Cardcaddy")]
    Newer,
    #[error("it could not be stored: {0}")]
    Storage(#[from] StorageError),
}

/// Every event, with its hand, and every document.
pub(super) async fn items(storage: &Storage) -> Result<Vec<Item>, StorageError> {
    let hands = storage.all(ObjectStore::Hands).await?;
    let logged = |(id, json): (String, String)| {
        let event: Event = serde_json::from_str(&json).ok()?;
        let found = hands.binary_search_by(|(key, _)| key.cmp(&id)).ok();
        Some(Item::Logged {
            event,
            record: found.and_then(|at| serde_json::from_str(&hands[at].1).ok()),
        })
    };
    let mut items: Vec<Item> =
        storage.all(ObjectStore::Events).await?.into_iter().filter_map(logged).collect();
    let documents = storage.all(ObjectStore::Documents).await?;
    items.extend(
        documents
            .iter()
            .filter_map(|(_, json)| serde_json::from_str(json).ok())
            .map(Item::Document),
    );
    // The first stored format kept settings only as one value.
    let settings = storage.get(ObjectStore::State, SETTINGS).await?;
    let settings: Settings =
        settings.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
    for (id, value) in settings.shared_changes_from(&Settings::default()) {
        if !documents.iter().any(|(stored, _)| *stored == key(SETTING, &id)) {
            let body = Some(value.to_string());
            items.push(Item::Document(Document {
                format: DOCUMENT_FORMAT,
                kind: SETTING.into(),
                id,
                changed_at: 0,
                body,
            }));
        }
    }
    Ok(items)
}

impl Profile {
    /// How many hands and saved things a guest has left in this browser.
    pub async fn guest_holdings(self) -> Result<(usize, usize), StorageError> {
        let (guest, _) = Storage::open(None).await;
        let documents = guest.all(ObjectStore::Documents).await?;
        let things =
            documents.iter().filter(|(stored, _)| !stored.starts_with(&key(SETTING, ""))).count();
        Ok((
            guest.count(ObjectStore::Hands).await? + guest.count(ObjectStore::Imported).await?,
            things,
        ))
    }

    /// Moves all that the guest has to the open account. The guest's storage is emptied last.
    pub async fn join_guest(self) -> Result<(), StorageError> {
        self.take_over(&Storage::open(None).await.0).await
    }

    /// Copies `other` to the open account. An account's storage is left whole, as its owner may come back.
    pub(super) async fn take_over(self, other: &Storage) -> Result<(), StorageError> {
        let own = self.storage();
        if own.is(other) {
            return Ok(());
        }
        let mut copied = Ok(());
        for store in [ObjectStore::State, ObjectStore::Imported, ObjectStore::Summaries] {
            let mut after = String::new();
            while let Some(page) =
                Some(other.page(store, &after, ROWS_AT_ONCE).await?).filter(|page| !page.is_empty())
            {
                let mut entries = Vec::new();
                for (key, text) in page {
                    let is_kept = store == ObjectStore::State
                        && ([GUEST, REVISION, CURSOR, MARK].contains(&key.as_str())
                            || own.get(store, &key).await?.is_some());
                    entries.extend((!is_kept).then(|| Entry::text(store, &key, text)));
                    after = key;
                }
                copied = copied.and(own.put(entries).await);
            }
        }
        copied.and(self.merge(&own, items(other).await?).await.map(drop))?;
        if other.is(&Storage::of(None)) { erase(other).await } else { Ok(()) }
    }

    /// Adds what is new to the player's log, and says how many hands that was. Their own starting
    /// level and settings stand.
    async fn merge(self, own: &Storage, mut items: Vec<Item>) -> Result<usize, StorageError> {
        if !own.is(&self.storage()) {
            return Err(StorageError::Aborted);
        }
        items.retain(|item| match item {
            Item::Logged { event, .. } => {
                let progress = self.progress.read_untracked();
                let is_second_level = matches!(event.happening, Happening::StartingLevel(_))
                    && progress.level().is_some();
                !is_second_level && !progress.has_applied(&event.id)
            }
            Item::Document(document) if document.kind == SETTING => {
                !self.documents.read_untracked().contains_key(&key(SETTING, &document.id))
            }
            Item::Document(document) => self.is_later(document),
        });
        let mut entries: Vec<Entry> = items.iter().flat_map(entries_of).collect();
        if self.account.read_untracked().is_some() {
            entries.extend(items.iter().map(queued));
        }
        let written = own.put(entries).await;
        self.read(own).await?;
        leptos::task::spawn_local(self.sync());
        written.map(|()| {
            items.iter().filter(|item| matches!(item, Item::Logged { record: Some(_), .. })).count()
        })
    }

    pub async fn restore(self, export: &str) -> Result<usize, RestoreError> {
        #[derive(serde::Deserialize)]
        struct Head {
            format: u32,
        }
        if serde_json::from_str::<Head>(export)?.format > EXPORT_FORMAT {
            return Err(RestoreError::Newer);
        }
        Ok(self.merge(&self.storage(), serde_json::from_str::<Export>(export)?.items).await?)
    }

    pub(super) async fn queue_everything(self, storage: &Storage) -> Result<(), StorageError> {
        storage.put(items(storage).await?.iter().map(queued).collect()).await
    }

    pub async fn set_aside(self) -> Result<Vec<SetAside>, StorageError> {
        let stored = self.storage().all(ObjectStore::SetAside).await?;
        Ok(stored.iter().filter_map(|(_, json)| serde_json::from_str(json).ok()).collect())
    }

    /// For an account that has been deleted. Play goes on as a guest.
    pub async fn forget_account(self) -> Result<(), StorageError> {
        let own = self.storage();
        self.enter(None).await;
        erase(&own).await
    }
}

async fn erase(storage: &Storage) -> Result<(), StorageError> {
    for store in ObjectStore::ALL {
        storage.clear(store).await?;
    }
    Ok(())
}
