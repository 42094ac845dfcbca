//! A solved decision, as the replayer shows it.

use holdem::{Action, HoleCards, StartingHand};
use opponents::RangeBasis;
use serde::{Deserialize, Serialize};
use solver::{MeanStrategy, Solver};

use super::deep_review::Spot;
use crate::seating::chair_of;

/// A line that is taken less often than this has barely been solved.
const RARE: f32 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// Whose decision it is.
    pub seat: usize,
    pub opponent: usize,
    /// Whether the opponent plays as they have been read, and not soundly.
    pub is_read: bool,
    pub moves: Vec<SolvedMove>,
    /// The whole range.
    pub range: Strategy,
    /// The cards that were held, if they are known.
    pub held: Option<(HoleCards, Strategy)>,
    /// For each [`StartingHand`], absent if it is not in the range.
    pub grid: Vec<Option<Strategy>>,
    /// In percent of the pot.
    pub exploitability: f64,
    /// Whether the solution seldom takes some earlier action of the street, which makes these values rough.
    pub is_off_path: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedMove {
    pub action: Action,
    pub label: String,
    pub was_played: bool,
}

/// Of one hand, or the mean of several.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strategy {
    /// The share of the range that these hands are.
    pub weight: f32,
    /// For each move.
    pub frequencies: Vec<f32>,
    /// For each move, in big blinds over folding.
    pub values: Vec<f32>,
}

impl Solution {
    pub(super) fn new(
        spot: &Spot,
        solver: &mut Solver,
        basis: RangeBasis,
        exploitability: f64,
    ) -> Option<Self> {
        let is_rare = |taken: usize| {
            solver.decision(&spot.line[..taken]).is_some_and(|earlier| {
                earlier
                    .actions
                    .iter()
                    .zip(earlier.frequencies())
                    .any(|(&action, frequency)| action == spot.line[taken] && frequency < RARE)
            })
        };
        let is_off_path = (0..spot.line.len()).any(is_rare);
        let (decision, choices) = (solver.decision(&spot.line)?, spot.table.choices()?);
        let strategy = |is_wanted: &dyn Fn(HoleCards) -> bool| {
            let MeanStrategy { weight, frequencies, mut values } = decision.mean(is_wanted)?;
            values.iter_mut().for_each(|value| *value /= spot.table.big_blind() as f32);
            Some(Strategy { weight, frequencies, values })
        };
        let solved = |&action: &Action| SolvedMove {
            action,
            label: spot.unit.label(action, choices),
            was_played: spot.played == Some(action),
        };
        Some(Self {
            seat: chair_of(&spot.table, spot.seat),
            opponent: chair_of(&spot.table, spot.opponent),
            is_read: basis == RangeBasis::Read,
            moves: decision.actions.iter().map(solved).collect(),
            range: strategy(&|_| true)?,
            held: spot.cards.and_then(|held| Some((held, strategy(&|cards| cards == held)?))),
            grid: StartingHand::all()
                .map(|cell| strategy(&|cards| cards.starting_hand() == cell))
                .collect(),
            exploitability,
            is_off_path,
        })
    }
}
