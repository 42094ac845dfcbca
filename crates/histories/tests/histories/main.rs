#![cfg(test)]

mod corpus;
mod damage;
mod faults;
mod ohh;
mod phh;
mod rooms;
mod saving;
mod sites;
mod zips;

use histories::{Entry, HistoryFile, Replayed};

const PHH: &str = include_str!("../fixtures/three-hands.phhs");
const POKERSTARS: &str = include_str!("../fixtures/pokerstars.txt");
const GGPOKER: &str = include_str!("../fixtures/ggpoker.txt");
const OHH: &str = include_str!("../fixtures/one-hand.ohh");

/// One hand, as each of these sites writes it.
const ROOMS: [(&str, &str); 7] = [
    ("888poker", include_str!("../samples/888poker.txt")),
    ("Ignition", include_str!("../samples/ignition.txt")),
    ("iPoker", include_str!("../samples/ipoker.xml")),
    ("Poker Now", include_str!("../samples/poker-now.csv")),
    ("Winamax", include_str!("../samples/winamax.txt")),
    ("WPN", include_str!("../samples/wpn.txt")),
    ("WPN", include_str!("../samples/wpn-classic.txt")),
];

fn read(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    HistoryFile::open(bytes.as_ref()).unwrap().hands().collect()
}

/// The first hand.
fn only(text: &str) -> Replayed {
    read(text).remove(0).result.unwrap()
}

/// Each hand as its id and nets, or its id and error.
fn results(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |entry: Entry| {
        let id = entry.id.unwrap_or_default();
        match entry.result {
            Ok(hand) => format!("{id} {:?}", hand.nets().map(|(_, net)| net).collect::<Vec<_>>()),
            Err(error) => format!("{id} {error}"),
        }
    };
    read(bytes).into_iter().map(describe).collect()
}

#[track_caller]
fn assert_survives_export(replayed: &Replayed) {
    let again = only(&histories::phh::write(&replayed.hand));
    assert_eq!((&again.hand, &again.outcome), (&replayed.hand, &replayed.outcome));
    assert!(!again.contradicts_file);
}
