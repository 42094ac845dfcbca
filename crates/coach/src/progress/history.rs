//! The long view: trends, leaks, and mistakes that are due another try.

use std::collections::BTreeMap;

use holdem::{Position, Street};

use super::{DAY_MS, Event, Outcome, Where};
use crate::skills::{Skill, Verdict};

/// A mistake comes back after this long: on a later day, even for someone who plays every evening.
const RETRY_AFTER_MS: u64 = 16 * 60 * 60 * 1000;
const DECISIONS_PER_POINT: usize = 10;
const TREND_POINTS: usize = 20;
/// A skill's wait doubles each time that it is drilled right when due, up to this many times.
const MOST_DOUBLINGS: u32 = 5;
/// How many of the latest mistakes say which skill costs most now.
const RECENT_MISTAKES: usize = 30;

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
    /// By skill, for those that have been met.
    revisions: BTreeMap<&'static str, Revision>,
}

/// When a skill should be drilled again.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Revision {
    since: u64,
    doublings: u32,
}

impl Revision {
    fn due_at(self) -> u64 {
        self.since + (DAY_MS << self.doublings) - (DAY_MS - RETRY_AFTER_MS)
    }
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
        self.revise(skill, outcome, event.at);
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

    fn revise(&mut self, skill: &'static Skill, outcome: &Outcome, now: u64) {
        let revision =
            self.revisions.entry(skill.id).or_insert(Revision { since: now, doublings: 0 });
        if outcome.verdict == Verdict::Incorrect {
            *revision = Revision { since: now, doublings: 0 };
        } else if outcome.practice && !outcome.aided && now >= revision.due_at() {
            *revision =
                Revision { since: now, doublings: (revision.doublings + 1).min(MOST_DOUBLINGS) };
        }
    }

    /// Those that should be drilled again, the longest overdue first.
    pub fn skills_due(&self, now: u64) -> Vec<&'static Skill> {
        let mut due: Vec<(u64, &str)> =
            self.revisions.iter().map(|(&id, revision)| (revision.due_at(), id)).collect();
        due.sort_unstable();
        due.into_iter()
            .filter(|&(at, _)| at <= now)
            .filter_map(|(_, id)| Skill::by_id(id))
            .collect()
    }

    /// In hundredths of a big blind.
    pub(super) fn recent_cost(&self, skill: &Skill) -> u64 {
        let recent = self.mistakes.iter().rev().take(RECENT_MISTAKES);
        let own = recent.filter(|mistake| mistake.skill == skill);
        own.map(|mistake| u64::from(mistake.at.cost)).sum()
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
