//! Replays the real and synthetic hands under `CARDCADDY_CORPUS`, when that is set.
#![cfg(test)]

use std::path::{Path, PathBuf};

use histories::{HistoryFile, phh};
use holdem::rules::Rulebook;

/// These split an odd pot into half chips.
const HALF_CHIP_HANDS: [&str; 6] = ["177", "731", "1976", "3474", "4564", "5710"];

fn hands_folder() -> Option<PathBuf> {
    std::env::var_os("CARDCADDY_CORPUS").map(|corpus| Path::new(&corpus).join("hands"))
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
        let written = HistoryFile::open(phh::write(&replayed.hand).as_bytes()).unwrap();
        assert_eq!(written.hands().next().unwrap().result.unwrap().hand, replayed.hand);
    }
    file.hands().len()
}

#[test]
fn the_pluribus_hands_replay_to_their_finishing_stacks() {
    let Some(folder) = hands_folder() else { return };
    assert_eq!(replay_all(&folder.join("pluribus.phhs"), &HALF_CHIP_HANDS), 7000);
}

#[test]
fn the_side_pot_hands_replay_to_their_finishing_stacks() {
    let Some(folder) = hands_folder() else { return };
    assert_eq!(replay_all(&folder.join("sidepots.phhs"), &[]), 1400);
}

#[test]
fn the_televised_hands_replay_to_their_finishing_stacks() {
    let Some(folder) = hands_folder() else { return };
    let files = std::fs::read_dir(folder.join("other-phh")).unwrap();
    assert_eq!(files.map(|file| replay_all(&file.unwrap().path(), &[])).sum::<usize>(), 8);
}
