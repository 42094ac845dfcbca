//! The database.

use std::io;
use std::path::{Path, PathBuf};

use sqlx::AnyPool;
use sqlx::migrate::MigrateError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot create the data directory {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error("the database URL must start with sqlite:, as in sqlite://cardcaddy.db")]
    NotSqlite,
    #[error("cannot open the database {0}: {1}")]
    Open(String, sqlx::Error),
    #[error("the database {0} was made by a newer version of Cardcaddy")]
    Newer(String),
    #[error("cannot bring the database {0} up to date: {1}")]
    Migrate(String, MigrateError),
}

#[derive(Clone)]
pub struct Store(AnyPool);

impl Store {
    /// Creates the file if it is missing, and applies any new migrations.
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        if !url.starts_with("sqlite:") {
            return Err(StoreError::NotSqlite);
        }
        sqlx::any::install_default_drivers();
        let creating = match (url.contains("mode="), url.contains('?')) {
            (true, _) => url.to_string(),
            (_, true) => format!("{url}&mode=rwc"),
            _ => format!("{url}?mode=rwc"),
        };
        let unopened = |error| StoreError::Open(url.into(), error);
        let pool = AnyPool::connect(&creating).await.map_err(unopened)?;
        sqlx::query("PRAGMA journal_mode = WAL").execute(&pool).await.map_err(unopened)?;
        sqlx::migrate!().run(&pool).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::Newer(url.into()),
            error => StoreError::Migrate(url.into(), error),
        })?;
        Ok(Self(pool))
    }

    pub async fn format(&self) -> Result<i64, sqlx::Error> {
        sqlx::query_scalar("SELECT format FROM installation").fetch_one(&self.0).await
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

/// Escapes the characters that a URL would take for something other than a path.
pub fn sqlite_url(path: &Path) -> String {
    let path = path.to_string_lossy().replace('%', "%25").replace('?', "%3F").replace('#', "%23");
    format!("sqlite:{}", path.replace('\\', "/"))
}
