//! Skills and gates at one point of the log, so that a server need not fold the whole of it each time.
//!
//! A snapshot is a cache. It leaves out trends, leaks, the rating and which events it has seen, so its size does
//! not grow with play.

use serde::{Deserialize, Serialize};

use super::skill::Dates;
use super::{Level, Outcome, Progress, SkillProgress, State, Thresholds};
use crate::skills::{GATES, SKILLS, Verdict};

/// Raise it when a change to the fold's code would lead the same events somewhere else.
const FOLD_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    level: Option<Level>,
    effective_level: Level,
    hands: u32,
    gates_passed: u8,
    skills: Vec<SkillSnapshot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SkillSnapshot {
    state: State,
    assessing: bool,
    opportunities: usize,
    /// Hand number, whether it was right, whether it was practice, and its tags.
    window: Vec<(u32, bool, bool, Vec<String>)>,
    has_been_reliable: bool,
    total: usize,
    total_correct: usize,
    dates: Dates,
}

impl Snapshot {
    /// All that a snapshot depends on besides the events. Under other rules it must be thrown away.
    pub fn rules(thresholds: &Thresholds) -> String {
        let skills: Vec<_> = SKILLS
            .iter()
            .map(|skill| (skill.id, skill.gate, skill.depends_on, thresholds.bar(skill)))
            .collect();
        format!("{FOLD_VERSION} {GATES:?} {skills:?}")
    }
}

impl Progress {
    pub fn snapshot(&self) -> Snapshot {
        let compact = |(hand, outcome): &(u32, Outcome)| {
            (*hand, outcome.verdict == Verdict::Correct, outcome.practice, outcome.tags.clone())
        };
        let skill = |learner: &SkillProgress| SkillSnapshot {
            state: learner.state,
            assessing: learner.assessing,
            opportunities: learner.opportunities,
            window: learner.window.iter().map(compact).collect(),
            has_been_reliable: learner.has_been_reliable,
            total: learner.total,
            total_correct: learner.total_correct,
            dates: learner.dates,
        };
        Snapshot {
            level: self.level,
            effective_level: self.effective_level,
            hands: self.hands,
            gates_passed: self.gates_passed,
            skills: self.skills.iter().map(skill).collect(),
        }
    }

    /// `snapshot` must have been taken under the same [`Snapshot::rules`].
    pub fn from_snapshot(snapshot: Snapshot, thresholds: &Thresholds) -> Self {
        let mut progress = Self {
            level: snapshot.level,
            effective_level: snapshot.effective_level,
            hands: snapshot.hands,
            gates_passed: snapshot.gates_passed,
            ..Self::new(thresholds)
        };
        for (learner, saved) in progress.skills.iter_mut().zip(snapshot.skills) {
            let skill = learner.skill;
            let whole = |(hand, is_right, practice, tags)| {
                let verdict = if is_right { Verdict::Correct } else { Verdict::Incorrect };
                let skill = skill.id.into();
                (hand, Outcome { skill, verdict, aided: false, tags, practice, at: None })
            };
            *learner = SkillProgress {
                skill,
                bar: learner.bar,
                state: saved.state,
                assessing: saved.assessing,
                opportunities: saved.opportunities,
                window: saved.window.into_iter().map(whole).collect(),
                has_been_reliable: saved.has_been_reliable,
                total: saved.total,
                total_correct: saved.total_correct,
                dates: saved.dates,
            };
        }
        progress
    }
}
