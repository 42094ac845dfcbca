//! IndexedDB itself.

use std::rc::Rc;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{DatabaseEvent, KeyRange, Query, TransactionMode};
use wasm_bindgen::JsValue;

use super::{Entry, ObjectStore, StorageError};

/// Version 1 had the first three object stores. An upgrade adds the missing ones, and keeps the rest.
const VERSION: u32 = 2;

#[derive(Clone)]
pub struct Database(Rc<idb::Database>);

impl Database {
    pub async fn open(name: &str) -> Result<Self, StorageError> {
        let builder = ObjectStore::NAMES
            .into_iter()
            .fold(DatabaseBuilder::new(name).version(VERSION), |builder, name| {
                builder.add_object_store(ObjectStoreBuilder::new(name))
            });
        let mut database = builder.build().await?;
        // An open connection would block a newer release, in another tab, from upgrading the database.
        database.on_version_change(|event| _ = event.database().map(|database| database.close()));
        Ok(Self(Rc::new(database)))
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// What has been started still finishes.
    pub fn close(&self) {
        self.0.close();
    }

    fn reader(&self, store: ObjectStore) -> Result<idb::ObjectStore, idb::Error> {
        self.0.transaction(&[store.name()], TransactionMode::ReadOnly)?.object_store(store.name())
    }

    pub async fn get(&self, store: ObjectStore, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.reader(store)?.get(JsValue::from_str(key))?.await?.map(text))
    }

    pub async fn count(&self, store: ObjectStore) -> Result<usize, StorageError> {
        Ok(self.reader(store)?.count(None)?.await? as usize)
    }

    pub async fn page(
        &self,
        store: ObjectStore,
        after: &str,
        most: u32,
    ) -> Result<Vec<(String, String)>, StorageError> {
        let range =
            || KeyRange::lower_bound(&JsValue::from_str(after), Some(true)).map(Query::KeyRange);
        let reader = self.reader(store)?;
        // Both listen before either is awaited, or the second could finish unheard.
        let keys = reader.get_all_keys(Some(range()?), Some(most))?.into_future();
        let values = reader.get_all(Some(range()?), Some(most))?.into_future();
        Ok(keys.await?.into_iter().map(text).zip(values.await?.into_iter().map(text)).collect())
    }

    /// All or none. The write starts before this returns, so writes keep their order.
    pub fn write(
        &self,
        entries: &[Entry],
    ) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let start = || {
            let mut names: Vec<&str> = entries.iter().map(|entry| entry.store.name()).collect();
            names.push(ObjectStore::State.name());
            names.sort_unstable();
            names.dedup();
            let transaction = self.0.transaction(&names, TransactionMode::ReadWrite)?;
            let written = entries.iter().try_for_each(|Entry { store, key, text }| {
                let (store, key) =
                    (transaction.object_store(store.name())?, JsValue::from_str(key));
                match text {
                    Some(text) => store.put(&JsValue::from_str(text), Some(&key)).map(drop),
                    None => store.delete(key).map(drop),
                }
            });
            if let Err(error) = written {
                _ = transaction.abort();
                return Err(error);
            }
            Ok(transaction.commit()?.into_future())
        };
        let started = start();
        async move { if started?.await?.is_committed() { Ok(()) } else { Err(StorageError::Aborted) } }
    }

    pub async fn clear(&self, store: ObjectStore) -> Result<(), StorageError> {
        let transaction = self.0.transaction(&[store.name()], TransactionMode::ReadWrite)?;
        Ok(transaction.object_store(store.name())?.clear()?.await?)
    }
}

/// A value that is not text fails later, as any other damage does.
fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}
