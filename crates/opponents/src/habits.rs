//! How a kind of player sizes bets, takes time, and runs out of it.

use holdem::{Action, Rng, Table};
use libm::expf;

/// How often a bot stops to think for far longer than usual.
const LONG_THINK_RATE: f32 = 0.02;
/// A call is cheap up to this share of the pot, or up to one big blind.
const CHEAP_CALL: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Sizing {
    /// Multiplies the first raise before the flop.
    pub open: f32,
    /// Sizes vary at random by up to this share.
    pub jitter: f32,
    /// How often a bet after the flop is the least allowed.
    pub min_bets: f32,
    /// How often it is far over the pot.
    pub overbets: f32,
    /// Positive if strong hands bet bigger, negative if bluffs do.
    pub tell: f32,
}

impl Sizing {
    /// The base strategy's: the same with every hand.
    pub const PLAIN: Self =
        Self { open: 1.0, jitter: 0.0, min_bets: 0.0, overbets: 0.0, tell: 0.0 };

    /// Multiplies the usual size. `strength` and `leak` run from 0 to 1.
    pub(crate) fn factor(&self, strength: f32, leak: f32, rng: &mut Rng) -> f32 {
        (1.0 + self.jitter * rng.between(-1.0, 1.0))
            * (1.0 + self.tell * leak * (2.0 * strength - 1.0))
    }

    /// A bet after the flop, as a fraction of the pot. Better players have fewer odd sizes.
    pub(crate) fn bet(&self, usual: f32, strength: f32, leak: f32, rng: &mut Rng) -> f32 {
        match rng.unit() / (0.6 + leak) {
            roll if roll < self.min_bets => 0.0,
            roll if roll < self.min_bets + self.overbets => rng.between(1.2, 1.8),
            _ => usual * self.factor(strength, leak, rng),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tempo {
    pub usual_ms: f32,
    /// Positive if strong hands take longer, negative if weak ones do.
    pub tell: f32,
}

impl Tempo {
    pub const PLAIN: Self = Self { usual_ms: 1200.0, tell: 0.0 };

    /// Nothing but the tell depends on the cards, or on anything that goes with them, such as the pot.
    pub(crate) fn think_ms(&self, strength: f32, leak: f32, rng: &mut Rng) -> u32 {
        let wobble = 0.3 * (rng.between(-1.0, 1.0) + rng.between(-1.0, 1.0));
        let pause = if rng.chance(LONG_THINK_RATE) { rng.between(2.0, 5.0) } else { 1.0 };
        (self.usual_ms * pause * expf(wobble + self.tell * leak * (2.0 * strength - 1.0))) as u32
    }
}

/// What a player does when the clock runs out and checking is not free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeout {
    Fold,
    CallIfCheap,
    Call,
}

impl Timeout {
    pub fn action(self, table: &Table) -> Option<Action> {
        let choices = table.choices()?;
        let is_cheap = choices.to_call <= table.big_blind()
            || choices.to_call as f32 <= CHEAP_CALL * table.pot() as f32;
        let calls = self == Self::Call || (self == Self::CallIfCheap && is_cheap);
        Some(if calls { choices.check_or_call() } else { choices.check_or_fold() })
    }
}
