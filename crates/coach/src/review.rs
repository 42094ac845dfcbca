//! The review of a hand: one note for each skill that it touched.

use crate::grading::{Grade, GradedDecision};
use crate::progress::{Progress, SkillProgress, State};
use crate::skills::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// Which of the player's decisions in the hand, from 0.
    pub decision: usize,
    pub grade: Grade,
}

/// Mistakes first, then the least mastered skill. A skill met twice is noted for its worse decision,
/// a Reliable one only for a mistake, and an Automatic one not at all.
pub fn review(decisions: &[GradedDecision], progress: &Progress) -> Vec<Note> {
    let graded = decisions.iter().enumerate().flat_map(|(decision, graded)| {
        graded.grades.iter().map(move |grade| Note { decision, grade: grade.clone() })
    });
    let is_due = |note: &Note| {
        progress.of(note.grade.skill).is_some_and(|learner| match learner.state() {
            State::Introduced | State::Practicing => true,
            State::Reliable => note.grade.judgement.verdict == Verdict::Incorrect,
            State::Automatic => false,
        })
    };
    let mut notes: Vec<Note> = graded.filter(is_due).collect();
    let order = |note: &Note| {
        let is_mistake = note.grade.judgement.verdict == Verdict::Incorrect;
        progress.of(note.grade.skill).map_or(1.0, SkillProgress::mastery)
            - if is_mistake { 2.0 } else { 0.0 }
    };
    notes.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let mut noted = Vec::new();
    notes.retain(|note| {
        let is_first = !noted.contains(&note.grade.skill);
        noted.push(note.grade.skill);
        is_first
    });
    notes
}

/// Losing this many big blinds in a hand, or the last chip, always gets a word.
const BIG_LOSS: i64 = 30;

/// A word on a costly hand, whether or not any open skill covers it. `net` is in chips.
pub fn after_big_loss(decisions: &[GradedDecision], net: i64, is_bust: bool) -> Option<String> {
    let big_blind = decisions.first()?.situation.table.big_blind().cast_signed();
    (is_bust || -net >= BIG_LOSS * big_blind).then(|| {
        let costly = decisions.iter().filter_map(|decision| Some((decision, decision.clear_cost()?)));
        match costly.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((decision, _)) => decision.cost_in_words(),
            None => "That one hurt, but none of your decisions was clearly wrong. Good decisions lose pots too.".into(),
        }
    })
}
