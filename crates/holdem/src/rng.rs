//! Seeded randomness that gives the same numbers on every platform.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// Bounded draws are written here, not taken from `rand`, whose methods may change between versions:
/// a stored seed must keep giving the same deal and the same grades.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// For shuffles: 64 bits could reach only a sliver of the possible deals.
    pub fn from_entropy(entropy: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(entropy))
    }

    /// One of many independent generators under one seed, such as one for each decision of a hand.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).next_u64() ^ stream.wrapping_mul(0xD1B5_4A32_D192_ED03))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline]
    pub(crate) fn fill(&mut self, numbers: &mut [u32]) {
        let (pairs, odd) = numbers.as_chunks_mut();
        for pair in pairs {
            let bits = self.next_u64();
            *pair = [bits as u32, (bits >> 32) as u32];
        }
        odd.fill_with(|| self.next_u64() as u32);
    }

    /// A number under `bound`. The bias is at most `bound` in 2^64.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        unit_of(self.next_u64())
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The top 24 bits, as a fraction of 1.
#[inline]
pub(crate) fn unit_of(bits: u64) -> f32 {
    (bits >> 40) as i32 as f32 / (1u32 << 24) as f32
}
