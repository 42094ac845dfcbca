//! Draws from one range in proportion to its weights.

use super::Combo;
use crate::cards::CardSet;
use crate::rng::{Rng, unit_of};

pub(super) struct RangeSampler<'a> {
    combos: &'a [Combo],
    pub total: f32,
    /// The running total of the weights after each combo. The last is infinite.
    ends: Vec<f32>,
    /// For each equal bucket of the total, the first combo that reaches it. There are a power of two of them.
    buckets: Vec<u16>,
}

impl<'a> RangeSampler<'a> {
    /// More buckets take longer to make, and shorten each draw.
    pub fn new(combos: &'a [Combo], least_buckets: usize) -> Self {
        let mut total = 0.0;
        let running = |combo: &Combo| {
            total += combo.weight;
            total
        };
        let mut ends: Vec<f32> = combos.iter().map(running).collect();
        if let Some(last) = ends.last_mut() {
            *last = f32::INFINITY;
        }
        let (count, mut first) = (least_buckets.next_power_of_two(), 0);
        let reach = |bucket: usize| {
            let mark = bucket as f32 / count as f32 * total;
            while ends.get(first).is_some_and(|&end| end <= mark) {
                first += 1;
            }
            first as u16
        };
        let buckets = (0..count).map(reach).collect();
        Self { combos, total, ends, buckets }
    }

    /// The range must not be empty. A certain hand uses no random number.
    #[inline(always)]
    pub fn draw(&self, rng: &mut Rng) -> CardSet {
        if let [certain] = self.combos {
            return certain.cards;
        }
        let bits = rng.next_u64();
        let mark = unit_of(bits) * self.total;
        let mut at =
            usize::from(self.buckets[(((bits >> 40) * self.buckets.len() as u64) >> 24) as usize]);
        // The first step is too common to leave to a branch.
        at += usize::from(self.ends[at] <= mark);
        while self.ends[at] <= mark {
            at += 1;
        }
        self.combos[at].cards
    }
}
