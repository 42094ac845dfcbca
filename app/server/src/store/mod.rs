//! The database. Every query is written once, for both SQLite and PostgreSQL.

mod backup;
mod budgets;
mod documents;
mod feed;
mod fold;
mod groups;
mod insights;
mod log;
mod migrations;
mod sign_ins;
mod standing;
mod users;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{Any, AnyPool, Transaction};
use url::Url;

pub use feed::Page;
pub use fold::Rules;
pub use groups::GroupError;
pub use users::User;

const READERS: u32 = 10;
const CONNECTION_WAIT: Duration = Duration::from_secs(10);
/// A connection is tested as it is put back, so one that has only just been needs no second test.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
/// A commit is on the disk before it is acknowledged. The wait is for `cardcaddy admin`, in another process.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 10000";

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
}

impl Store {
    /// Creates an SQLite file if it is missing, and applies any new migrations.
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let (shown, opened) = if url.starts_with("sqlite:") {
            (url.to_string(), Self::open_sqlite(url).await)
        } else {
            let url = Url::parse(url)
                .ok()
                .filter(|url| ["postgres", "postgresql"].contains(&url.scheme()))
                .ok_or(StoreError::UnknownKind)?;
            (without_password(&url).into(), Self::open_postgres(url).await)
        };
        let store = opened.map_err(|error| StoreError::Open(shown.clone(), error))?;
        migrations::all().run(&store.writers).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::Newer(shown),
            error => StoreError::Migrate(shown, error),
        })?;
        Ok(store)
    }

    async fn open_sqlite(url: &str) -> Result<Self> {
        let creating = match (url.contains("mode="), url.contains('?')) {
            (true, _) => url.to_string(),
            (_, true) => format!("{url}&mode=rwc"),
            _ => format!("{url}?mode=rwc"),
        };
        let pool = |size| {
            pool_options(size).after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop)
                })
            })
        };
        let writers = pool(1).connect(&creating).await?;
        sqlx::query("PRAGMA journal_mode = WAL").execute(&writers).await?;
        Ok(Self { readers: pool(READERS).connect(&creating).await?, writers, postgres: None })
    }

    async fn open_postgres(url: Url) -> Result<Self> {
        // A pool would retry until its time ran out, and then hide the cause.
        let trial = <sqlx::AnyConnection as sqlx::Connection>::connect(url.as_str()).await?;
        sqlx::Connection::close(trial).await?;
        let checked_if_idle = pool_options(READERS).before_acquire(|connection, state| {
            Box::pin(async move {
                if state.idle_for > TRUSTED_FOR {
                    sqlx::Connection::ping(connection).await?;
                }
                Ok(true)
            })
        });
        let pool = checked_if_idle.connect(url.as_str()).await?;
        Ok(Self { readers: pool.clone(), writers: pool, postgres: Some(url) })
    }

    async fn begin(&self) -> Result<Transaction<'static, Any>> {
        let statement = if self.postgres.is_some() { "BEGIN" } else { "BEGIN IMMEDIATE" };
        self.writers.begin_with(statement).await
    }

    pub async fn format(&self) -> Result<i64> {
        sqlx::query_scalar("SELECT format FROM installation").fetch_one(&self.readers).await
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

fn pool_options(size: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .test_before_acquire(false)
        .max_connections(size)
        .acquire_timeout(CONNECTION_WAIT)
}

fn without_password(url: &Url) -> Url {
    let mut public = url.clone();
    _ = public.set_password(None);
    public.set_query(None);
    for (name, value) in url.query_pairs().filter(|(name, _)| !name.contains("password")) {
        public.query_pairs_mut().append_pair(&name, &value);
    }
    public
}

/// Escapes the characters that a URL would take for something other than a path.
pub fn sqlite_url(path: &Path) -> String {
    let path = path.to_string_lossy().replace('%', "%25").replace('?', "%3F").replace('#', "%23");
    format!("sqlite:{}", path.replace('\\', "/"))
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
