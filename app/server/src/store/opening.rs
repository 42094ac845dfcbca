//! Connects to a database, and brings it up to date.

use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

use super::{Result, Store, StoreError, migrations};

const READERS: u32 = 10;
const CONNECTION_WAIT: Duration = Duration::from_secs(10);
/// A connection is tested as it is put back, so one that has only just been needs no second test.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
/// A commit is on the disk before it is acknowledged. The wait is for `cardcaddy admin`, in another process.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 10000";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    CreateIfMissing,
    /// A mistyped address must not pass for an empty database.
    Existing,
    /// An existing one, without migrating it: an older server may be using it.
    Unchanged,
}

impl Store {
    /// Creates an SQLite file if it is missing, and applies any new migrations.
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        Self::open_as(url, Opening::CreateIfMissing).await
    }

    pub async fn open_as(url: &str, opening: Opening) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let (shown, opened) = if url.starts_with("sqlite:") {
            (url.to_string(), Self::open_sqlite(url, opening).await)
        } else {
            let url = Url::parse(url)
                .ok()
                .filter(|url| ["postgres", "postgresql"].contains(&url.scheme()))
                .ok_or(StoreError::UnknownKind)?;
            (without_password(&url).into(), Self::open_postgres(url).await)
        };
        let unopened = |error| StoreError::Open(shown.clone(), error);
        let store = opened.map_err(unopened)?;
        if opening != Opening::CreateIfMissing {
            store
                .format()
                .await
                .map_err(|error| unopened(missing(format!("it is not Cardcaddy's ({error})"))))?;
        }
        if opening != Opening::Unchanged {
            migrations::all().run(&store.writers).await.map_err(|error| match error {
                MigrateError::VersionMissing(_) => StoreError::Newer(shown),
                error => StoreError::Migrate(shown, error),
            })?;
        }
        Ok(store)
    }

    async fn open_sqlite(url: &str, opening: Opening) -> Result<Self> {
        let options: SqliteConnectOptions = url.parse()?;
        let file = options.get_filename();
        if opening != Opening::CreateIfMissing && !file.try_exists()? {
            return Err(missing(format!(
                "there is no file {}",
                std::path::absolute(file)?.display()
            )));
        }
        let creating = match (url.contains("mode="), url.contains('?')) {
            (true, _) => url.to_string(),
            (_, true) => format!("{url}&mode=rwc"),
            _ => format!("{url}?mode=rwc"),
        };
        try_connecting(&creating, SQLITE_SETTINGS).await?;
        let pool = |size| {
            pool_options(size).after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop)
                })
            })
        };
        let writers = pool(1).connect(&creating).await?;
        if opening == Opening::CreateIfMissing {
            #[cfg(unix)]
            make_private(file);
            sqlx::query("PRAGMA journal_mode = WAL").execute(&writers).await?;
        }
        Ok(Self::new(pool(READERS).connect(&creating).await?, writers, None))
    }

    async fn open_postgres(url: Url) -> Result<Self> {
        try_connecting(url.as_str(), "SELECT 1").await?;
        let checked_if_idle = pool_options(READERS).before_acquire(|connection, state| {
            Box::pin(async move {
                if state.idle_for > TRUSTED_FOR {
                    sqlx::Connection::ping(connection).await?;
                }
                Ok(true)
            })
        });
        let pool = checked_if_idle.connect(url.as_str()).await?;
        Ok(Self::new(pool.clone(), pool, Some(url)))
    }
}

/// A pool would retry until its time ran out, and then hide the cause.
async fn try_connecting(url: &str, first_statements: &'static str) -> Result<()> {
    let mut trial = <sqlx::AnyConnection as sqlx::Connection>::connect(url).await?;
    sqlx::raw_sql(first_statements).execute(&mut trial).await?;
    sqlx::Connection::close(trial).await
}

fn missing(cause: String) -> sqlx::Error {
    sqlx::Error::Io(io::Error::new(io::ErrorKind::NotFound, cause))
}

/// It holds password hashes. Permissions that already shut out other users were chosen, and are kept.
#[cfg(unix)]
fn make_private(database: &Path) {
    use std::os::unix::fs::PermissionsExt;

    for suffix in ["", "-wal", "-shm"] {
        let mut file = database.as_os_str().to_owned();
        file.push(suffix);
        if std::fs::metadata(&file).is_ok_and(|own| own.permissions().mode() & 0o007 != 0)
            && let Err(error) = std::fs::set_permissions(&file, PermissionsExt::from_mode(0o600))
        {
            tracing::warn!(%error, "other users of this machine can read the database");
        }
    }
}

fn pool_options(size: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .test_before_acquire(false)
        .max_connections(size)
        .acquire_timeout(CONNECTION_WAIT)
}

pub(super) fn without_password(url: &Url) -> Url {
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
