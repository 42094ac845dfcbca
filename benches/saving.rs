//! How the server copes with players saving hands, on each database. `scripts/bench-saving` runs it.
//!
//! The load comes from this process, on the same machine, over loopback.
#![cfg(test)]

#[path = "../tests/server/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::time::Duration;

use cardcaddy::api::items::{Document, Item, Receipt};
use cardcaddy::api::progress::Synced;
use coach::progress::{Event, Level};
use futures_util::future::{join_all, select};
use support::{Answer, Client, Database, PASSWORD, hands, longest_hand};
use tokio::time::{Instant, sleep_until};

const PLAYERS: usize = 1_000;
const INTERVAL: Duration = Duration::from_secs(5);
const ROUNDS: usize = 12;
/// Hands that each of the crowd has saved beforehand.
const HISTORY: usize = 10;
const STORED: [usize; 2] = [100, 100_000];
const TIMED_SAVES: usize = 300;
const PESTS_HANDS: usize = 10_000;
const PESTS_DOCUMENTS: usize = 400;
const PESTS_CONNECTIONS: usize = 24;
/// With so many connections, this keeps it about at the limit on requests.
const PESTS_PAUSE: Duration = Duration::from_secs(1);

/// One of the 300 real hands, played again under a new id at a later time.
fn replayed(number: usize, start: usize) -> Item {
    renumbered(&hands(300)[(start + number) % 300], number)
}

fn renumbered(hand: &Item, number: usize) -> Item {
    let mut item = hand.clone();
    if let Item::Logged { event, record: Some(record) } = &mut item {
        event.id = format!("{:032x}", holdem::Rng::new(number as u64).next_u64());
        event.at = 1_700_000_000_000 + 30_000 * number as u64;
        (record.context.id, record.context.played_at) = (event.id.clone(), Some(event.at));
    }
    item
}

/// False on any error. It asks for what is new, as a browser does.
async fn save(client: &Client, items: &[Item], cursor: &mut u64) -> bool {
    let Ok(answer) = Answer::to(client.upload(items, *cursor)).await else { return false };
    serde_json::from_str(&answer.text).is_ok_and(|synced: Synced| {
        *cursor = synced.cursor;
        synced.receipts == vec![Receipt::Accepted; items.len()]
    })
}

fn summary(times: &mut [Duration]) -> String {
    times.sort();
    let at =
        |share: f64| times[((times.len() - 1) as f64 * share).ceil() as usize].as_secs_f64() * 1e3;
    format!("median {:.1} ms, p99 {:.1} ms, worst {:.1} ms", at(0.5), at(0.99), at(1.0))
}

/// An account with a long log, and with documents that make its pages and its export large.
async fn fill(pest: &Client) {
    let mut cursor = 0;
    for first in (0..PESTS_HANDS).step_by(50) {
        let batch: Vec<Item> = (first..first + 50).map(|hand| replayed(hand, 0)).collect();
        assert!(save(pest, &batch, &mut cursor).await);
    }
    for id in 0..PESTS_DOCUMENTS {
        assert!(save(pest, &[large_document(id, 1)], &mut cursor).await);
    }
}

fn large_document(id: usize, changed_at: u64) -> Item {
    let body = Some(format!("\"{}\"", "x".repeat(190_000)));
    Item::Document(Document {
        format: 1,
        kind: "test".into(),
        id: id.to_string(),
        changed_at,
        body,
    })
}

/// Every costly thing that the limits allow, each over several connections and as fast as it is answered.
async fn pester(pest: Client) {
    let json = |item: &Item| serde_json::to_string(item).unwrap();
    let longest = json(&longest_hand("the-id", 1_600_000_000_000));
    let upload = async |items: Vec<String>| {
        let arguments = serde_json::json!({"account": pest.id, "items": items, "after": 0});
        Answer::to(pest.post("sync", &arguments)).await.map(drop)
    };
    let connection = async |number: usize| {
        let mut unread = Vec::new();
        for round in 0.. {
            let serial = round * PESTS_CONNECTIONS + number;
            _ = match number % 6 {
                0 => {
                    upload(
                        (0..17)
                            .map(|hand| longest.replace("the-id", &format!("{serial}-{hand}")))
                            .collect(),
                    )
                    .await
                }
                1 => {
                    upload(vec![json(&Item::Logged {
                        event: Event::starting_level(Level::Experienced, serial as u64),
                        record: None,
                    })])
                    .await
                }
                2 => {
                    upload((0..10).map(|id| json(&large_document(id, 2 + serial as u64))).collect())
                        .await
                }
                3 => Answer::to(pest.upload(&[], PESTS_HANDS as u64)).await.map(drop),
                4 => pest
                    .request(reqwest::Method::GET, "/api/export")
                    .send()
                    .await
                    .map(|reply| unread.push(reply)),
                _ => {
                    Answer::to(pest.post(
                        "sign_in",
                        &serde_json::json!({"name": "Pest", "password": PASSWORD}),
                    ))
                    .await
                    .map(drop)
                }
            };
            tokio::time::sleep(PESTS_PAUSE).await;
        }
    };
    join_all((0..PESTS_CONNECTIONS).map(connection)).await;
}

/// Each player has a connection of their own. A save is timed from when it was due, so that a stall counts.
async fn crowd(database: &Database, has_pest: bool) {
    // Setting up would take an hour within the usual limits.
    let setting_up = database.serve(&["--requests-per-minute", "1000000"]);
    let mut players = Vec::new();
    for number in 0..PLAYERS {
        let (client, mut cursor) = (setting_up.player(&format!("Player {number}")).await, 0);
        let history: Vec<Item> = (0..HISTORY).map(|hand| replayed(hand, number)).collect();
        assert!(save(&client, &history, &mut cursor).await);
        players.push((client, cursor));
    }
    let pest = setting_up.player("Pest").await;
    if has_pest {
        fill(&pest).await;
    }
    drop(setting_up);
    let server = database.start(database.command(), &[]).unwrap();
    players.iter_mut().for_each(|(client, _)| *client = client.at(&server.url));
    // On a thread of its own, so that building its requests does not count against the server.
    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let (url, cookie, id) = (server.url.clone(), pest.cookie, pest.id);
    let pestering = has_pest.then(|| {
        std::thread::spawn(move || {
            let mut pest = Client::new(&url);
            (pest.cookie, pest.id) = (cookie, id);
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.unwrap().block_on(select(Box::pin(pester(pest)), stopped));
        })
    });
    let began = Instant::now() + Duration::from_secs(1);
    let plays = players.into_iter().enumerate().map(|(number, (client, mut cursor))| {
        tokio::spawn(async move {
            let mut saves = Vec::new();
            for round in 0..ROUNDS {
                let due = began + INTERVAL.mul_f64(round as f64 + number as f64 / PLAYERS as f64);
                sleep_until(due).await;
                let is_saved =
                    save(&client, &[replayed(HISTORY + round, number)], &mut cursor).await;
                saves.push((due.elapsed(), is_saved));
            }
            saves
        })
    });
    let (mut times, saved): (Vec<_>, Vec<_>) =
        join_all(plays).await.into_iter().flat_map(Result::unwrap).unzip();
    drop(stop);
    pestering.into_iter().for_each(|thread| thread.join().unwrap());
    println!(
        "  {PLAYERS} players{}, {} saves: {} errors, {}; server's peak memory {}",
        if has_pest { " and one doing its worst" } else { "" },
        times.len(),
        saved.iter().filter(|&&is_saved| !is_saved).count(),
        summary(&mut times),
        server.peak_megabytes().map_or("unknown".into(), |size| format!("{size:.0} MB")),
    );
    let crowds = "hands WHERE user_id <> (SELECT id FROM users WHERE name = 'Pest')";
    assert_eq!(database.count(crowds).await as usize, PLAYERS * (HISTORY + ROUNDS));
}

/// Each size has a database of its own, and the two take turns at saving the same hands.
async fn growth(databases: [Database; 2]) {
    let mut players = Vec::new();
    // Hands with one decision are the quickest to store.
    let is_short = |hand: &&Item| matches!(hand, Item::Logged { record: Some(record), .. } if record.plays().filter(|play| Some(play.seat) == record.context.hero).count() == 1);
    let short: Vec<&Item> = hands(300).iter().filter(is_short).collect();
    for (database, stored) in databases.iter().zip(STORED) {
        let server = database.serve(&["--requests-per-minute", "1000000"]);
        let (client, mut cursor) = (server.player("Ann").await, 0);
        for first in (0..stored).step_by(50) {
            let batch: Vec<Item> = (first..first + 50)
                .map(|hand| renumbered(short[hand % short.len()], hand))
                .collect();
            assert!(save(&client, &batch, &mut cursor).await);
        }
        players.push((server, client, cursor, Vec::new()));
    }
    for number in 0..TIMED_SAVES {
        for (_, client, cursor, times) in &mut players {
            let (hand, began) = (replayed(STORED[1] + number, 0), Instant::now());
            assert!(save(client, &[hand], cursor).await);
            times.push(began.elapsed());
        }
    }
    for ((_, _, _, times), stored) in players.iter_mut().zip(STORED) {
        println!("  One player with {stored} hands stored: {}", summary(times));
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let wanted = |part: &str| {
        std::env::args().skip(1).all(|argument| argument.starts_with('-') || argument == part)
    };
    for kind in 0..Database::each().await.len() {
        let empty = async || Database::each().await.swap_remove(kind);
        println!("{}", if empty().await.is_postgres() { "PostgreSQL" } else { "SQLite" });
        if wanted("crowd") {
            crowd(&empty().await, false).await;
        }
        if wanted("worst") {
            crowd(&empty().await, true).await;
        }
        if wanted("growth") {
            growth([empty().await, empty().await]).await;
        }
    }
}
