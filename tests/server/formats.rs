//! A database of each released format must open whole. The fixtures are never edited.
//!
//! Each `.db` was written by the server. The `.sql` is a PostgreSQL database after the same requests.

use cardcaddy::api::items::{Export, Item};
use coach::progress::Thresholds;

use crate::support::{Database, PASSWORD, hands};
use crate::sync::assert_agrees;

fn sqlite_holding(bytes: &[u8]) -> Database {
    let database = Database::sqlite();
    std::fs::write(database.file("test.db"), bytes).unwrap();
    database
}

#[tokio::test]
async fn format_one_takes_accounts() {
    let database = sqlite_holding(include_bytes!("../fixtures/database-1.db"));
    assert_eq!(database.count("installation WHERE format = 1").await, 1);
    database.serve(&[]).player("Ann").await;
    assert_eq!(database.count("installation WHERE format = 2").await, 1);
}

#[tokio::test]
async fn migration_two_opens_whole() {
    let dump = include_str!("../fixtures/database-2.sql");
    assert_opens_whole(include_bytes!("../fixtures/database-2.db"), dump).await;
}

#[tokio::test]
async fn migration_three_opens_whole() {
    let dump = include_str!("../fixtures/database-3.sql");
    assert_opens_whole(include_bytes!("../fixtures/database-3.db"), dump).await;
}

/// Both databases hold one account, with the items of `export-1.json`.
async fn assert_opens_whole(sqlite: &[u8], postgres_dump: &str) {
    let export: Export = serde_json::from_str(include_str!("../fixtures/export-1.json")).unwrap();
    let is_hand = |item: &&Item| matches!(item, Item::Logged { record: Some(_), .. });
    let played = export.items.iter().filter(is_hand).count();
    assert!(played >= 8 && export.items.iter().any(|item| matches!(item, Item::Document(_))));

    let mut databases = vec![sqlite_holding(sqlite)];
    if let Some(postgres) = Database::postgres().await {
        postgres.run(postgres_dump).await;
        databases.push(postgres);
    }
    for database in databases {
        let server = database.serve(&[]);
        let mut ann = server.guest();
        assert_eq!(ann.sign_in("ann", PASSWORD).await.ok()["can_access_coach"], true);
        let stored = ann.everything().await;
        assert!(
            stored.len() == export.items.len()
                && export.items.iter().all(|item| stored.contains(item))
        );
        assert_agrees(&ann, &Thresholds::default()).await;
        ann.save(hands(1)).await;
        assert_eq!(assert_agrees(&ann, &Thresholds::default()).await.hands() as usize, played + 1);
    }
}
