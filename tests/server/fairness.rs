//! One account cannot take the server's time or memory from the rest. `scripts/bench-saving` times it.

use cardcaddy::api::items::{Item, Receipt};
use coach::progress::{Event, Level, Thresholds};
use futures_util::future::join_all;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Duration, timeout};

use crate::support::{Database, PASSWORD, hands, longest_hand};
use crate::sync::{assert_agrees, document};

#[tokio::test]
async fn a_hand_that_is_stored_is_not_replayed_again() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let ann = server.player("Ann").await;
    let mut hand = longest_hand("long", 1_700_000_000_000);
    ann.save(std::slice::from_ref(&hand)).await;
    let graded = database.count("graded_decisions").await;
    assert!(graded >= 249, "{graded}");
    // A replay would refuse this.
    let Item::Logged { record: Some(record), .. } = &mut hand else { panic!() };
    record.events.pop();
    ann.save(&[hand]).await;
    assert_eq!(database.count("graded_decisions").await, graded);
}

#[tokio::test]
async fn a_long_fold_is_committed_in_steps_and_finished_after_a_crash() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        ann.save(hands(300)).await;
        let stored = database.count("events").await;
        let level =
            Item::Logged { event: Event::starting_level(Level::Experienced, 5), record: None };
        // It fails at the fold's second stride, as it would if the server were killed there.
        let Item::Logged { event: last, .. } = &hands(300)[299] else { panic!() };
        let change = async |from: &str, to: &str| {
            let id = &last.id;
            database
                .run(&format!(
                    "UPDATE events SET event = REPLACE(event, '{from}', '{to}') WHERE id = '{id}'"
                ))
                .await;
        };
        change("happening", "unreadable").await;
        assert_eq!(
            ann.upload(std::slice::from_ref(&level), 300).send().await.unwrap().status(),
            503
        );
        assert!(database.count("events").await > stored, "the first stride was rolled back");
        change("unreadable", "happening").await;
        ann.save(&[level]).await;
        assert_eq!(
            assert_agrees(&ann, &Thresholds::default()).await.level(),
            Some(Level::Experienced)
        );
    }
}

#[tokio::test]
async fn a_name_and_a_page_of_changes_are_bounded_in_bytes() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        let mut named = hands(1)[0].clone();
        let Item::Logged { record: Some(record), .. } = &mut named else { panic!() };
        record.setup.seats[0].name = "x".repeat(390_000);
        let receipts = ann.sync(&[named], 0).await.receipts;
        assert!(
            matches!(&receipts[0], Receipt::Refused(why) if why.contains("400 bytes")),
            "{receipts:?}"
        );

        let body = json!("x".repeat(190_000)).to_string();
        for id in 0..12 {
            ann.save(&[document(&id.to_string(), 1, Some(&body))]).await;
        }
        let page = ann.sync(&[], 0).await;
        assert!(page.more && page.changes.concat().len() < 1_000_000);
        assert_eq!(ann.everything().await.len(), 12);
    }
}

#[tokio::test]
async fn a_deleted_document_no_longer_counts_towards_the_limit() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        let fill = format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 20000)
             INSERT INTO documents (user_id, kind, id, seq, changed_at, bytes, body)
             SELECT '{}', 'test', CAST(n AS TEXT), -n, 1, 1, '0' FROM numbers",
            ann.id
        );
        database.run(&fill).await;
        let more = [document("more", 2, Some("0"))];
        assert!(matches!(ann.sync(&more, 0).await.receipts[0], Receipt::Refused(_)));
        ann.save(&[document("7", 2, None)]).await;
        ann.save(&more).await;
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn sign_ins_share_the_memory_for_hashing() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    server.player("Ann").await;
    let before = server.peak_megabytes().unwrap();
    for _ in 0..4 {
        join_all((0..20).map(async |_| server.guest().sign_in("Ann", PASSWORD).await.ok())).await;
    }
    let grown = server.peak_megabytes().unwrap() - before;
    assert!(grown < 50.0, "{grown} MB");
}

#[tokio::test]
async fn an_idle_or_half_sent_connection_is_closed() {
    let database = Database::sqlite();
    let server = database.serve(&["--idle-timeout", "1"]);
    let head = "GET /healthz HTTP/1.1\r\nHost: test\r\n";
    let closes = async |sent: String| {
        let mut connection =
            TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
        connection.write_all(sent.as_bytes()).await.unwrap();
        timeout(Duration::from_secs(60), connection.read_to_end(&mut Vec::new())).await.is_ok()
    };
    let sent = [String::new(), head.into(), format!("{head}\r\n")];
    assert_eq!(join_all(sent.map(closes)).await, [true; 3]);
}
