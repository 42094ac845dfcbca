//! How each hand stands on the board as it is, allowing for the opponent's hands that it blocks.

use wide::f32x4;

use super::runouts::{Runouts, Sliced};

#[derive(Clone, Copy, Debug)]
pub(super) struct Showdown {
    /// The share of each slice that it beats, ties counting half.
    pub beaten: f32x4,
    /// The share of each slice that it blocks.
    pub blocked: f32x4,
}

/// By place.
pub(super) fn showdowns(runouts: &Runouts, range: &Sliced) -> Vec<Showdown> {
    let (classes, count) = (&runouts.now.classes, runouts.now.count);
    // For all hands, and then for those with each card: the weight under each class.
    let mut under = vec![f32x4::ZERO; 53 * (count + 1)];
    let rows = |place: usize| {
        let [high, low] =
            runouts.combos[place].cards().map(|card| (card.index() + 1) * (count + 1));
        [0, high, low]
    };
    let mut own = vec![f32x4::ZERO; classes.len()];
    for &(place, weight) in &range.0 {
        let place = usize::from(place);
        own[place] = weight;
        rows(place)
            .into_iter()
            .for_each(|row| under[row + usize::from(classes[place]) + 1] += weight);
    }
    for row in under.chunks_exact_mut(count + 1) {
        let mut passed = f32x4::ZERO;
        for weight in row {
            passed += *weight;
            *weight = passed;
        }
    }
    let tiny = f32x4::splat(1e-5);
    let showdown = |(place, &class): (usize, &u8)| {
        let ([all, high, low], class) = (rows(place), usize::from(class));
        let unblocked =
            |class: usize| under[all + class] - under[high + class] - under[low + class];
        // The very same hand has been taken away twice.
        let met = unblocked(count) + own[place];
        let won = (unblocked(class) + unblocked(class + 1) + own[place]) * f32x4::HALF;
        Showdown {
            beaten: (won + tiny * f32x4::HALF) / (met + tiny),
            blocked: f32x4::ONE - met / (under[count] + tiny),
        }
    };
    classes.iter().enumerate().map(showdown).collect()
}
