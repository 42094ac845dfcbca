//! One player's stored hands, and the worker that reads them.

use futures_util::future::try_join_all;
use holdem::{Hand, HandRecord};
use imports::worker::Request;
use imports::{Row, Rows, Search, Told};
use jobs::Job;
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;

use crate::storage::{Entry, ObjectStore, Storage, StorageError};
use crate::{Profile, Worker, WorkerError};

/// In [`ObjectStore::State`].
pub const LEAK_REPORT: &str = "leak-report";
/// Also there: whom that report is on.
pub const LEAK_SUBJECT: &str = "leak-subject";
/// And its packed ledger.
pub const LEAK_LEDGER: &str = "leak-ledger";
/// About half a megabyte of each, which a page passes on without a pause.
const RECORDS_AT_ONCE: u32 = 300;
const ROW_LISTS_AT_ONCE: u32 = 10;

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error(transparent)]
    Worker(#[from] WorkerError),
    #[error("storage failed: {0}")]
    Storage(#[from] StorageError),
}

impl ArchiveError {
    pub fn is_cancellation(&self) -> bool {
        matches!(self, Self::Worker(WorkerError::Stopped))
    }
}

#[derive(Clone)]
pub struct Archive {
    pub storage: Storage,
    pub worker: Worker,
}

impl Archive {
    pub fn open(profile: Profile) -> Result<Self, ArchiveError> {
        Ok(Self { storage: profile.storage(), worker: Worker::start(Job::Import)? })
    }

    /// Stores imported hands, all or none.
    pub async fn keep(&self, entries: &[Entry]) -> Result<(), StorageError> {
        crate::release::announce_something_to_keep();
        self.storage.put_or_drop(entries).await
    }

    /// Tells the worker of every hand. Returns how many stored values could not be read.
    pub async fn list(&self) -> Result<usize, ArchiveError> {
        let imported = self.send_store(ObjectStore::Summaries, &Request::List, &|_| {}).await?;
        Ok(imported + self.send_store(ObjectStore::Hands, &Request::ListPlayed, &|_| {}).await?)
    }

    /// `report` hears how many values have been sent. Returns how many could not be read.
    pub async fn send_store(
        &self,
        store: ObjectStore,
        request: &Request,
        report: &dyn Fn(usize),
    ) -> Result<usize, ArchiveError> {
        let most =
            if store == ObjectStore::Summaries { ROW_LISTS_AT_ONCE } else { RECORDS_AT_ONCE };
        let (mut after, mut sent, mut unread) = (String::new(), 0, 0);
        loop {
            let (keys, values): (Vec<_>, Vec<_>) =
                self.storage.page(store, &after, most).await?.into_iter().unzip();
            let Some(last) = keys.into_iter().next_back() else { return Ok(unread) };
            unread += self.send::<usize>(request, &values).await?;
            (after, sent) = (last, sent + values.len());
            report(sent);
        }
    }

    pub(crate) async fn send<T: DeserializeOwned>(
        &self,
        request: &Request,
        values: &[String],
    ) -> Result<T, WorkerError> {
        self.worker.call_with(request, Uint8Array::from(values.join("\n").as_bytes())).await
    }

    /// The PHH of all that `search` finds, and how many of those hands could not be read.
    pub async fn export(
        &self,
        search: Search,
        report: &dyn Fn(f32),
    ) -> Result<(String, usize), ArchiveError> {
        let ids: Vec<(String, bool)> = self.worker.call(&Request::Ids(search)).await?;
        let (mut text, mut written) = (String::new(), 0);
        for chunk in ids.chunks(RECORDS_AT_ONCE as usize) {
            let records = chunk.iter().map(|(id, is_imported)| {
                self.storage
                    .get(if *is_imported { ObjectStore::Imported } else { ObjectStore::Hands }, id)
            });
            let records: Vec<String> = try_join_all(records).await?.into_iter().flatten().collect();
            let request = Request::Export { first: written as u64 + 1 };
            let (tables, count): (String, usize) = self.send(&request, &records).await?;
            text += &tables;
            written += count;
            report(written as f32 / ids.len() as f32);
        }
        Ok((text, ids.len() - written))
    }

    /// The rows go first: a record without its row is only imported again.
    pub async fn forget_imported(&self) -> Result<(), StorageError> {
        self.storage
            .put(
                [LEAK_REPORT, LEAK_SUBJECT, LEAK_LEDGER]
                    .map(|key| Entry::removal(ObjectStore::State, key))
                    .into(),
            )
            .await?;
        self.storage.clear(ObjectStore::Summaries).await?;
        self.storage.clear(ObjectStore::Imported).await
    }
}

impl Profile {
    /// Puts a hand among the imported ones, and gives its id. Absent if it has no result for the player, or was not stored.
    pub async fn add_to_history(self, told: Told, record: HandRecord) -> Option<String> {
        let record = told.filed(record, crate::now());
        let row = Row::imported(&Hand::replay(&record).ok()?, 0).ok()?;
        let id = row.id.clone();
        let entries = [
            Entry::new(ObjectStore::Imported, &id, &record),
            Entry::new(ObjectStore::Summaries, &id, &Rows::new(vec![row])),
        ];
        crate::release::announce_something_to_keep();
        let stored = self.storage().put_or_drop(&entries).await;
        stored.inspect_err(|error| self.report_storage(error)).ok().map(|()| id)
    }
}
