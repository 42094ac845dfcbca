//! Grades decisions. A hand grades from its record alone, the same on every platform.

use advisor::Situation;
use holdem::{Hand, HandRecord, Play, RuleError, Seat, Street};
use opponents::Beliefs;

pub use crate::outcome::GRADER_VERSION;
use crate::outcome::{Outcome, Where};
use crate::skills::{Judgement, SKILLS, Skill, Verdict};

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

    /// One hand's decisions, as they are stored.
    pub fn outcomes(decisions: &[Self]) -> Vec<Outcome> {
        let of_decision = |(index, decision): (usize, &Self)| {
            let (table, cards) = (&decision.situation.table, decision.situation.cards);
            let cost = (100.0 * decision.cost()).round() as u32;
            let at = Where {
                decision: index as u8,
                position: table.position(decision.play.seat),
                street: table.street(),
                cards,
                cost,
            };
            let outcome = |grade: &Grade| Outcome {
                skill: grade.skill.id.into(),
                verdict: grade.judgement.verdict,
                aided: decision.play.answer_shown,
                tags: grade.judgement.tags.iter().map(|&tag| tag.into()).collect(),
                practice: decision.situation.is_practice,
                at: Some(at),
            };
            decision.grades.iter().map(outcome).collect::<Vec<_>>()
        };
        decisions.iter().enumerate().flat_map(of_decision).collect()
    }

    /// How far the action fell short of the best, in big blinds.
    pub fn cost(&self) -> f32 {
        self.situation.advice.nearest(self.play.action).map_or(0.0, |played| played.margin)
    }

    /// The cost, if it is beyond the model's doubt and the choice was the player's.
    pub fn clear_cost(&self) -> Option<f32> {
        let played =
            self.situation.advice.nearest(self.play.action).filter(|_| !self.play.timed_out)?;
        (played.margin > played.uncertainty.max(self.situation.advice.best().uncertainty))
            .then_some(played.margin)
    }

    pub fn cost_in_words(&self) -> String {
        let (situation, street) = (&self.situation, self.situation.table.street());
        let when = if street == Street::Preflop {
            "before the flop".into()
        } else {
            format!("on the {}", street.name())
        };
        let [played, best] = [self.play.action, situation.advice.best().action]
            .map(|action| situation.doing(action));
        format!(
            "With {} {when}, {played} cost about {:.1} big blinds against {best}.",
            situation.cards.faces(),
            self.cost()
        )
    }

    pub fn is_mistake(&self) -> bool {
        self.grades.iter().any(|grade| grade.judgement.verdict == Verdict::Incorrect)
    }
}

fn uncounted_when_shallow(judgement: Judgement) -> Judgement {
    let note = format!("{} With under 20 big blinds in play, it is not counted.", judgement.note);
    Judgement { verdict: Verdict::Marginal, note, ..judgement }
}

/// Every decision that `seat` made, judged on what it knew then. None if its cards are unknown.
pub fn grade_hand(record: &HandRecord, seat: Seat) -> Result<Vec<GradedDecision>, RuleError> {
    let mut hand = Hand::before_events(record)?;
    let (mut decisions, mut beliefs) = (Vec::new(), Beliefs::new(&record.context.reads));
    for (at, event) in record.events.iter().enumerate() {
        if let Some(play) = record.graded_play(at)
            && play.seat == seat
            && hand.table().steps().len() >= record.context.practice_from as usize
            && let Some(situation) = hand
                .view(seat)
                .and_then(|view| Situation::assess_with(view, &record.context, &mut beliefs))
        {
            decisions.push(GradedDecision::new(situation, play));
        }
        hand.apply(event.clone())?;
    }
    Ok(decisions)
}
