//! A consistent copy of the database, made while servers go on using it.

use std::env;
use std::fs::{self, OpenOptions};
use std::path::Path;
use std::process::Command;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::Url;

use super::opening::without_password;
use super::{Store, StoreError};

impl Store {
    /// An SQLite database, or for PostgreSQL an archive that `pg_restore` reads. It never overwrites.
    pub async fn back_up(&self, file: &Path) -> Result<(), StoreError> {
        let failed = |cause: String| StoreError::Backup(file.into(), cause);
        let mut options = OpenOptions::new();
        // It holds password hashes.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options
            .write(true)
            .create_new(true)
            .open(file)
            .map_err(|error| failed(error.to_string()))?;
        let copied = match &self.postgres {
            Some(url) => dump(url, file),
            None => sqlx::query("VACUUM INTO $1")
                .bind(file.to_string_lossy().into_owned())
                .execute(&self.readers)
                .await
                .map(drop)
                .map_err(|error| error.to_string()),
        };
        copied.map_err(|cause| {
            _ = fs::remove_file(file);
            failed(cause)
        })
    }
}

fn dump(url: &Url, file: &Path) -> Result<(), String> {
    let mut command = Command::new("pg_dump");
    command.args(["--format=custom", "--no-privileges", "--no-password", "--file"]).arg(file);
    command.arg("--dbname").arg(for_libpq(url).as_str());
    // The server trusts the system's certificates, and libpq only those that it is told of.
    let is_verified = url.query_pairs().any(|(_, value)| value.starts_with("verify-"))
        || env::var("PGSSLMODE").is_ok_and(|mode| mode.starts_with("verify-"));
    if is_verified && env::var_os("PGSSLROOTCERT").is_none() {
        command.envs(openssl_probe::probe().cert_file.map(|file| ("PGSSLROOTCERT", file)));
    }
    // Other users can read a command's arguments, but not its environment.
    let in_address =
        url.password().map(|password| percent_decode_str(password).decode_utf8_lossy());
    let in_query = url.query_pairs().find(|(name, _)| name == "password").map(|(_, value)| value);
    if let Some(password) = in_address.or(in_query) {
        command.env("PGPASSWORD", &*password);
    }
    let ran = command.output().map_err(|error| format!("pg_dump cannot be run: {error}"))?;
    if ran.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8_lossy(&ran.stderr).trim().into())
    }
}

/// libpq knows each option by one name only, and does not read `+` as a space.
fn for_libpq(url: &Url) -> Url {
    let mut url = without_password(url);
    let pairs = url.query_pairs().filter_map(|(name, value)| {
        let name = match &*name {
            "statement-cache-capacity" => return None,
            "ssl-ca" => "sslrootcert".into(),
            name => name.replace('-', ""),
        };
        Some(format!("{name}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC)))
    });
    let query = pairs.collect::<Vec<_>>().join("&");
    url.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
    url
}
