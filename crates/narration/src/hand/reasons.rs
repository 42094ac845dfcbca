//! The figures in the advice's reasons, rounded as the sheet shows them.

use advisor::words::whole_percent;
use advisor::{Reason, Standing};
use protocol::check::{Facts, Figure};

/// `rank` counts from 0, and is that of the move that the reason is for.
pub(super) fn state(reason: Reason, rank: usize, facts: &mut Facts) {
    let this = Figure::of_move(rank);
    let mut share =
        |measure, share, about: &[&str]| facts.measure(measure, whole_percent(share), about);
    match reason {
        Reason::Price { needed, equity } => {
            share("share.needed", needed, &[]);
            share("share.equity", equity, &[Figure::YOURS]);
        }
        Reason::FreeCheck { equity, .. } => share("share.kept", equity, &[Figure::YOURS]),
        Reason::FoldEquity { folds, equity_when_called, .. } => {
            let (folds, called) = (whole_percent(folds), whole_percent(equity_when_called));
            facts.measure("share.folds", folds, &[&this]);
            facts.measure("share.calls", 100 - folds, &[&this]);
            facts.measure("share.when-called", called, &[&this, Figure::YOURS]);
        }
        Reason::ChartPlays { standing, width } => {
            state_chart("share.chart", standing, width, facts)
        }
        Reason::ChartRaises { standing, width } => {
            state_chart("share.chart-raises", standing, width, facts)
        }
        Reason::RisksNothing
        | Reason::NeedlessFold
        | Reason::FreeFlop
        | Reason::OpenLimp
        | Reason::RaiseOrFold
        | Reason::ChartBluff
        | Reason::UnrealisedEquity
        | Reason::ImpliedOdds
        | Reason::RangeInDoubt
        | Reason::Undersized
        | Reason::BetweenSizes
        | Reason::Oversized => {}
    }
}

pub(super) fn state_standing(standing: Standing, facts: &mut Facts) {
    match standing {
        Standing::Top(percent) => facts.measure("share.top", percent, &[]),
        Standing::Bottom(percent) => facts.measure("share.bottom", percent, &[]),
    }
}

fn state_chart(measure: &'static str, standing: Standing, width: f32, facts: &mut Facts) {
    state_standing(standing, facts);
    // The chart's width is not where the player's hand stands.
    facts.measure(measure, whole_percent(width), &[Figure::THEIRS]);
}
