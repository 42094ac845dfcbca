//! The fitted network. Its spot part runs once for a decision, and tunes a hand part that is small enough to run
//! on a whole range. A third, larger part looks closer at one hand.

use std::sync::LazyLock;

use super::{HAND_FEATURES, SLOTS, SPOT_FEATURES, Slots};
use crate::network::{Layer, rectified};

const SPOT: usize = 64;
const FIRST: usize = 64;
const SECOND: usize = 32;
const EXIT: usize = 2 * SLOTS;

#[derive(Debug, Default)]
pub struct Model {
    spot: [Layer; 3],
    hand: [Layer; 3],
    closer: [Layer; 3],
}

/// The model, set for one decision.
#[derive(Debug)]
pub(super) struct Tuned {
    model: &'static Model,
    spot: [f32; SPOT],
    first: [f32; FIRST],
    gains: [f32; SECOND],
    second: [f32; SECOND],
    exit: [f32; EXIT],
}

/// For any hand of a range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glance {
    /// Logits against checking or calling: of folding, and of betting at all. The rest choose a size.
    pub frequency: Slots,
    /// Likewise, of the action to take if only one may be.
    pub preference: Slots,
}

/// For one hand, in pots.
#[derive(Clone, Copy, Debug)]
pub(super) struct CloserLook {
    pub regret: Slots,
    pub preference: Slots,
    /// Of its best action, over folding.
    pub value: f32,
}

fn part<const N: usize>(all: &[f32], from: usize) -> [f32; N] {
    std::array::from_fn(|place| all[from + place])
}

impl Model {
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Model> = LazyLock::new(|| {
            Model::read(include_bytes!("../../fitted/postflop.bin")).unwrap_or_default()
        });
        &FITTED
    }

    pub fn read(file: &[u8]) -> Option<Self> {
        let [a, b, c, d, e, f, g, h, i] = Layer::read_all(file)?;
        Some(Self { spot: [a, b, c], hand: [d, e, f], closer: [g, h, i] })
    }

    pub(super) fn tuned(&'static self, features: &[f32; SPOT_FEATURES]) -> Tuned {
        let spot: [f32; 64] = rectified(self.spot[0].apply(features));
        let spot: [f32; SPOT] = rectified(self.spot[1].apply(&spot));
        let dials: [f32; FIRST + 2 * SECOND + EXIT] = self.spot[2].apply(&spot);
        Tuned {
            model: self,
            spot,
            first: self.hand[0].biased(&dials),
            gains: part(&dials, FIRST).map(|gain| 1.0 + gain),
            second: self.hand[1].biased(&dials[FIRST + SECOND..]),
            exit: self.hand[2].biased(&dials[FIRST + 2 * SECOND..]),
        }
    }
}

impl Tuned {
    #[inline]
    fn hidden(&self, hand: &[f32; HAND_FEATURES]) -> [f32; SECOND] {
        let (mut first, mut second) = (self.first, [0.0; SECOND]);
        self.model.hand[0].add_to(&mut first, hand);
        self.model.hand[1].add_to(&mut second, &rectified(first));
        rectified(std::array::from_fn(|place| {
            second[place] * self.gains[place] + self.second[place]
        }))
    }

    pub fn glance(&self, hand: &[f32; HAND_FEATURES]) -> Glance {
        let mut exit = self.exit;
        self.model.hand[2].add_to(&mut exit, &self.hidden(hand));
        Glance { frequency: part(&exit, 0), preference: part(&exit, SLOTS) }
    }

    pub fn closer_look(&self, hand: &[f32; HAND_FEATURES]) -> CloserLook {
        let [first, second, exit] = &self.model.closer;
        let hidden: [f32; 96] =
            rectified(first.apply(&[&hand[..], &self.hidden(hand), &self.spot].concat()));
        let hidden: [f32; 48] = rectified(second.apply(&hidden));
        let exit: [f32; 32] = exit.apply(&hidden);
        CloserLook {
            regret: part(&exit, 0),
            preference: part(&exit, SLOTS),
            value: exit[2 * SLOTS],
        }
    }
}
