//! Infers a player's type from what has been observed.
//!
//! Each type at each level has a signature: the rate at which it shows every clue. A read weighs the
//! signatures by how well they explain the observed clues, each clue by its own number of chances.

use std::sync::LazyLock;

use holdem::Seat;
use holdem::record::ReadInForce;
use libm::{expf, logf};

use crate::archetypes::Archetype;
use crate::level::Level;
use crate::observation::{Clue, Observed, Tally};

/// Under this many hands it is too early to say.
pub const LEAST_HANDS: u32 = 10;
/// Rates shift with the table, so no clue is worth more than this many chances, however often it is seen.
const MOST_CHANCES: f32 = 120.0;
/// How common each level is taken to be.
const LEVEL_SHARES: [f32; 5] = [0.12, 0.2, 0.36, 0.2, 0.12];
/// A read this sure, from this many hands, is something to act on.
const ESTABLISHED: (f32, u32) = (0.6, 20);

struct Signature {
    archetype: Archetype,
    level: Level,
    log_prior: f32,
    /// By clue: the logarithms of its rate, and of one minus that.
    log_rates: Vec<(f32, f32)>,
}

/// A row for each type and level, with a rate in thousandths for each of [`Clue::ALL`].
static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let parse = |row: &str| {
        let mut cells = row.split_whitespace();
        let (archetype, level) = (Archetype::by_id(cells.next()?)?, Level::by_id(cells.next()?)?);
        let rates = cells
            .filter_map(|cell| cell.parse::<u16>().ok())
            .map(|rate| (f32::from(rate) / 1000.0).clamp(0.004, 0.996));
        let log_rates: Vec<_> = rates.map(|rate| (logf(rate), logf(1.0 - rate))).collect();
        (log_rates.len() == Clue::ALL.len()).then(|| Signature {
            archetype,
            level,
            log_prior: logf(LEVEL_SHARES[level as usize]),
            log_rates,
        })
    };
    include_str!("signatures.txt").lines().filter_map(parse).collect()
});

impl Signature {
    fn score(&self, clues: &[(Clue, Tally)]) -> f32 {
        self.log_prior
            + clues.iter().map(|&(clue, tally)| self.log_likelihood(clue, tally)).sum::<f32>()
    }

    fn log_likelihood(&self, clue: Clue, tally: Tally) -> f32 {
        let (yes, no) = self.log_rates[clue as usize];
        (tally.count as f32 * yes + (tally.chances - tally.count) as f32 * no)
            / (1.0 + tally.chances as f32 / MOST_CHANCES)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Read {
    pub hands: u32,
    /// By [`Archetype::index`]. Whole numbers, so that a stored read is exactly the one that was used.
    per_mille: [u16; Archetype::COUNT],
}

impl Read {
    /// Absent under [`LEAST_HANDS`].
    pub fn of(observed: &Observed) -> Option<Self> {
        if observed.hands < LEAST_HANDS {
            return None;
        }
        let clues: Vec<(Clue, Tally)> = observed.clues.iter().collect();
        let scores: Vec<f32> = SIGNATURES.iter().map(|signature| signature.score(&clues)).collect();
        let best = scores.iter().copied().reduce(f32::max)?;
        let mut weights = [0.0; Archetype::COUNT];
        for (signature, score) in SIGNATURES.iter().zip(scores) {
            weights[signature.archetype.index()] += expf(score - best);
        }
        let total: f32 = weights.iter().sum();
        Some(Self {
            hands: observed.hands,
            per_mille: weights.map(|weight| (1000.0 * weight / total).round() as u16),
        })
    }

    /// Each type with its chance, the likeliest first.
    pub fn ranked(&self) -> [(Archetype, f32); Archetype::COUNT] {
        let mut ranked = Archetype::all()
            .map(|archetype| (archetype, f32::from(self.per_mille[archetype.index()]) / 1000.0));
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    pub fn top(&self) -> (Archetype, f32) {
        self.ranked()[0]
    }

    pub fn established(&self) -> Option<Archetype> {
        let (archetype, chance) = self.top();
        (chance >= ESTABLISHED.0 && self.hands >= ESTABLISHED.1).then_some(archetype)
    }

    pub fn to_record(self, seat: Seat) -> ReadInForce {
        let chances =
            Archetype::all().into_iter().zip(self.per_mille).filter(|&(_, chance)| chance > 0);
        ReadInForce {
            seat,
            hands_observed: self.hands,
            per_mille: chances.map(|(archetype, chance)| (archetype.id.into(), chance)).collect(),
        }
    }

    pub fn from_record(read: &ReadInForce) -> Option<Self> {
        let per_mille = Archetype::all().map(|archetype| {
            read.per_mille.get(archetype.id).map_or(0, |&chance| chance.min(1000))
        });
        (read.hands_observed >= LEAST_HANDS)
            .then_some(Self { hands: read.hands_observed, per_mille })
    }
}

/// The level at which `archetype` plays most like what was observed.
pub fn likeliest_level(archetype: Archetype, observed: &Observed) -> Level {
    let clues: Vec<(Clue, Tally)> = observed.clues.iter().collect();
    let own = SIGNATURES.iter().filter(|signature| signature.archetype == archetype);
    own.max_by(|a, b| a.score(&clues).total_cmp(&b.score(&clues)))
        .map_or(Level::Medium, |best| best.level)
}

/// The observed clues that favour `archetype` over the other types, the most telling first.
pub fn evidence_for(archetype: Archetype, observed: &Observed) -> Vec<(Clue, Tally)> {
    let support = |(clue, tally): (Clue, Tally)| {
        let mean = |own: bool| {
            let fits =
                SIGNATURES.iter().filter(|signature| (signature.archetype == archetype) == own);
            fits.clone().map(|signature| signature.log_likelihood(clue, tally)).sum::<f32>()
                / fits.count() as f32
        };
        mean(true) - mean(false)
    };
    let mut clues: Vec<_> =
        observed.clues.iter().filter(|&clue| clue.1.chances >= 3 && support(clue) > 0.0).collect();
    clues.sort_by(|&a, &b| support(b).total_cmp(&support(a)));
    clues
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_has_a_signature_at_every_level() {
        for archetype in Archetype::all() {
            assert_eq!(
                SIGNATURES.iter().filter(|signature| signature.archetype == archetype).count(),
                Level::ALL.len()
            );
        }
        assert!(Clue::ALL.iter().enumerate().all(|(index, &clue)| clue as usize == index));
    }
}
