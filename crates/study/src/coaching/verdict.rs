//! The coach's verdict on one decision, from what the player knew then.

use coach::grading::GradedDecision;
use coach::review::Lesson;
use coach::skills;
use coach::words::capitalized;
use holdem::{Play, Street};
use serde::{Deserialize, Serialize};

use super::{HeroView, TopMove, rounded};
use crate::Move;
use crate::seating::chair_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Best,
    /// Within the model's doubt of the best.
    Close,
    Mistake,
}

impl Rating {
    pub fn name(self) -> &'static str {
        ["Best", "Close", "Mistake"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// How many of the hand's events came before the decision.
    pub at: usize,
    pub seat: usize,
    pub street: Street,
    pub played: Move,
    pub label: String,
    pub rating: Rating,
    /// In big blinds, against the top move.
    pub cost: Option<f64>,
    pub text: String,
    /// Why the move was right, or what was wrong with it.
    #[serde(default)]
    pub why: String,
    pub best: TopMove,
    pub skills: Vec<SkillNote>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillNote {
    pub id: String,
    pub name: String,
    pub verdict: skills::Verdict,
    pub note: String,
}

impl HeroView {
    /// Absent unless this seat is to act and its cards are known.
    pub fn judge(&self, play: Play) -> Option<Verdict> {
        let (graded, unit) =
            (GradedDecision::new(self.situation().ok()?.clone(), play), self.unit());
        let situation = &graded.situation;
        let (choices, best) = (situation.choices, situation.advice.best());
        let valued = situation.advice.nearest(play.action);
        let (doing, better) =
            (capitalized(&unit.doing(play.action, choices)), unit.doing(best.action, choices));
        let (rating, text) = match graded.clear_cost() {
            _ if play.timed_out => {
                (Rating::Close, format!("The clock ran out. The top move was {better}."))
            }
            _ if play.action == best.action => (Rating::Best, format!("{doing} was the top move.")),
            Some(cost) => (
                Rating::Mistake,
                format!("{doing} gave up about {:.1} big blinds against {better}.", cost.max(0.1)),
            ),
            None if valued == Some(best) => (
                Rating::Best,
                format!("{doing} was the right kind of move. The engine's size was {better}."),
            ),
            None if situation.advice.cost_by_read(play.action).is_some() => {
                (Rating::Close, coach::voices::comparison(situation, play.action))
            }
            None => (Rating::Close, format!("{doing} was close to the top move, {better}.")),
        };
        let note = |grade: &coach::grading::Grade| SkillNote {
            id: grade.skill.id.into(),
            name: grade.skill.name.into(),
            verdict: grade.judgement.verdict,
            note: grade.judgement.note.clone(),
        };
        Some(Verdict {
            at: self.record().events.len(),
            seat: chair_of(&situation.table, self.seat),
            street: situation.table.street(),
            played: Move::of(play.action, &situation.table, choices, unit),
            label: unit.label(play.action, choices),
            rating,
            cost: valued.map(|valued| rounded(valued.margin)),
            text,
            why: Lesson::of(situation, play.action).reasons,
            best: TopMove::of(best, situation, unit),
            skills: graded.grades.iter().map(note).collect(),
        })
    }
}

impl Verdict {
    /// The comparison, and what to take from it.
    pub fn lesson(&self) -> String {
        match self.rating {
            Rating::Best => self.text.clone(),
            Rating::Close | Rating::Mistake => format!("{} {}", self.text, self.why),
        }
    }
}
