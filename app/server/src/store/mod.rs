//! The database. Every query is written once, for both SQLite and PostgreSQL.

mod backup;
mod budgets;
mod documents;
mod feed;
mod fold;
mod groups;
mod insights;
mod log;
mod marks;
mod migrations;
mod opening;
mod sign_ins;
mod standing;
mod users;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use sqlx::migrate::MigrateError;
use sqlx::{Any, AnyPool, Transaction};
use tokio::sync::Mutex;
use url::Url;

pub use feed::Page;
pub use fold::Rules;
pub use groups::GroupError;
pub use opening::{Opening, sqlite_url};
pub use users::User;

type Result<T, E = sqlx::Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot create the data directory {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error(
        "the database URL must start with sqlite: or postgres:, as in sqlite://cardcaddy.db or postgres://USER@HOST/NAME"
    )]
    UnknownKind,
    #[error("cannot open the database {0}: {1}")]
    Open(String, sqlx::Error),
    #[error("the database {0} was made by a newer version of Cardcaddy")]
    Newer(String),
    #[error("cannot bring the database {0} up to date: {1}")]
    Migrate(String, MigrateError),
    #[error("cannot back up to {0}: {1}")]
    Backup(PathBuf, String),
}

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// SQLite takes one writer at a time, and a queue for one connection is fairer than its own retries.
    writers: AnyPool,
    /// Absent for SQLite.
    postgres: Option<Url>,
    /// Anyone may ask for a health check, so only one at a time joins the queue for the writer.
    trial_write: Arc<Mutex<()>>,
}

impl Store {
    fn new(readers: AnyPool, writers: AnyPool, postgres: Option<Url>) -> Self {
        Self { readers, writers, postgres, trial_write: Arc::default() }
    }

    async fn begin(&self) -> Result<Transaction<'static, Any>> {
        let statement = if self.postgres.is_some() { "BEGIN" } else { "BEGIN IMMEDIATE" };
        self.writers.begin_with(statement).await
    }

    pub async fn format(&self) -> Result<i64> {
        sqlx::query_scalar("SELECT format FROM installation").fetch_one(&self.readers).await
    }

    /// Fails if the database is locked, read-only or out of space, as a read would not.
    pub async fn try_write(&self, now: i64) -> Result<()> {
        let _alone = self.trial_write.lock().await;
        let query = sqlx::query("UPDATE installation SET checked_at = $1");
        query.bind(now).execute(&self.writers).await.map(drop)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Of rows of a key and a size, the key at which they first total `most`.
fn filled_at(sizes: &[(i64, i64)], most: i64) -> Option<i64> {
    let mut total = 0;
    sizes.iter().find_map(|&(key, bytes)| {
        total += bytes;
        (total >= most).then_some(key)
    })
}

fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// The stored name of a unit variant.
fn name_of(variant: impl serde::Serialize) -> Result<String> {
    Ok(to_json(&variant)?.trim_matches('"').into())
}
