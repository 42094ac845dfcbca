//! The random draws that vary the games.

use holdem::{Card, CardSet, Rng};

/// Even on a logarithmic scale.
pub fn spread(rng: &mut Rng, low: f32, high: f32) -> f32 {
    rng.between(low.ln(), high.ln()).exp()
}

/// About normal, with a standard deviation of 1.
pub fn noise(rng: &mut Rng) -> f32 {
    (0..3).map(|_| rng.between(-1.0, 1.0)).sum()
}

/// `count` places in proportion to `weights`, evenly spaced along them.
pub fn places(rng: &mut Rng, weights: &[f32], count: usize) -> Vec<usize> {
    let passed: Vec<f32> = weights
        .iter()
        .scan(0.0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        })
        .collect();
    let (total, start) = (passed[passed.len() - 1], rng.unit());
    let place = |nth: usize| {
        passed.partition_point(|&sum| sum <= total * (nth as f32 + start) / count as f32)
    };
    (0..count).map(|nth| place(nth).min(weights.len() - 1)).collect()
}

pub fn place(rng: &mut Rng, weights: &[f32]) -> usize {
    places(rng, weights, 1)[0]
}

pub fn cards(rng: &mut Rng, dealt: CardSet, count: usize) -> Vec<Card> {
    let mut deck: Vec<Card> = (CardSet::DECK - dealt).iter().collect();
    rng.shuffle(&mut deck);
    deck.truncate(count);
    deck
}
