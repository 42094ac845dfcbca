//! How each starting hand fares against each other.

use std::sync::LazyLock;

use holdem::{HoleCards, StartingHand};

use super::ByHand;

const COUNT: usize = StartingHand::COUNT;

/// A row for each hand of the opponent's, so that a range is a sum of rows.
#[derive(Debug)]
pub struct Matchups {
    /// How many of its combinations one combination of each hand can meet.
    met: Vec<ByHand>,
    /// That, times each hand's equity against it.
    won: Vec<ByHand>,
}

/// Each hand against one range.
#[derive(Clone, Debug)]
pub struct Against {
    /// The weight of the range's combinations that the hand does not block.
    pub met: ByHand,
    pub equity: ByHand,
}

impl Matchups {
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Matchups> =
            LazyLock::new(|| Matchups::read(include_bytes!("../../fitted/matchups.bin")));
        &FITTED
    }

    /// For each hand by index, its equity against each earlier one, in 255ths.
    pub fn read(file: &[u8]) -> Self {
        let mut met = vec![[0.0; COUNT]; COUNT];
        let theirs = HoleCards::all().map(|cards| (cards.set(), cards.starting_hand().index()));
        for (own, cards) in StartingHand::all().filter_map(|hand| hand.combos().next()).enumerate()
        {
            let unblocked = theirs.iter().filter(|(set, _)| !set.overlaps(cards.set()));
            unblocked.for_each(|&(_, hand)| met[hand][own] += 1.0);
        }
        let listed = |later: usize, earlier: usize| {
            f32::from(file[later * (later - 1) / 2 + earlier]) / 255.0
        };
        let equity = |own: usize, theirs: usize| match own.cmp(&theirs) {
            std::cmp::Ordering::Greater => listed(own, theirs),
            std::cmp::Ordering::Equal => 0.5,
            std::cmp::Ordering::Less => 1.0 - listed(theirs, own),
        };
        let won = (0..COUNT)
            .map(|theirs| std::array::from_fn(|own| met[theirs][own] * equity(own, theirs)))
            .collect();
        Self { met, won }
    }

    /// Absent if the hand leaves nothing of the range.
    pub fn equity(&self, hand: StartingHand, range: &ByHand) -> Option<f32> {
        let sum = |rows: &[ByHand]| {
            rows.iter().zip(range).map(|(row, weight)| weight * row[hand.index()]).sum::<f32>()
        };
        Some(sum(&self.met)).filter(|&met| met > 0.0).map(|met| sum(&self.won) / met)
    }

    pub fn against(&self, range: &ByHand) -> Against {
        let (mut met, mut equity) = ([1e-20; COUNT], [0.5e-20; COUNT]);
        for (theirs, &weight) in range.iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
            met.iter_mut().zip(&self.met[theirs]).for_each(|(sum, met)| *sum += weight * met);
            equity.iter_mut().zip(&self.won[theirs]).for_each(|(sum, won)| *sum += weight * won);
        }
        equity.iter_mut().zip(&met).for_each(|(won, met)| *won /= met);
        Against { met, equity }
    }
}

/// A hand's equity against several opponents at once, from that against each: its odds against them add up. For
/// two random hands this gives aces 74% and 76s 29%, where the truth is 73% and 32%.
pub fn crowded_equity(against_each: impl Iterator<Item = f32>) -> f32 {
    1.0 / against_each.fold(1.0, |sum, equity| sum + (1.0 - equity) / equity)
}
