//! One hand against each other hand, so that its equity against any range is one sum.

use holdem::cards::COMBOS;
use holdem::{HoleCards, Range};

use super::Runouts;

/// It is exact from the turn on, and good to about three points on the flop.
#[derive(Clone, Debug)]
pub struct Versus {
    /// By [`HoleCards::index`]: 1 if that hand can be met, and the share of the pot taken from it.
    met: Vec<(f32, f32)>,
}

impl Versus {
    pub(super) fn new(runouts: &Runouts, cards: HoleCards) -> Self {
        let place = runouts.place(cards);
        // In halves of a pot.
        let (mut won, mut dealt) =
            (vec![0u16; runouts.combos.len()], vec![0u16; runouts.combos.len()]);
        for classes in runouts
            .endings()
            .iter()
            .map(|ending| &ending.classes)
            .filter(|classes| classes[place] > 0)
        {
            let own = classes[place];
            for ((won, dealt), &theirs) in won.iter_mut().zip(&mut dealt).zip(classes) {
                let is_dealt = u16::from(theirs > 0);
                *won += is_dealt * (u16::from(own > theirs) + u16::from(own >= theirs));
                *dealt += 2 * is_dealt;
            }
        }
        let mut met = vec![(0.0, 0.0); COMBOS];
        for (place, theirs) in runouts
            .combos
            .iter()
            .enumerate()
            .filter(|(_, theirs)| !theirs.set().overlaps(cards.set()))
        {
            met[theirs.index()] = (1.0, f32::from(won[place]) / f32::from(dealt[place].max(1)));
        }
        Self { met }
    }

    /// Absent if the hand and the board leave nothing of the range.
    pub fn equity(&self, range: &Range) -> Option<f32> {
        let add = |(total, won): (f32, f32), (weight, (met, share)): (&f32, &(f32, f32))| {
            (total + weight * met, won + weight * share)
        };
        let (total, won) = range.weights().iter().zip(&self.met).fold((0.0, 0.0), add);
        (total > 0.0).then(|| won / total)
    }
}
