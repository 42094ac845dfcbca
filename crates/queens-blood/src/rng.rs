//! Seeded randomness that gives the same numbers on every platform.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// A stored match is replayed from its seed, so these draws must never change.
#[derive(Clone, Debug)]
pub struct Rng(SplitMix64);

impl Rng {
    /// One of many independent generators under one seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mixed = SplitMix64::seed_from_u64(seed).next_u64();
        Self(SplitMix64::seed_from_u64(mixed ^ stream.wrapping_mul(0xD1B5_4A32_D192_ED03)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for settled in 1..items.len() {
            items.swap(settled, self.below(settled + 1));
        }
        items
    }
}
