//! The Poker Hand History format: one TOML document a hand (`.phh`), or one table a hand (`.phhs`).

mod actions;
mod extras;
mod fields;
mod provenance;
mod reader;
mod result;
mod sections;
mod writer;

use holdem::Chips;
use holdem::rules::MAX_CHIPS;

pub(crate) use reader::read;
pub(crate) use sections::split;
pub use writer::{write, write_numbered};

/// Stands for PHH's `inf`, a stack that the recorder did not know.
const UNKNOWN_STACK: Chips = MAX_CHIPS;

/// Whether a line sets one of the two fields that every hand has and no other file would.
pub fn names_a_field(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| {
        matches!(key.trim().trim_matches(['"', '\'']), "variant" | "actions")
    })
}

/// Heads-up, PHH lists antes and blinds with the button first, though the button is the last player.
/// Applying this twice changes nothing, so it serves reading and writing.
fn swap_if_heads_up<T>(mut by_seat: Vec<T>) -> Vec<T> {
    if by_seat.len() == 2 {
        by_seat.reverse();
    }
    by_seat
}
