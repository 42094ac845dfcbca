//! Grades one player over many recorded hands.

use std::collections::BTreeMap;

use holdem::{Hand, RuleError};
use opponents::observation::Spectacle;
use opponents::{Observed, Read};

use crate::grading::{GradedDecision, grade_hand};
use crate::measure::learning::Student;
use crate::progress::Level;
use crate::skills::{Skill, Verdict};

/// The player's grades, and the progress of someone who played these hands in order, unaided.
#[derive(Clone, Debug)]
pub struct Report {
    player: String,
    pub student: Student,
    /// For every skill, locked or not.
    counts: BTreeMap<(String, Verdict), u32>,
    /// By name, from the hands that the player sat in.
    observed: BTreeMap<String, Observed>,
}

impl Report {
    pub fn new(player: &str, level: Level) -> Self {
        Self {
            player: player.into(),
            student: Student::new(level),
            counts: BTreeMap::new(),
            observed: BTreeMap::new(),
        }
    }

    /// A hand without the player is passed over.
    pub fn add(&mut self, hand: &Hand) -> Result<(), RuleError> {
        let table = hand.table();
        let Some(seat) = table.seats().find(|&seat| table.name(seat) == self.player) else {
            return Ok(());
        };
        let mut record = hand.record().clone();
        if record.context.reads.is_empty() {
            let read = |seat| Some(Read::of(self.observed.get(table.name(seat))?)?.to_record(seat));
            record.context.reads = table.seats().filter_map(read).collect();
        }
        let mut outcomes = GradedDecision::outcomes(&grade_hand(&record, seat)?);
        for outcome in &mut outcomes {
            outcome.aided = false;
            *self.counts.entry((outcome.skill.clone(), outcome.verdict)).or_default() += 1;
        }
        self.student.take(outcomes);
        let spectacle = Spectacle::of(hand);
        table.seats().for_each(|seat| {
            self.observed.entry(table.name(seat).into()).or_default().watch(&spectacle, seat)
        });
        Ok(())
    }

    pub fn count(&self, skill: &Skill, verdict: Verdict) -> u32 {
        self.counts.get(&(skill.id.into(), verdict)).copied().unwrap_or(0)
    }
}
