//! The usual tracker stats, each defined here and nowhere else.

use holdem::{Action, Position, Seat, Street, Table};
use serde::{Deserialize, Serialize};

use super::Tally;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    /// Called or raised before the flop, of hands with a decision there.
    pub vpip: Tally,
    /// Raised before the flop, of the same hands.
    pub pfr: Tally,
    /// Called the big blind, of decisions in an unraised pot outside the big blind.
    pub limp: Tally,
    /// Re-raised a single raise, of the times able to.
    pub three_bet: Tally,
    /// Bet the flop as the last raiser before it, of the times first to bet.
    pub cbet: Tally,
    /// Folded to a continuation bet, of the times facing one unraised.
    pub fold_to_cbet: Tally,
    /// Reached showdown, of flops seen.
    pub wtsd: Tally,
    /// Bets and raises after the flop.
    pub aggressive_actions: u32,
    /// Calls after the flop.
    pub calls: u32,
}

impl Stats {
    /// Over one hand.
    pub fn of(table: &Table, seat: Seat) -> Self {
        let mut stats = Self::default();
        stats.watch(table, seat);
        stats
    }

    /// The aggression factor. Absent with no calls.
    pub fn af(&self) -> Option<f64> {
        (self.calls > 0).then(|| f64::from(self.aggressive_actions) / f64::from(self.calls))
    }

    pub(super) fn watch(&mut self, table: &Table, seat: Seat) {
        let preflop = table.steps_on(Street::Preflop).filter(|step| step.seat() == seat);
        if preflop.clone().next().is_some() {
            self.vpip.add(preflop.clone().any(|step| step.action.is_voluntary()));
            self.pfr.add(preflop.clone().any(|step| step.action.is_aggressive()));
        }
        if table.street() > Street::Preflop
            && preflop.clone().all(|step| step.action != Action::Fold)
        {
            self.wtsd.add(!table.player(seat).folded && table.live_seats().count() > 1);
        }
        let raiser = table.last_raise_on(Street::Preflop).map(|step| step.seat());
        let first_bettor = table
            .steps_on(Street::Flop)
            .find(|step| step.action.is_aggressive())
            .map(|step| step.seat());
        for step in table.steps().iter().filter(|step| step.seat() == seat) {
            let (raised, could_raise) = (step.action.is_aggressive(), step.choices.raise.is_some());
            match (step.street, step.raises_before) {
                (Street::Preflop, 0) if table.position(seat) != Position::BigBlind => {
                    self.limp.add(step.action == Action::Call)
                }
                (Street::Preflop, 1) if could_raise => self.three_bet.add(raised),
                (Street::Flop, 0) if raiser == Some(seat) && could_raise => self.cbet.add(raised),
                (Street::Flop, 1) if first_bettor == raiser => {
                    self.fold_to_cbet.add(step.action == Action::Fold)
                }
                _ => {}
            }
            if step.street > Street::Preflop {
                self.aggressive_actions += u32::from(raised);
                self.calls += u32::from(step.action == Action::Call);
            }
        }
    }
}
