//! The equity calculator: hands and ranges on a board, worked out in short bursts.

mod picker;

use holdem::cards::COMBOS;
use holdem::equity::{EquityError, Matchup};
use holdem::rules::MAX_SEATS;
use holdem::{Board, Range, Rng};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

pub use picker::{notation, top_share, with_hand};

use crate::{CardInput, Code};

/// Each is a few hundredths of a second, so a page stays responsive between bursts.
const QUICK_SHOWDOWNS: f64 = 4e6;
const TRIALS_A_BURST: u64 = 25_000;
const BURSTS: u32 = 40;
const MAX_RANGE_CHARS: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// A hand or a range for each player. An empty one is any two cards.
    pub players: Vec<String>,
    #[serde(default)]
    pub board: Option<CardInput>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub equities: Vec<f64>,
    pub exact: bool,
    /// How many deals were sampled; 0 when exact.
    pub trials: u64,
}

pub struct Calculation {
    matchup: Matchup,
    rng: Rng,
    bursts: u32,
    estimate: Estimate,
}

/// Takes two cards as people say them, or range notation.
pub fn read_range(text: &str) -> Result<Range, Refusal> {
    if text.trim().is_empty() {
        return Ok(Range::any());
    }
    if text.len() > MAX_RANGE_CHARS {
        return Err(Code::OverLimit
            .because(format!("A range may have up to {MAX_RANGE_CHARS} characters.")));
    }
    text.parse().or_else(|error| {
        CardInput::from(text)
            .hole_cards()
            .map(Range::only)
            .map_err(|_| Code::InvalidRange.citing(error))
    })
}

/// "22 combinations, 1.7% of hands"
pub fn describe(range: &Range) -> String {
    let combos = range.total().round().max(1.0) as usize;
    format!(
        "{}, {:.1}% of hands",
        coach::words::counted(combos, "combination"),
        100.0 * range.total() / COMBOS as f32
    )
}

impl Question {
    pub fn read_board(&self) -> Result<Board, Refusal> {
        self.board.as_ref().map_or(Ok(Board::EMPTY), |cards| cards.board(Board::EMPTY))
    }
}

impl Calculation {
    /// Does the first burst.
    pub fn start(question: &Question) -> Result<Self, Refusal> {
        if question.players.len() > MAX_SEATS {
            return Err(refused(EquityError::PlayerCount(question.players.len())));
        }
        let range = |(player, text): (usize, &String)| {
            read_range(text).map_err(|refusal| Refusal {
                message: format!("Player {}: {}", player + 1, refusal.message),
                ..refusal
            })
        };
        let ranges: Vec<Range> =
            question.players.iter().enumerate().map(range).collect::<Result<_, _>>()?;
        let matchup = Matchup::new(&ranges.iter().collect::<Vec<_>>(), question.read_board()?)
            .map_err(refused)?;
        let mut rng = Rng::new(0);
        let first = matchup.estimate(QUICK_SHOWDOWNS, TRIALS_A_BURST, &mut rng).map_err(refused)?;
        let estimate = Estimate {
            exact: first.is_exact(),
            trials: first.trials.unwrap_or(0),
            equities: first.shares,
        };
        Ok(Self { matchup, rng, bursts: 1, estimate })
    }

    pub fn estimate(&self) -> &Estimate {
        &self.estimate
    }

    /// One more burst. False, with nothing done, once the estimate is as good as it will get.
    pub fn refine(&mut self) -> bool {
        if self.estimate.exact || self.bursts >= BURSTS {
            return false;
        }
        self.bursts += 1;
        if let Ok(more) = self.matchup.sampled(TRIALS_A_BURST, &mut self.rng) {
            let added = more.trials.unwrap_or(0);
            self.estimate.trials += added;
            let weight = added as f64 / self.estimate.trials.max(1) as f64;
            self.estimate
                .equities
                .iter_mut()
                .zip(more.shares)
                .for_each(|(mean, share)| *mean += weight * (share - *mean));
        }
        true
    }
}

impl Estimate {
    /// Half the widest 95% interval of any player's equity; 0 when exact.
    pub fn margin(&self) -> f64 {
        let spread = self.equities.iter().map(|share| share * (1.0 - share)).fold(0.0, f64::max);
        if self.exact { 0.0 } else { 1.96 * (spread / self.trials.max(1) as f64).sqrt() }
    }
}

fn refused(error: EquityError) -> Refusal {
    (if matches!(error, EquityError::Duplicate(_)) {
        Code::DuplicateCard
    } else {
        Code::InvalidRange
    })
    .citing(error)
}
