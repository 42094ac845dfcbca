//! The long view: trends, leaks, and mistakes that are due another try.

use std::collections::BTreeMap;

use holdem::{Position, Street};

use super::{Event, Outcome, Where};
use crate::skills::{Skill, Verdict};

/// A mistake comes back after this long: on a later day, even for someone who plays every evening.
const RETRY_AFTER_MS: u64 = 16 * 60 * 60 * 1000;
const DECISIONS_PER_POINT: usize = 10;
const TREND_POINTS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub hand: String,
    pub skill: &'static Skill,
    pub at: Where,
    /// When it was made or last tried.
    last_seen: u64,
    /// Whether it has been got right on a later day.
    is_mended: bool,
}

/// One kind of spot in which a skill goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    pub skill: &'static Skill,
    pub position: Position,
    pub street: Street,
    pub decisions: usize,
    /// Newest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// By skill: whether each unaided decision was right, oldest first.
    results: BTreeMap<&'static str, Vec<bool>>,
    decisions: BTreeMap<(&'static str, Position, Street), usize>,
    /// Oldest first.
    mistakes: Vec<Mistake>,
}

impl History {
    pub(super) fn record(&mut self, event: &Event, skill: &'static Skill, outcome: &Outcome) {
        if outcome.verdict == Verdict::Marginal {
            return;
        }
        self.results
            .entry(skill.id)
            .or_default()
            .extend((!outcome.aided).then_some(outcome.verdict == Verdict::Correct));
        let Some(at) = outcome.at else { return };
        *self.decisions.entry((skill.id, at.position, at.street)).or_default() += 1;
        if outcome.verdict == Verdict::Incorrect {
            self.mistakes.push(Mistake {
                hand: event.id.clone(),
                skill,
                at,
                last_seen: event.at,
                is_mended: false,
            });
        }
    }

    pub(super) fn retried(&mut self, hand: &str, decision: u8, solved: bool, now: u64) {
        for mistake in self
            .mistakes
            .iter_mut()
            .filter(|mistake| mistake.hand == hand && mistake.at.decision == decision)
        {
            mistake.is_mended |= solved && mistake.is_due(now);
            mistake.last_seen = now;
        }
    }

    /// The newest first, and each decision once.
    pub fn retries_due(&self, now: u64) -> Vec<&Mistake> {
        let mut due: Vec<&Mistake> =
            self.mistakes.iter().rev().filter(|mistake| mistake.is_due(now)).collect();
        due.dedup_by_key(|mistake| (mistake.hand.clone(), mistake.at.decision));
        due
    }

    /// The share right in each run of ten decisions, oldest first.
    pub fn trend(&self, skill: &Skill) -> Vec<f32> {
        let runs = self
            .results
            .get(skill.id)
            .map_or(&[][..], Vec::as_slice)
            .rchunks_exact(DECISIONS_PER_POINT);
        runs.take(TREND_POINTS)
            .rev()
            .map(|run| run.iter().filter(|&&right| right).count() as f32 / run.len() as f32)
            .collect()
    }

    /// The costliest first.
    pub fn leaks(&self) -> Vec<Leak> {
        let mut leaks: BTreeMap<_, Leak> = BTreeMap::new();
        for mistake in self.mistakes.iter().rev() {
            let (skill, Where { position, street, .. }) = (mistake.skill, mistake.at);
            let decisions = self.decisions.get(&(skill.id, position, street)).copied().unwrap_or(0);
            let leak = leaks.entry((skill.id, position, street)).or_insert(Leak {
                skill,
                position,
                street,
                decisions,
                mistakes: Vec::new(),
            });
            leak.mistakes.push(mistake.clone());
        }
        let mut leaks: Vec<Leak> = leaks.into_values().collect();
        leaks.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        leaks
    }
}

impl Mistake {
    fn is_due(&self, now: u64) -> bool {
        !self.is_mended && now.saturating_sub(self.last_seen) >= RETRY_AFTER_MS
    }
}

impl Leak {
    /// In big blinds.
    pub fn cost(&self) -> f32 {
        self.mistakes.iter().map(|mistake| mistake.at.cost as f32 / 100.0).sum()
    }
}
