#![cfg(test)]

mod analysis;
mod import;
mod leaks;
mod search;
mod worker;

use holdem::Hand;
use imports::{Found, Import};

const PHH: &str = include_str!("../../../histories/tests/fixtures/three-hands.phhs");
const POKERSTARS: &str = include_str!("../../../histories/tests/fixtures/pokerstars.txt");
const GGPOKER: &str = include_str!("../../../histories/tests/fixtures/ggpoker.txt");
const OHH: &str = include_str!("../../../histories/tests/fixtures/one-hand.ohh");

/// The hands that are new.
fn feed(import: &mut Import, text: &str) -> Vec<Hand> {
    import.begin("hands.txt", text.into());
    let new = |found| match found {
        Found::Hand { hand, was_stored: false } => Some(*hand),
        _ => None,
    };
    std::iter::from_fn(|| import.step()).filter_map(new).collect()
}

fn hands(texts: &[&str]) -> Vec<Hand> {
    let mut import = Import::default();
    texts.iter().flat_map(|text| feed(&mut import, text)).collect()
}
