//! The stats bar.

use advisor::{Situation, Stage};
use holdem::holding::Made;

use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    /// "top pair", or before the flop "top 12%".
    pub hand: String,
    /// Absent while it is kept back until after the decision.
    pub equity: Option<f32>,
    /// "Otto's range", "2 ranges" or "a random hand".
    pub against: String,
    /// The `x` of "x to 1". Absent with nothing to call, and before the flop unless the call ends the
    /// betting: there a price beside raw equity would invite calling with 72o.
    pub pot_odds: Option<f32>,
    /// Present when `pot_odds` is.
    pub needed_equity: Option<f32>,
    /// Absent before the flop, on the river, and for a hand that is already strong.
    pub outs: Option<usize>,
}

impl Numbers {
    pub fn of(situation: &Situation) -> Self {
        let (hand, price_decides, outs) = match &situation.stage {
            Stage::Preflop(preflop) => {
                let standing = preflop.standing(situation.cards);
                let ends_betting =
                    situation.choices.raise.is_none() && preflop.spot.is_for_stacks();
                (standing.to_string(), ends_betting, None)
            }
            Stage::Postflop(postflop) => {
                let needs_help =
                    postflop.holding.made <= Made::MiddlePair || postflop.holding.draw.exists();
                (
                    postflop.holding.in_words(),
                    true,
                    postflop.outs.filter(|_| needs_help).map(|outs| outs.count()),
                )
            }
        };
        let odds = situation.table.pot_odds(situation.seat()).filter(|_| price_decides);
        Self {
            hand,
            equity: Some(situation.equity.share),
            against: match &situation.opponents[..] {
                [] => "a random hand".into(),
                [only] => format!("{}'s range", situation.table.name(only.seat)),
                several => words::counted(several.len(), "range"),
            },
            pot_odds: odds.map(|odds| odds.ratio()),
            needed_equity: odds.map(|odds| odds.needed_equity()),
            outs,
        }
    }
}
