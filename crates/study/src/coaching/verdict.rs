//! The coach's verdict on one decision, from what the player knew then.

use coach::grading::GradedDecision;
use coach::skills;
use coach::words::capitalized;
use holdem::{Action, Play, Street};
use serde::{Deserialize, Serialize};

use super::{HeroView, TopMove, rounded};
use crate::Move;
use crate::seating::chair_of;

/// A raise this many times larger or smaller than any that was valued is another play.
const SAME_SIZE_WITHIN: f64 = 1.6;
/// A raise this near the best size is not blamed for what the next listed size gives up.
const NEAR_BEST_WITHIN: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Best,
    /// Within the model's doubt of the best, or of a size that it did not value.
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
    /// In big blinds, against the top move. Absent for a size that was not valued.
    pub cost: Option<f64>,
    pub text: String,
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
        let (situation, unit) = (self.situation().ok()?, self.unit());
        let graded = GradedDecision::new(situation.clone(), play);
        let (choices, best) = (situation.choices, situation.advice.best());
        // Chips that nobody can match are no part of a bet's size.
        let reach = situation.table.effective_reach(self.seat);
        let is_within = |factor: f64, other: Action| match (other, play.action) {
            (Action::RaiseTo(listed), Action::RaiseTo(played)) => {
                let [listed, played] = [listed, played].map(|to| to.min(reach) as f64);
                listed.max(played) <= factor * listed.min(played)
            }
            _ => other == play.action,
        };
        let valued = situation
            .advice
            .nearest(play.action)
            .filter(|valued| is_within(SAME_SIZE_WITHIN, valued.action));
        let is_costly = graded.clear_cost().is_some() && !is_within(NEAR_BEST_WITHIN, best.action);
        let (doing, better) =
            (capitalized(&unit.doing(play.action, choices)), unit.doing(best.action, choices));
        let is_needless_fold =
            play.action == Action::Fold && choices.to_call == 0 && !play.timed_out;
        let is_mistake = graded.is_mistake() || is_costly || is_needless_fold;
        let rating = if is_mistake { Rating::Mistake } else { Rating::Close };
        let (rating, text) = match valued {
            _ if play.timed_out => {
                (Rating::Close, format!("The clock ran out. The top move was {better}."))
            }
            None => (
                rating,
                format!(
                    "{doing} is far from the sizes that the engine values. Its top move was {better}."
                ),
            ),
            Some(_) if play.action == best.action => {
                (Rating::Best, format!("{doing} was the top move."))
            }
            Some(valued) if valued.action == best.action => (
                if is_mistake { rating } else { Rating::Best },
                format!("{doing} was the right kind of move. The engine's size was {better}."),
            ),
            Some(valued) if is_mistake => (
                rating,
                format!(
                    "{doing} gave up about {:.1} big blinds against {better}.",
                    valued.margin.max(0.1)
                ),
            ),
            Some(_) => (rating, format!("{doing} was close to the top move, {better}.")),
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
            best: TopMove::of(best, situation, unit),
            skills: graded.grades.iter().map(note).collect(),
        })
    }
}

impl Verdict {
    /// The comparison, and what to take from it.
    pub fn lesson(&self) -> String {
        let worst = self.skills.iter().min_by_key(|skill| skill.verdict).map(|skill| &skill.note);
        match worst.or(self.best.reasoning.first()).filter(|_| self.rating != Rating::Best) {
            Some(why) => format!("{} {why}", self.text),
            None => self.text.clone(),
        }
    }
}
