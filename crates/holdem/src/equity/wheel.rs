//! Draws from one range in proportion to its weights.

use super::Combo;
use crate::cards::CardSet;
use crate::rng::{Rng, unit_of};

pub(super) struct Wheel<'a> {
    combos: &'a [Combo],
    pub total: f32,
    /// Where each combo's arc ends. The last never does.
    ends: Vec<f32>,
    /// For each equal sector, the first combo whose arc reaches it. There are a power of two of them.
    sectors: Vec<u16>,
}

impl<'a> Wheel<'a> {
    /// More sectors take longer to make, and shorten each spin.
    pub fn new(combos: &'a [Combo], least_sectors: usize) -> Self {
        let mut total = 0.0;
        let running = |combo: &Combo| {
            total += combo.weight;
            total
        };
        let mut ends: Vec<f32> = combos.iter().map(running).collect();
        if let Some(last) = ends.last_mut() {
            *last = f32::INFINITY;
        }
        let (count, mut first) = (least_sectors.next_power_of_two(), 0);
        let reach = |sector: usize| {
            let mark = sector as f32 / count as f32 * total;
            while ends.get(first).is_some_and(|&end| end <= mark) {
                first += 1;
            }
            first as u16
        };
        let sectors = (0..count).map(reach).collect();
        Self { combos, total, ends, sectors }
    }

    /// The wheel must not be empty. A certain hand uses no random number.
    #[inline(always)]
    pub fn spin(&self, rng: &mut Rng) -> CardSet {
        if let [certain] = self.combos {
            return certain.cards;
        }
        let bits = rng.next_u64();
        let mark = unit_of(bits) * self.total;
        let mut at =
            usize::from(self.sectors[(((bits >> 40) * self.sectors.len() as u64) >> 24) as usize]);
        // The first step is too common to leave to a branch.
        at += usize::from(self.ends[at] <= mark);
        while self.ends[at] <= mark {
            at += 1;
        }
        self.combos[at].cards
    }
}
