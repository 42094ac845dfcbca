//! Grades decisions. A hand grades from its record alone, the same on every platform.

use holdem::{Event, Hand, HandRecord, Play, RuleError, Seat};

use crate::progress::Outcome;
use crate::situation::Situation;
use crate::skills::{Judgement, SKILLS, Skill, Verdict};

/// Stored with every graded hand. Raise it when a change would grade some hand differently.
pub const GRADER_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub skill: &'static Skill,
    pub judgement: Judgement,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GradedDecision {
    pub situation: Situation,
    pub play: Play,
    /// For every skill, locked or not. Empty for a timeout or a forced decision.
    pub grades: Vec<Grade>,
}

impl GradedDecision {
    pub fn new(situation: Situation, play: Play) -> Self {
        let grade = |&skill: &&'static Skill| {
            let judgement = (skill.judge)(&situation, play.action)?;
            Some(Grade {
                skill,
                judgement: if situation.is_shallow() {
                    uncounted_when_shallow(judgement)
                } else {
                    judgement
                },
            })
        };
        let is_excluded = play.timed_out || situation.is_forced();
        let grades =
            if is_excluded { Vec::new() } else { SKILLS.iter().filter_map(grade).collect() };
        Self { situation, play, grades }
    }

    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> + '_ {
        self.grades.iter().map(|grade| Outcome {
            skill: grade.skill.id.into(),
            verdict: grade.judgement.verdict,
            aided: self.play.answer_shown,
            tags: grade.judgement.tags.iter().map(|&tag| tag.into()).collect(),
        })
    }
}

fn uncounted_when_shallow(judgement: Judgement) -> Judgement {
    let note = format!("{} With under 20 big blinds in play, it is not counted.", judgement.note);
    Judgement { verdict: Verdict::Marginal, note, ..judgement }
}

/// Every decision that `seat` made, judged on what it knew then. None if its cards are unknown.
pub fn grade_hand(record: &HandRecord, seat: Seat) -> Result<Vec<GradedDecision>, RuleError> {
    let mut hand = Hand::before_events(record)?;
    let mut decisions = Vec::new();
    for event in &record.events {
        if let Event::Play(play) = *event
            && play.seat == seat
            && let Some(situation) =
                hand.view(seat).and_then(|view| Situation::assess(view, &record.context))
        {
            decisions.push(GradedDecision::new(situation, play));
        }
        hand.apply(event.clone())?;
    }
    Ok(decisions)
}
