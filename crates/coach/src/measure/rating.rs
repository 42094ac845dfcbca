//! Whether the rating puts players in the order of their results.

use holdem::RuleError;

use crate::driver::Player;
use crate::driver::simulation::Simulation;
use crate::grading::{GradedDecision, grade_hand};
use crate::progress::{Rating, Weighed};

/// The first `count` decisions of the first of `players`.
pub fn decisions(players: Vec<Player>, count: usize, seed: u64) -> Result<Vec<Weighed>, RuleError> {
    let (mut simulation, mut made) = (Simulation::new(players, seed), Vec::new());
    simulation.always_keep_reads();
    while made.len() < count {
        let hand = simulation.play_hand()?;
        let seat = hand.table().setup().seat_in(0).ok_or(RuleError::PlayerCount(0))?;
        made.extend(GradedDecision::unaided(&grade_hand(hand.record(), seat)?));
    }
    made.truncate(count);
    Ok(made)
}

pub fn rating_after(players: Vec<Player>, count: usize, seed: u64) -> Result<Rating, RuleError> {
    let mut rating = Rating::default();
    decisions(players, count, seed)?.into_iter().for_each(|decision| rating.add(decision));
    Ok(rating)
}

/// Spearman's, with tied values sharing their ranks.
pub fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let centred_ranks = |side: usize| -> Vec<f64> {
        let lead =
            |own: &[f64; 2], other: &[f64; 2]| f64::from(own[side].total_cmp(&other[side]) as i8);
        pairs.iter().map(|own| pairs.iter().map(|other| lead(own, other)).sum()).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (first, second) = (centred_ranks(0), centred_ranks(1));
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}
