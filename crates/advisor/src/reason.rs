//! Why an action is worth what it is: as data, and in the one wording that each reason has.

use holdem::Chips;
use holdem::money::Denomination;

use crate::standing::Standing;
use crate::words::percent;

/// Equities, widths and chances run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// A fold to a bet.
    RisksNothing,
    /// A fold when checking is free.
    NeedlessFold,
    /// The big blind's check.
    FreeFlop,
    /// A call of the big blind by the first player in.
    OpenLimp,
    /// The chart has no calling range here.
    RaiseOrFold,
    /// The chart calls or raises with the best `width` of hands.
    ChartPlays { standing: Standing, width: f32 },
    /// The chart raises with the best `width` of hands.
    ChartRaises { standing: Standing, width: f32 },
    /// The chart re-raises with this hand as a bluff.
    ChartBluff,
    /// The equity at which a call breaks even, beside the hand's own.
    Price { needed: f32, equity: f32 },
    /// A check after the flop keeps the hand's share of the pot.
    FreeCheck { equity: f32, pot: Chips },
    /// A call that has the price still loses, to the bets that follow.
    UnrealisedEquity,
    /// A call that lacks the price still wins, from the bets that follow.
    ImpliedOdds,
    /// A bet or a raise. `folds` is the chance that all of the `opponents` who can fold do.
    FoldEquity { opponents: usize, folds: f32, equity_when_called: f32 },
    /// With no betting to come, the value and the price disagree, because the two are so near.
    RangeInDoubt,
    /// A size under any that was weighed.
    Undersized,
    /// A size between two that were weighed.
    BetweenSizes,
    /// A size over any that was weighed.
    Oversized,
}

impl Reason {
    /// One sentence, with any amount in `denomination`.
    pub fn in_words(self, denomination: Denomination) -> String {
        let charted = |standing: Standing, verb: &str, width: f32| {
            let width = percent(width);
            format!("This hand is in the {standing}, and the chart {verb} the top {width} here.")
        };
        match self {
            Self::RisksNothing => "Risks nothing more.".into(),
            Self::NeedlessFold => "Gives up a hand that could go on for free.".into(),
            Self::FreeFlop => "Sees the flop for free.".into(),
            Self::OpenLimp => "A limp cannot win the blinds, and invites a raise.".into(),
            Self::RaiseOrFold => "The chart raises or folds here; it does not call.".into(),
            Self::ChartPlays { standing, width } => charted(standing, "plays", width),
            Self::ChartRaises { standing, width } => charted(standing, "raises", width),
            Self::ChartBluff => {
                "One of the weaker hands that the chart re-raises, as a bluff that can still win when called."
                    .into()
            }
            Self::Price { needed, equity } => {
                format!(
                    "Calling needs {}, and you have about {}.",
                    percent(needed),
                    percent(equity)
                )
            }
            Self::FreeCheck { equity, pot } => format!(
                "You keep about {} of a pot of {}, at no cost.",
                percent(equity),
                denomination.text(pot)
            ),
            Self::UnrealisedEquity => {
                "More bets may follow, so the hand will not always get to use that equity.".into()
            }
            Self::ImpliedOdds => {
                "What it wins later, when it hits, makes up the difference.".into()
            }
            Self::RangeInDoubt => "That rests on how often they bluff, which could tip it either way.".into(),
            Self::Undersized => "So small a size gives almost any hand the price to go on.".into(),
            Self::BetweenSizes => "Its value lies between those of the sizes on either side.".into(),
            Self::Oversized => "So large a size is called only by the best hands, and wins no more when they fold.".into(),
            Self::FoldEquity { opponents, folds, equity_when_called } => format!(
                "{} about {} of the time; if called, you have about {}.",
                if opponents == 1 { "They fold" } else { "Everyone folds" },
                percent(folds),
                percent(equity_when_called)
            ),
        }
    }
}
