use std::process::Command;

use cardcaddy::api::items::Item;
use serde_json::{Value, json};

use crate::operations::assert_says;
use crate::support::{Client, Database, hands};

/// As the manual says to, and on PostgreSQL under a role other than the one that was backed up.
async fn restored(database: &Database, backup: &str) -> Database {
    if !database.is_postgres() {
        let copy = Database::sqlite();
        std::fs::copy(database.file(backup), copy.file("test.db")).unwrap();
        return copy;
    }
    let mut copy = Database::postgres().await.unwrap();
    let name = copy.url.rsplit('/').next().unwrap().to_string();
    database.run(&format!("CREATE ROLE {name} LOGIN; ALTER DATABASE {name} OWNER TO {name}")).await;
    copy.url = format!("postgres://{name}@{}", copy.url.split_once('@').unwrap().1);
    let manual = include_str!("../../docs/self-hosting.md");
    let documented = manual.split("pg_restore ").nth(1).unwrap().split("--dbname").next().unwrap();
    let mut restore = Command::new("pg_restore");
    restore.args(documented.split_whitespace()).args(["--dbname", &copy.url]);
    assert!(restore.arg(database.file(backup)).status().unwrap().success());
    copy
}

#[tokio::test]
async fn a_backup_of_a_running_server_opens_whole() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        ann.save(hands(10)).await;
        assert_says(&database.admin(&["backup", "it's a copy"], ""), 0, "Backed up");
        assert_says(&database.admin(&["backup", "it's a copy"], ""), 1, "exists");

        let copy = restored(&database, "it's a copy").await;
        let server = copy.serve(&[]);
        assert_eq!(ann.at(&server.url).everything().await, hands(10));
    }
}

#[tokio::test]
async fn a_backup_neither_makes_a_database_nor_migrates_one() {
    for database in Database::each().await {
        assert_says(&database.admin(&["backup", "copy"], ""), 1, "cannot open");
        assert!(!database.file("test.db").exists() && !database.file("copy").exists());
    }
    let older = Database::sqlite();
    std::fs::write(older.file("test.db"), include_bytes!("../fixtures/database-2.db")).unwrap();
    assert_says(&older.admin(&["backup", "copy"], ""), 0, "Backed up");
    assert_eq!(older.count("_sqlx_migrations").await, 2);
    assert_eq!(restored(&older, "copy").await.count("users").await, 1);
}

#[tokio::test]
async fn a_backup_trusts_the_certificates_that_the_server_does() {
    let Ok(certificate) = std::env::var("CARDCADDY_TEST_POSTGRES_CERTIFICATE") else { return };
    let database = Database::postgres().await.unwrap();
    drop(database.serve(&[]));
    let url = format!("{}?sslmode=verify-full", database.url.replace("127.0.0.1", "localhost"));
    let backup = |command: &mut Command| {
        command.args(["admin", "backup", "copy", "--database-url", &url]).output().unwrap()
    };
    assert_says(&backup(&mut database.command()), 1, "certificate");
    assert_says(&backup(database.command().env("SSL_CERT_FILE", certificate)), 0, "Backed up");
}

/// Sends what a browser would, given the last reply that it had.
async fn sync(client: &Client, items: &[Item], last: &Value) -> Value {
    let items: Vec<String> = items.iter().map(|item| json!(item).to_string()).collect();
    let after = last["cursor"].as_u64().unwrap_or(0);
    let arguments =
        json!({"account": client.id, "items": items, "after": after, "mark": last["mark"]});
    client.call("sync", arguments).await.ok()
}

#[tokio::test]
async fn a_restore_is_known_however_far_the_log_has_moved_since() {
    let played = hands(12);
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        let laptop = sync(&ann, &played[..2], &Value::Null).await;
        assert_says(&database.admin(&["backup", "copy"], ""), 0, "Backed up");
        let phone = sync(&ann, &played[2..6], &Value::Null).await;

        let copy = restored(&database, "copy").await;
        let server = copy.serve(&[]);
        let ann = ann.at(&server.url);
        assert_eq!(sync(&ann, &played[6..], &laptop).await["rewound"], false);
        let phone = sync(&ann, &[], &phone).await;
        assert_eq!((&phone["rewound"], &phone["cursor"]), (&json!(true), &json!(0)));
        assert_eq!(sync(&ann, &played[..6], &phone).await["rewound"], false);
        assert_eq!(ann.everything().await.len(), 12);
    }
}
