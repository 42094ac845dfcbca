//! A consistent copy of the database, made while servers go on using it.

use std::fs::{self, OpenOptions};
use std::path::Path;
use std::process::Command;

use percent_encoding::percent_decode_str;
use url::Url;

use super::{Store, StoreError, without_password};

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
    command.args(["--format=custom", "--no-owner", "--no-password", "--file"]).arg(file);
    command.arg("--dbname").arg(without_password(url).as_str());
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
