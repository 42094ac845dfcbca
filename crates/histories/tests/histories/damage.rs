//! Seeded mutations of every format.

use histories::{HistoryFile, Upload};
use holdem::{Hand, Rng};

use crate::{GGPOKER, OHH, PHH, POKERSTARS, ROOMS, zips};

const SPLICES: [&str; 12] =
    ["9", "999999999999", "99999999999999999999", "0", "€", "\n", "[", "(", "/", "#", " ", "-"];

fn mutated(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..=rng.below(3) {
        let (at, from) = (rng.below(bytes.len()), rng.below(bytes.len()));
        let mut lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
        let (line, other) = (rng.below(lines.len()), rng.below(lines.len()));
        match rng.below(8) {
            0 => bytes[at] = bytes[from],
            1 => bytes[at] = rng.below(256) as u8,
            2 => _ = bytes.drain(at..(at + 1 + rng.below(12)).min(bytes.len())),
            3 => _ = bytes.splice(at..at, SPLICES[rng.below(SPLICES.len())].bytes()),
            4 => bytes.truncate(at + 1),
            kind => {
                match kind {
                    5 => lines.swap(line, other),
                    6 => lines.insert(line, lines[other]),
                    _ => lines[line] = b"",
                }
                bytes = lines.concat();
            }
        }
        bytes.push(b'\n');
    }
    bytes
}

/// `CARDCADDY_MUTATIONS` asks for a longer run.
fn rounds() -> usize {
    std::env::var("CARDCADDY_MUTATIONS").map_or(2000, |rounds| rounds.parse().unwrap())
}

#[test]
fn damaged_files_give_errors_and_never_invent_chips() {
    let mut rng = Rng::new(5);
    for sample in [PHH, POKERSTARS, GGPOKER, OHH].into_iter().chain(ROOMS.map(|(_, text)| text)) {
        let mut refused = 0;
        for _ in 0..rounds() {
            let bytes = mutated(sample.as_bytes(), &mut rng);
            let Ok(file) = HistoryFile::open(&bytes) else {
                refused += 1;
                continue;
            };
            for entry in file.hands() {
                let Ok(replayed) = entry.result else {
                    refused += 1;
                    continue;
                };
                let record = replayed.hand.record();
                let house = record.rake.cast_signed() - record.setup.house_money.cast_signed();
                assert_eq!(replayed.nets().map(|(_, net)| net).sum::<i64>() + house, 0);
                assert_eq!(Hand::replay(record).unwrap().outcome(), Ok(replayed.outcome));
            }
        }
        assert!(refused > rounds() / 3, "only {refused} damaged hands were refused");
    }
}

#[test]
fn a_damaged_zip_gives_an_error_or_the_very_same_hands() {
    let mut rng = Rng::new(6);
    let zip = zips::zipped(&[("a.txt", GGPOKER.as_bytes())]);
    let whole: Vec<_> =
        crate::read(GGPOKER).into_iter().map(|entry| entry.result.unwrap().hand).collect();
    let mut refused = 0;
    for _ in 0..rounds() / 4 {
        for (_, file) in Upload::new("a.zip", mutated(&zip, &mut rng)) {
            match file {
                Ok(file) => {
                    assert!(file.hands().map(|entry| entry.result.unwrap().hand).eq(whole.clone()))
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > rounds() / 8, "{refused}");
}
