//! Grades one player over many recorded hands.

use std::collections::BTreeMap;

use holdem::{Hand, HandRecord, RuleError, Seat, Table};
use opponents::observation::PublicHand;
use opponents::{Observed, Read};

use crate::grading::{GradedDecision, grade_hand};
use crate::measure::learning::Student;
use crate::progress::Level;
use crate::skills::{Skill, Verdict};

/// What one player has seen of the others, by name, in the hands graded so far.
#[derive(Clone, Debug, Default)]
pub struct Memory(BTreeMap<String, Observed>);

impl Memory {
    /// Grades `seat`, and then remembers the hand. The record comes back with the reads that were used: its
    /// own if it had any, and otherwise those of the earlier hands.
    pub fn grade(
        &mut self,
        hand: &Hand,
        seat: Seat,
    ) -> Result<(HandRecord, Vec<GradedDecision>), RuleError> {
        let (table, mut record) = (hand.table(), hand.record().clone());
        if record.context.reads.is_empty() {
            let read = |seat| Some(Read::of(self.0.get(table.name(seat))?)?.to_record(seat));
            record.context.reads = table.seats().filter_map(read).collect();
        }
        let decisions = grade_hand(&record, seat)?;
        let public = PublicHand::of(hand);
        for seat in table.seats().filter(|&seat| has_name(table, seat)) {
            self.0.entry(table.name(seat).into()).or_default().watch(&public, seat);
        }
        Ok((record, decisions))
    }
}

/// Whether the seat's name stands for one person from hand to hand, as "p3", "Seat 3" and "UTG+1" do not.
pub fn has_name(table: &Table, seat: Seat) -> bool {
    let stem = table.name(seat).trim_end_matches(|last: char| last.is_ascii_digit());
    let seats = [
        "",
        "p",
        "Seat ",
        "Dealer",
        "Small Blind",
        "Big Blind",
        "UTG",
        "UTG+",
        "LJ",
        "HJ",
        "CO",
        "BTN",
        "SB",
        "BB",
    ];
    !seats.contains(&stem) || (stem.is_empty() && !table.name(seat).is_empty())
}

/// The player's grades, and the progress of someone who played these hands in order, unaided.
#[derive(Clone, Debug)]
pub struct Report {
    player: String,
    pub student: Student,
    /// For every skill, locked or not.
    counts: BTreeMap<(String, Verdict), u32>,
    memory: Memory,
}

impl Report {
    pub fn new(player: &str, level: Level) -> Self {
        Self {
            player: player.into(),
            student: Student::new(level),
            counts: BTreeMap::new(),
            memory: Memory::default(),
        }
    }

    /// A hand without the player is passed over.
    pub fn add(&mut self, hand: &Hand) -> Result<(), RuleError> {
        let table = hand.table();
        let Some(seat) = table.seats().find(|&seat| table.name(seat) == self.player) else {
            return Ok(());
        };
        let mut outcomes = GradedDecision::outcomes(&self.memory.grade(hand, seat)?.1);
        for outcome in &mut outcomes {
            outcome.aided = false;
            *self.counts.entry((outcome.skill.clone(), outcome.verdict)).or_default() += 1;
        }
        self.student.take(outcomes);
        Ok(())
    }

    pub fn count(&self, skill: &Skill, verdict: Verdict) -> u32 {
        self.counts.get(&(skill.id.into(), verdict)).copied().unwrap_or(0)
    }
}
