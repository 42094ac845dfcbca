use std::collections::BTreeSet;
use std::time::Duration;

use cardcaddy::api::items::Item;
use coach::progress::Thresholds;
use futures_util::future::join_all;
use holdem::Rng;

use crate::support::{Answer, Client, Database, hands};
use crate::sync::assert_agrees;

fn hand_ids(items: &[Item]) -> Vec<String> {
    let id = |item: &Item| match item {
        Item::Logged { event, record: Some(_) } => Some(event.id.clone()),
        _ => None,
    };
    items.iter().filter_map(id).collect()
}

async fn assert_each_once(database: &Database, client: &Client, count: usize) {
    let (mut stored, mut sent) = (hand_ids(&client.everything().await), hand_ids(hands(count)));
    stored.sort();
    sent.sort();
    assert_eq!(stored, sent);
    assert_eq!(database.count("hands").await, count as i64);
    assert_eq!(assert_agrees(client, &Thresholds::default()).await.hands() as usize, count);
}

#[tokio::test]
async fn killing_the_server_during_uploads_loses_no_acknowledged_hand() {
    for database in Database::each().await {
        let mut ann = database.serve(&[]).player("Ann").await;
        let (mut acknowledged, mut cut_off) = (BTreeSet::new(), 0);
        for round in 0..5 {
            let mut server = database.serve(&[]);
            ann = ann.at(&server.url);
            let stored = hand_ids(&ann.everything().await);
            assert!(acknowledged.iter().all(|id| stored.contains(id)));

            let waiting: Vec<_> = hands(120)
                .iter()
                .filter(|&hand| !acknowledged.contains(&hand_ids(std::slice::from_ref(hand))[0]))
                .cloned()
                .collect();
            let first_reply = tokio::sync::Notify::new();
            let uploads = waiting.chunks(3).map(async |batch| {
                let answer = Answer::to(ann.upload(batch, 0)).await;
                first_reply.notify_one();
                answer.ok().map(|answer| (answer.ok(), hand_ids(batch)))
            });
            let kill = async {
                first_reply.notified().await;
                tokio::time::sleep(Duration::from_millis(3 * round)).await;
                server.process.kill().unwrap();
            };
            for answer in tokio::join!(join_all(uploads), kill).0 {
                cut_off += usize::from(answer.is_none());
                acknowledged.extend(answer.into_iter().flat_map(|(_, ids)| ids));
            }
            if acknowledged.len() == 120 {
                break;
            }
        }
        assert!(cut_off > 0 && !acknowledged.is_empty());
        let server = database.serve(&[]);
        ann = ann.at(&server.url);
        let stored = hand_ids(&ann.everything().await);
        assert!(acknowledged.iter().all(|id| stored.contains(id)));
        ann.save(hands(120)).await;
        assert_each_once(&database, &ann, 120).await;
    }
}

#[tokio::test]
async fn two_servers_racing_over_duplicates_count_each_hand_once() {
    for database in Database::each().await {
        let servers = [database.serve(&[]), database.serve(&[])];
        let ann = servers[0].player("Ann").await;
        let devices = (0..4).map(async |device| {
            let client = ann.at(&servers[device % 2].url);
            let mut batches: Vec<&[Item]> = hands(60).chunks(1 + device).collect();
            Rng::new(device as u64).shuffle(&mut batches[10..]);
            for batch in batches {
                client.save(batch).await;
            }
        });
        join_all(devices).await;
        assert_each_once(&database, &ann, 60).await;
        assert_eq!(ann.progress().await, ann.at(&servers[1].url).progress().await);
    }
}
