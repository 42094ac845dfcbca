//! IndexedDB. Every value is JSON text with its own `format` number.

use std::cell::RefCell;
use std::rc::Rc;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, TransactionMode};
use serde::Serialize;
use wasm_bindgen::JsValue;

const DATABASE: &str = "cardcaddy";
const DATABASE_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The game in play and the settings, by name.
    State,
    /// Progress events, by id.
    Events,
    /// Records of finished hands, by id.
    Hands,
}

impl Shelf {
    const NAMES: [&str; 3] = ["state", "events", "hands"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("the browser refused it")]
    Database(#[from] idb::Error),
    #[error("the browser cancelled the write, and may be out of space")]
    Aborted,
    #[error("it is not open")]
    Closed,
    #[error("{0}")]
    Encoding(#[from] serde_json::Error),
}

thread_local! {
    static OPENED: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

pub async fn open() -> Result<(), StorageError> {
    let builder = DatabaseBuilder::new(DATABASE).version(DATABASE_VERSION);
    let builder = Shelf::NAMES
        .into_iter()
        .fold(builder, |builder, name| builder.add_object_store(ObjectStoreBuilder::new(name)));
    let mut database = builder.build().await?;
    // An open connection would block a newer release, in another tab, from upgrading the database.
    database.on_version_change(|_| OPENED.take().into_iter().for_each(|database| database.close()));
    OPENED.set(Some(Rc::new(database)));
    Ok(())
}

fn database() -> Result<Rc<Database>, StorageError> {
    OPENED.with_borrow(Clone::clone).ok_or(StorageError::Closed)
}

pub async fn get(shelf: Shelf, key: &str) -> Result<Option<String>, StorageError> {
    let transaction = database()?.transaction(&[shelf.name()], TransactionMode::ReadOnly)?;
    let value = transaction.object_store(shelf.name())?.get(JsValue::from_str(key))?.await?;
    Ok(value.map(text))
}

pub async fn all(shelf: Shelf) -> Result<Vec<String>, StorageError> {
    let transaction = database()?.transaction(&[shelf.name()], TransactionMode::ReadOnly)?;
    Ok(transaction
        .object_store(shelf.name())?
        .get_all(None, None)?
        .await?
        .into_iter()
        .map(text)
        .collect())
}

/// A value that is not text fails later, as any other damage does.
fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}

pub struct Entry {
    shelf: Shelf,
    key: String,
    json: Result<String, serde_json::Error>,
}

impl Entry {
    pub fn new(shelf: Shelf, key: &str, value: &impl Serialize) -> Self {
        Self { shelf, key: key.into(), json: serde_json::to_string(value) }
    }
}

/// Stores all the entries or none. The write starts before this returns, so writes keep their order.
pub fn put(entries: Vec<Entry>) -> impl Future<Output = Result<(), StorageError>> {
    let start = || {
        let transaction = database()?.transaction(&Shelf::NAMES, TransactionMode::ReadWrite)?;
        for Entry { shelf, key, json } in entries {
            let written = json.map_err(StorageError::from).and_then(|json| {
                Ok(transaction
                    .object_store(shelf.name())?
                    .put(&JsValue::from_str(&json), Some(&JsValue::from_str(&key)))?)
            });
            if let Err(error) = written {
                _ = transaction.abort();
                return Err(error);
            }
        }
        Ok(transaction.commit()?)
    };
    let started = start();
    async move { if started?.await?.is_committed() { Ok(()) } else { Err(StorageError::Aborted) } }
}
