//! The actions of a tree that is described by its bet sizes.

use holdem::{Action, Chips};

use crate::Betting;

/// A size that would leave less than this share of the stack behind becomes all-in.
const LEAST_PERCENT_BEHIND: Chips = 33;

/// In percent of the pot, which for a raise is the pot after the call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes {
    pub bets: Vec<u32>,
    pub raises: Vec<u32>,
    /// All-in is offered too, when it is no larger than this.
    pub all_in: u32,
    /// On one street.
    pub most_raises: u32,
    /// In chips, the least that a bet or a raise may add: a big blind, if one is known.
    pub least: Chips,
}

impl Sizes {
    pub fn of(bets: &[u32], raises: &[u32]) -> Self {
        Self { bets: bets.into(), raises: raises.into(), all_in: 0, most_raises: 2, least: 1 }
    }

    /// Fold and call, or check, and then each size from the smallest up.
    pub fn actions(&self, betting: &Betting) -> Vec<Action> {
        let (bet, all_in) = (betting.bet(), betting.all_in());
        let sized = |percent: u32| {
            let pot = betting.pot() + betting.to_call();
            bet.saturating_add(pot.saturating_mul(percent.into()).saturating_add(50) / 100)
        };
        let least = betting.least_raise().max(bet + self.least).min(all_in);
        let legal = |to: Chips| match to.clamp(least, all_in) {
            to if (all_in - to) * 100 < all_in * LEAST_PERCENT_BEHIND => all_in,
            to => to,
        };
        let (passive, percents) = match betting.to_call() {
            0 => (vec![Action::Check], &self.bets),
            _ => (vec![Action::Fold, Action::Call], &self.raises),
        };
        let mut totals: Vec<Chips> =
            percents.iter().map(|&percent| legal(sized(percent))).collect();
        totals.extend((all_in <= sized(self.all_in)).then_some(all_in));
        totals.retain(|_| bet < all_in && betting.bets <= self.most_raises);
        totals.sort_unstable();
        totals.dedup();
        passive.into_iter().chain(totals.into_iter().map(Action::RaiseTo)).collect()
    }
}
