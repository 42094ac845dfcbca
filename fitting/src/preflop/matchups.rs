//! Each starting hand's equity against each other, by dealing the same boards to every pair of combinations.

use holdem::{CardSet, HoleCards, Rng, StartingHand, evaluate};

use crate::chance;

/// The error is then about that of storing an equity in a byte.
const BOARDS: usize = 200_000;
/// The chance that a board misses four given cards.
const MISSES: f64 = (47.0 * 46.0 * 45.0 * 44.0) / (52.0 * 51.0 * 50.0 * 49.0);

/// As [`equilibrium::preflop::Matchups::read`] takes them.
pub fn matchups() -> Vec<u8> {
    let (rng, combos) = (&mut Rng::new(0), HoleCards::all());
    // Wins less losses, against each earlier combination.
    let mut leads: Vec<Vec<i32>> = (0..combos.len()).map(|earlier| vec![0; earlier]).collect();
    for _ in 0..BOARDS {
        let board: CardSet = chance::cards(rng, CardSet::EMPTY, 5).into_iter().collect();
        let value = |cards: &HoleCards| {
            if cards.set().overlaps(board) {
                0
            } else {
                1 + evaluate(cards.set() | board).sort_key()
            }
        };
        let values = combos.each_ref().map(value);
        for (leads, &own) in leads.iter_mut().zip(&values).filter(|&(_, &own)| own > 0) {
            for (lead, &theirs) in leads.iter_mut().zip(&values) {
                *lead += i32::from(own > theirs && theirs > 0) - i32::from(own < theirs);
            }
        }
    }
    let lead = |own: HoleCards, theirs: HoleCards| match (own.index(), theirs.index()) {
        (own, theirs) if own > theirs => leads[own][theirs],
        (own, theirs) => -leads[theirs][own],
    };
    let equity = |own: StartingHand, theirs: StartingHand| {
        let pairs = own.combos().flat_map(|own| theirs.combos().map(move |theirs| (own, theirs)));
        let leads: Vec<f64> = pairs
            .filter(|(own, theirs)| !own.set().overlaps(theirs.set()))
            .map(|(own, theirs)| lead(own, theirs).into())
            .collect();
        0.5 + 0.5 * leads.iter().sum::<f64>() / (leads.len() as f64 * BOARDS as f64 * MISSES)
    };
    let pairs = StartingHand::all()
        .flat_map(|own| StartingHand::all().take(own.index()).map(move |theirs| (own, theirs)));
    pairs.map(|(own, theirs)| (255.0 * equity(own, theirs)).round() as u8).collect()
}
