//! Mindless strategies, for measuring real ones against.

use holdem::holding::{Holding, Made};
use holdem::{Action, Chips, Choices, Rng, SeatView, Street};
use serde::{Deserialize, Serialize};

use crate::beliefs::Beliefs;
use crate::sizing;
use crate::strategy::Approach;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Baseline {
    /// Plays the chart, then gives up below top pair.
    FitOrFold,
    /// Folds even when a check is free.
    AlwaysFold,
    AlwaysCall,
    AlwaysShove,
    /// Raises first in, bets two-thirds of the pot when able, and otherwise calls.
    AlwaysBet,
    /// Picks evenly among folding to a bet, calling, and raising by up to one and a half pots.
    Random,
}

impl Baseline {
    pub const ALL: [Self; 6] = [
        Self::FitOrFold,
        Self::AlwaysFold,
        Self::AlwaysCall,
        Self::AlwaysShove,
        Self::AlwaysBet,
        Self::Random,
    ];

    pub fn id(self) -> &'static str {
        ["fit-or-fold", "always-fold", "always-call", "always-shove", "always-bet", "random"]
            [self as usize]
    }

    /// Goes after "Its rule is to".
    pub fn rule(self) -> &'static str {
        match self {
            Self::FitOrFold => "play the chart, and then give up below top pair",
            Self::AlwaysFold => "fold every hand",
            Self::AlwaysCall => "check or call with anything",
            Self::AlwaysShove => "go all-in with anything",
            Self::AlwaysBet => "bet whenever nobody has, and otherwise call",
            Self::Random => "pick an action at random",
        }
    }

    pub(crate) fn choose(
        self,
        view: SeatView,
        choices: Choices,
        beliefs: &mut Beliefs,
        rng: &mut Rng,
    ) -> Action {
        let table = view.table;
        let bet = |fraction| {
            sizing::rounded_raise(
                table,
                choices,
                sizing::pot_fraction_total(table, choices, fraction),
            )
        };
        let bet_or_call =
            if table.raises() == 0 { bet(2.0 / 3.0) } else { choices.check_or_call() };
        match self {
            Self::FitOrFold => match Holding::of(view.cards, table.board()) {
                None => Approach::BASE.choose(view, beliefs.ranges(table), rng).action,
                Some(holding) if holding.made > Made::MiddlePair => bet_or_call,
                Some(_) => choices.check_or_fold(),
            },
            Self::AlwaysFold => Action::Fold,
            Self::AlwaysCall => choices.check_or_call(),
            Self::AlwaysShove => choices.raise_near(Chips::MAX),
            Self::AlwaysBet
                if table.street() == Street::Preflop
                    && table.steps().iter().any(|step| step.action.is_voluntary()) =>
            {
                choices.check_or_call()
            }
            Self::AlwaysBet => bet_or_call,
            Self::Random => match rng.below(if choices.to_call > 0 { 3 } else { 2 }) {
                0 => choices.check_or_call(),
                1 => bet(rng.between(0.0, 1.5)),
                _ => Action::Fold,
            },
        }
    }
}
