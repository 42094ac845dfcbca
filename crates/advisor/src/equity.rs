//! One hand's share of the pot against the opponents' ranges.

use equilibrium::preflop::Matchups;
use holdem::equity::Matchup;
use holdem::{Range, Rng, SeatView, Street};

/// Of the stored equities before the flop.
const STORED_ERROR: f32 = 0.001;
const TRIALS: u64 = 2_000;
/// About a millisecond: enough for one opponent from the turn on.
const QUICK_SHOWDOWNS: f64 = 55_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Equity {
    pub share: f32,
    /// 0 when exact.
    pub standard_error: f32,
}

impl Equity {
    /// Absent if the ranges leave no hands once the seat's own cards are taken out.
    pub(crate) fn against(view: SeatView, opponents: &[&Range], rng: &Rng) -> Option<Self> {
        if let ([range], Street::Preflop) = (opponents, view.table.street()) {
            let by_hand = range.grid(view.cards.set());
            let share = Matchups::fitted().equity(view.cards.starting_hand(), &by_hand)?;
            return Some(Self { share, standard_error: STORED_ERROR });
        }
        let own = Range::only(view.cards);
        let ranges: Vec<&Range> = [&own].into_iter().chain(opponents.iter().copied()).collect();
        // Every estimate of one decision starts from the same generator, so their errors partly cancel.
        let equities = Matchup::new(&ranges, view.table.board())
            .ok()?
            .estimate(QUICK_SHOWDOWNS, TRIALS, &mut rng.clone())
            .ok()?;
        Some(Self {
            share: equities.shares[0] as f32,
            standard_error: equities.standard_error(0) as f32,
        })
    }
}
