//! The files in `migrations/`. A database knows each by its checksum, so a released one is never edited.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

const IN_ORDER: [(&str, &str); 4] = [
    ("installation", include_str!("../../../../migrations/0001_installation.sql")),
    ("accounts", include_str!("../../../../migrations/0002_accounts.sql")),
    ("model usage", include_str!("../../../../migrations/0003_model_usage.sql")),
    ("uploads", include_str!("../../../../migrations/0004_uploads.sql")),
];

pub(super) fn all() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(IN_ORDER).map(migration).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_file_in_the_folder_is_applied_as_sqlx_would_read_it() {
        let in_folder = Migrator::new(std::path::Path::new("../../migrations")).await.unwrap();
        let list = |migrator: Migrator| {
            let entry = |each: &Migration| {
                (each.version, each.description.clone(), each.checksum.clone(), each.no_tx)
            };
            migrator.iter().map(entry).collect::<Vec<_>>()
        };
        assert_eq!(list(all()), list(in_folder));
    }
}
