//! What the browser keeps. Every value is JSON text with its own `format` number.
//!
//! The guest and each account have a database of their own, so one player's outbox cannot reach
//! another's account. A write that fails stays in memory, where reads find it, and goes with the next.

mod database;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;

#[doc(hidden)]
pub use ObjectStore as Shelf;
use database::Database;

const PAGE_ROWS: u32 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ObjectStore {
    /// Games in play, and whatever else belongs to this browser alone, by name.
    State,
    /// Progress events, by id.
    Events,
    /// Records of hands played at the table, by id.
    Hands,
    /// Settings, decks and episodes, by kind and id.
    Documents,
    /// Items that the server has not yet acknowledged, in order of play.
    Outbox,
    /// Items that the server refused, with its reasons.
    SetAside,
    /// Records of imported hands, by id. They stay in this browser.
    Imported,
    /// A short row for each hand, for searching.
    Summaries,
}

impl ObjectStore {
    pub const ALL: [Self; 8] = [
        Self::State,
        Self::Events,
        Self::Hands,
        Self::Documents,
        Self::Outbox,
        Self::SetAside,
        Self::Imported,
        Self::Summaries,
    ];
    const NAMES: [&str; 8] =
        ["state", "events", "hands", "documents", "outbox", "set-aside", "imported", "summaries"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("the browser refused it, and may be out of space")]
    Database(#[from] idb::Error),
    #[error("the browser cancelled the write, and may be out of space")]
    Aborted,
    #[error("the browser has blocked it")]
    Closed,
}

#[derive(Clone)]
pub struct Entry {
    store: ObjectStore,
    key: String,
    /// Absent to delete.
    text: Option<String>,
}

impl Entry {
    pub fn new(store: ObjectStore, key: &str, value: &impl Serialize) -> Self {
        // Only a map whose keys are not text can fail, and it would then be reported as damaged.
        Self::text(store, key, serde_json::to_string(value).unwrap_or_default())
    }

    pub fn text(store: ObjectStore, key: &str, json: String) -> Self {
        Self { store, key: key.into(), text: Some(json) }
    }

    pub fn removal(store: ObjectStore, key: &str) -> Self {
        Self { store, key: key.into(), text: None }
    }
}

struct Unwritten {
    text: Option<String>,
    /// The number of the write that carries it, or absent once that has failed.
    write: Option<u64>,
}

#[derive(Default)]
struct Inner {
    database: RefCell<Option<Database>>,
    unwritten: RefCell<BTreeMap<(ObjectStore, String), Unwritten>>,
    writes: Cell<u64>,
}

/// One player's object stores.
#[derive(Clone, Default)]
pub struct Storage(Rc<Inner>);

thread_local! {
    static BY_ACCOUNT: RefCell<BTreeMap<Option<String>, Storage>> = RefCell::default();
}

impl Storage {
    /// The guest's if `account` is absent. It holds things in memory until it has been opened.
    pub(super) fn of(account: Option<&str>) -> Self {
        BY_ACCOUNT.with_borrow_mut(|all| all.entry(account.map(String::from)).or_default().clone())
    }

    pub(super) async fn open(account: Option<&str>) -> (Self, Result<(), StorageError>) {
        let storage = Self::of(account);
        if storage.database().is_some() {
            return (storage, Ok(()));
        }
        let name = account.map_or("cardcaddy".into(), |id| format!("cardcaddy-{id}"));
        let opened = Database::open(&name)
            .await
            .map(|database| _ = storage.0.database.replace(Some(database)));
        (storage, opened.map_err(|_| StorageError::Closed))
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    fn database(&self) -> Option<Database> {
        self.0.database.borrow().clone()
    }

    /// A browser may close a connection at any time, as iOS does in the background, and may not say so. So
    /// whatever fails is tried once more on a new one. Absent if storage never opened.
    async fn on_database<T>(
        &self,
        work: impl AsyncFn(Database) -> Result<T, StorageError>,
    ) -> Result<Option<T>, StorageError> {
        let Some(database) = self.database() else { return Ok(None) };
        match work(database.clone()).await {
            Ok(done) => Ok(Some(done)),
            Err(_) => work(self.reconnect(&database).await?).await.map(Some),
        }
    }

    async fn reconnect(&self, failed: &Database) -> Result<Database, StorageError> {
        let newer = || self.database().filter(|database| !database.is(failed));
        if let Some(newer) = newer() {
            return Ok(newer);
        }
        let opened = Database::open(&failed.name()).await.map_err(|_| StorageError::Closed)?;
        // Another call may have reconnected meanwhile.
        let (kept, spare) = newer().map_or((opened.clone(), failed), |newer| (newer, &opened));
        spare.close();
        self.0.database.replace(Some(kept.clone()));
        Ok(kept)
    }

    pub async fn get(&self, store: ObjectStore, key: &str) -> Result<Option<String>, StorageError> {
        if let Some(unwritten) = self.0.unwritten.borrow().get(&(store, key.into())) {
            return Ok(unwritten.text.clone());
        }
        Ok(self.on_database(async |database| database.get(store, key).await).await?.flatten())
    }

    /// Keys and values from just after the key `after`, in order: about `most`, and none only at the end.
    pub async fn page(
        &self,
        store: ObjectStore,
        after: &str,
        most: u32,
    ) -> Result<Vec<(String, String)>, StorageError> {
        let mut after = after.to_string();
        loop {
            let read = self.on_database(async |database| database.page(store, &after, most).await);
            let written = read.await?.unwrap_or_default();
            let last = written.get(most as usize - 1).map(|(key, _)| key.clone());
            let mut rows: BTreeMap<String, String> = written.into_iter().collect();
            for ((own, key), unwritten) in self.0.unwritten.borrow().iter() {
                if *own == store && *key > after && last.as_ref().is_none_or(|last| key <= last) {
                    rows.remove(key);
                    rows.extend(unwritten.text.clone().map(|text| (key.clone(), text)));
                }
            }
            match last.filter(|_| rows.is_empty()) {
                Some(last) => after = last,
                None => return Ok(rows.into_iter().collect()),
            }
        }
    }

    /// Every key and value, read a page at a time so that the tab stays responsive.
    pub async fn all(&self, store: ObjectStore) -> Result<Vec<(String, String)>, StorageError> {
        let mut rows: Vec<(String, String)> = Vec::new();
        loop {
            let page = self.page(store, rows.last().map_or("", |(key, _)| key), PAGE_ROWS).await?;
            if page.is_empty() {
                return Ok(rows);
            }
            rows.extend(page);
        }
    }

    pub async fn count(&self, store: ObjectStore) -> Result<usize, StorageError> {
        let has_failed = |(key, unwritten): (&(ObjectStore, String), &Unwritten)| {
            key.0 == store && unwritten.write.is_none()
        };
        if self.database().is_none() || self.0.unwritten.borrow().iter().any(has_failed) {
            return Ok(self.all(store).await?.len());
        }
        Ok(self.on_database(async |database| database.count(store).await).await?.unwrap_or(0))
    }

    /// Stores all the entries or none. Either way, reads see them from now on.
    pub fn put(
        &self,
        entries: Vec<Entry>,
    ) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let (storage, used, written) = (self.clone(), self.database(), self.write(entries));
        async move {
            match (written.await, used) {
                (Err(_), Some(failed)) => {
                    storage.reconnect(&failed).await?;
                    storage.write(Vec::new()).await
                }
                (written, _) => written,
            }
        }
    }

    /// Starts at once, and takes along whatever earlier writes failed to store.
    fn write(&self, entries: Vec<Entry>) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let (storage, write) = (self.clone(), Some(self.0.writes.get()));
        self.0.writes.update(|writes| writes + 1);
        let mut unwritten = self.0.unwritten.borrow_mut();
        for Entry { store, key, text } in entries {
            unwritten.insert((store, key), Unwritten { text, write: None });
        }
        let started = self.database().map(|database| {
            let due = unwritten.iter_mut().filter(|(_, unwritten)| unwritten.write.is_none());
            let entry = |((store, key), unwritten): (&(ObjectStore, String), &mut Unwritten)| {
                unwritten.write = write;
                Entry { store: *store, key: key.clone(), text: unwritten.text.clone() }
            };
            database.write(&due.map(entry).collect::<Vec<_>>())
        });
        async move {
            let written = started.ok_or(StorageError::Closed)?.await;
            storage.0.unwritten.borrow_mut().retain(|_, unwritten| {
                unwritten.write.take_if(|own| Some(*own) == write).is_none() || written.is_err()
            });
            written
        }
    }

    /// For what is too large to hold in memory: if it fails, nothing of it is kept.
    pub async fn put_or_drop(&self, entries: &[Entry]) -> Result<(), StorageError> {
        self.on_database(async |database| database.write(entries).await)
            .await?
            .ok_or(StorageError::Closed)
    }

    pub async fn clear(&self, store: ObjectStore) -> Result<(), StorageError> {
        self.0.unwritten.borrow_mut().retain(|key, _| key.0 != store);
        self.on_database(async |database| database.clear(store).await).await.map(drop)
    }
}
