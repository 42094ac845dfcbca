//! Replays the real and synthetic hands under `CARDCADDY_CORPUS`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use histories::HistoryFile;
use holdem::rules::Rulebook;

use crate::{assert_survives_export, read, results, saving};

/// These split an odd pot into half chips.
const HALF_CHIP_HANDS: [&str; 6] = ["177", "731", "1976", "3474", "4564", "5710"];

fn hands_folder() -> PathBuf {
    let corpus =
        std::env::var_os("CARDCADDY_CORPUS").expect("CARDCADDY_CORPUS should name the corpus");
    Path::new(&corpus).join("hands")
}

/// Compares with `finishing_stacks` as TOML gives them, replaying a copy that lacks them.
fn replay_all(path: &Path, half_chip_hands: &[&str]) -> usize {
    let text = std::fs::read_to_string(path).unwrap();
    let document: toml::Table = text.parse().unwrap();
    let without_results = text.replace("finishing_stacks", "_hidden");
    let file = HistoryFile::open(without_results.as_bytes()).unwrap();
    for entry in file.hands() {
        let id = entry.id.as_deref();
        let replayed = entry.result.unwrap_or_else(|error| panic!("{path:?} {id:?}: {error}"));
        let fields = id.map_or(&document, |id| document[id].as_table().unwrap());
        let stated = fields["finishing_stacks"].as_array().unwrap();
        let tolerance = if id.is_some_and(|id| half_chip_hands.contains(&id)) { 0.5 } else { 0.0 };
        assert_eq!(stated.len(), replayed.outcome.finishing_stacks.len());
        for (stated, &computed) in stated.iter().zip(&replayed.outcome.finishing_stacks) {
            let stated =
                stated.as_float().or(stated.as_integer().map(|whole| whole as f64)).unwrap();
            assert!(
                (stated - computed as f64).abs() <= tolerance,
                "{path:?} {id:?}: {computed} is not {stated}"
            );
        }
        assert_eq!(replayed.hand.record().setup.rulebook, Rulebook::Standard, "{path:?} {id:?}");
        assert_survives_export(&replayed);
    }
    file.hands().len()
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_pluribus_hands_replay_to_their_finishing_stacks() {
    let folder = hands_folder();
    assert_eq!(replay_all(&folder.join("pluribus.phhs"), &HALF_CHIP_HANDS), 7000);
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_side_pot_hands_replay_to_their_finishing_stacks() {
    let folder = hands_folder();
    assert_eq!(replay_all(&folder.join("sidepots.phhs"), &[]), 1400);
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_televised_hands_replay_to_their_finishing_stacks() {
    let folder = hands_folder();
    let files = std::fs::read_dir(folder.join("other-phh")).unwrap();
    assert_eq!(files.map(|file| replay_all(&file.unwrap().path(), &[])).sum::<usize>(), 8);
}

/// Compares every `ok` row of a site's `expected.tsv`. Gives the count of those, and each refusal.
fn compare_with_expected(site: &Path) -> (usize, Vec<String>) {
    let table = std::fs::read_to_string(site.join("expected.tsv")).unwrap();
    let mut expected: BTreeMap<&str, BTreeMap<&str, Vec<_>>> = BTreeMap::new();
    for row in table.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let hands = expected.entry(cells[0]).or_default();
        if cells[8] == "ok" {
            hands.entry(cells[1]).or_default().push((cells[2], cells[3].parse().unwrap()));
        }
    }
    let (mut rows, mut refusals) = (0, Vec::new());
    for (file, hands) in &expected {
        let mut seen = BTreeSet::new();
        for entry in read(std::fs::read(site.join(file)).unwrap()) {
            let id = entry.id.unwrap();
            match (entry.result, hands.get(id.as_str())) {
                (Ok(replayed), Some(nets)) => {
                    assert_eq!(&replayed.nets().collect::<Vec<_>>(), nets, "{file} {id}");
                    assert_survives_export(&replayed);
                    rows += if seen.insert(id) { nets.len() } else { 0 };
                }
                (Ok(_), None) => {}
                (Err(error), _) => refusals.push(format!("{id} {}", error.cause)),
            }
        }
        assert_eq!(seen.len(), hands.len(), "{file}: {refusals:?}");
    }
    (rows, refusals)
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn pokerstars_hands_give_their_nets_and_the_broken_ones_are_refused() {
    let folder = hands_folder();
    let (rows, refusals) = compare_with_expected(&folder.join("pokerstars"));
    assert!(rows > 5900, "{rows}");
    assert_eq!(
        refusals,
        [
            "86564040647 the hand is cut off before its result",
            "86568539580 the hand is cut off before its result",
            "109715173634 the bets make a pot of 0.90, but the winnings and the rake make 0.50",
            "109681289672 the hand is cut off before its result",
            "109687480274 5d is dealt twice",
            "78407803350 Laditevatad plays but has no seat",
        ]
    );
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn ggpoker_hands_give_their_nets() {
    let folder = hands_folder();
    assert_eq!(compare_with_expected(&folder.join("ggpoker")), (2779, vec![]));
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn open_hand_histories_give_their_nets() {
    let folder = hands_folder();
    let nets = |file| results(std::fs::read(folder.join("ohh").join(file)).unwrap());
    assert_eq!(nets("ipoker-cash.ohh"), ["8599887794 [12, 0, 0, -12, 0, -1]"]);
    assert_eq!(nets("pokerstars-tournament.ohh"), ["198636399064 [-20, 0, 20]"]);
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn real_files_read_the_same_however_they_are_saved_again() {
    let folder = hands_folder();
    for file in
        ["pokerstars/fpdb/play-stt-20110405.txt", "ggpoker/layorx/picked-multiway-all-in.txt"]
    {
        let text = std::fs::read_to_string(folder.join(file)).unwrap();
        saving::assert_reads_the_same(&text.replace(['\r', '\u{FEFF}'], ""));
    }
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_other_sites_hands_give_their_nets_or_are_refused() {
    for site in ["888poker", "ignition", "ipoker", "pokernow", "winamax", "wpn"] {
        let folder = hands_folder().join("more-sites").join(site);
        let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
        let mut expected: BTreeMap<&str, BTreeMap<&str, BTreeMap<&str, f64>>> = BTreeMap::new();
        for cells in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
            let hand = expected.entry(cells[0]).or_default().entry(cells[1]).or_default();
            hand.insert(cells[2], cells[3].parse().unwrap());
        }
        let mut right = BTreeSet::new();
        for (file, hands) in &expected {
            for entry in read(std::fs::read(folder.join(file)).unwrap()) {
                let id = entry.id.unwrap_or_default();
                if let (Ok(replayed), Some(nets)) = (entry.result, hands.get(&*id)) {
                    let unit = 10_f64.powi(replayed.hand.context().decimals.into());
                    let found: BTreeMap<_, _> =
                        replayed.nets().map(|(name, net)| (name, net as f64 / unit)).collect();
                    assert_eq!(&found, nets, "{file} {id}");
                    assert_survives_export(&replayed);
                    right.insert((file, id));
                }
            }
        }
        let all: usize = expected.values().map(BTreeMap::len).sum();
        assert!(100 * right.len() >= 98 * all, "{site}: {} of {all}", right.len());
    }
}
