//! How the server copes with players saving hands, on each database. `scripts/bench-saving` runs it.
//!
//! The load comes from this process, on the same machine, over loopback.
#![cfg(test)]

#[path = "../tests/server/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::time::Duration;

use cardcaddy::api::items::{Item, Receipt};
use cardcaddy::api::progress::Synced;
use futures_util::future::join_all;
use support::{Answer, Client, Database, Server, hands};
use tokio::time::{Instant, sleep_until};

const PLAYERS: usize = 1_000;
const INTERVAL: Duration = Duration::from_secs(5);
const ROUNDS: usize = 12;
/// Hands that each of the crowd has saved beforehand.
const HISTORY: usize = 10;
const STORED: [usize; 2] = [100, 100_000];
const TIMED_SAVES: usize = 300;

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

fn peak_memory(server: &Server) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()))
        .unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    kibibytes.map_or("unknown".into(), |size| format!("{:.0} MB", size * 1.024 / 1000.0))
}

/// Each player has a connection of their own. A save is timed from when it was due, so that a stall counts.
async fn crowd(database: &Database) {
    let server = database.serve(&[]);
    let mut players = Vec::new();
    for number in 0..PLAYERS {
        let (client, mut cursor) = (server.player(&format!("Player {number}")).await, 0);
        let history: Vec<Item> = (0..HISTORY).map(|hand| replayed(hand, number)).collect();
        assert!(save(&client, &history, &mut cursor).await);
        players.push((client, cursor));
    }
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
    println!(
        "  {PLAYERS} players, {} saves: {} errors, {}; server's peak memory {}",
        times.len(),
        saved.iter().filter(|&&is_saved| !is_saved).count(),
        summary(&mut times),
        peak_memory(&server),
    );
    assert_eq!(database.count("hands").await as usize, PLAYERS * (HISTORY + ROUNDS));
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
    let (small, large) = (Database::each().await, Database::each().await);
    for ((database, small), large) in Database::each().await.into_iter().zip(small).zip(large) {
        println!("{}", if database.is_postgres() { "PostgreSQL" } else { "SQLite" });
        if wanted("crowd") {
            crowd(&database).await;
        }
        if wanted("growth") {
            growth([small, large]).await;
        }
    }
}
