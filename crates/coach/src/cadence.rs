//! When the coach speaks, and how much.

use std::collections::BTreeMap;

use advisor::Situation;
use holdem::Action;
use serde::{Deserialize, Serialize};

use crate::classifier::Classification;
use crate::grading::{Grade, GradedDecision};
use crate::progress::{Mode, Progress, SkillProgress, State};
use crate::reasons;
use crate::review::is_large_pot;
pub use crate::settings::Timing;
use crate::skills::Verdict;

pub const MAX_TIPS_PER_HAND: usize = 3;
/// After this many in one game, a skill gets only its stat line.
pub const MAX_EXPLANATIONS: u32 = 3;

/// What the coach says before the player acts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tip {
    pub skill: String,
    pub mode: Mode,
    pub text: String,
    /// Present if the text gives the answer. Only then may the skill be named beside it.
    pub answer: Option<Action>,
    /// Whether this is the player's first meeting with the skill, when its lesson is shown too.
    pub introduces: bool,
}

/// What the coach says before a decision that no open skill covers. Nothing is counted by it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Guidance {
    pub text: String,
    pub gives_answer: bool,
}

impl Guidance {
    /// A large pot gets the answer. Until a skill covers play after the flop, a small one gets the reasons.
    pub fn of(situation: &Situation, progress: &Progress) -> Option<Self> {
        let is_untaught = progress.open_gate().number == 1 && situation.postflop().is_some();
        if progress.has_graduated() || Classification::of(situation, progress).primary().is_some() {
            None
        } else if is_large_pot(situation) {
            Some(Self { text: reasons::tip(situation), gives_answer: true })
        } else {
            is_untaught.then(|| Self { text: reasons::hint(situation), gives_answer: false })
        }
    }
}

/// What has been said in this game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    explanations: BTreeMap<String, u32>,
    /// The skill of each tip given in this hand.
    this_hand: Vec<String>,
}

impl Memory {
    pub fn start_hand(&mut self) {
        self.this_hand.clear();
    }

    /// The tip for a decision, if one is due. Call it once for each.
    pub fn tip(&mut self, situation: &Situation, progress: &Progress) -> Option<Tip> {
        if self.this_hand.len() >= MAX_TIPS_PER_HAND {
            return None;
        }
        let is_due = |learner: &&SkillProgress| match learner.state() {
            State::Introduced => true,
            State::Practicing => !self.this_hand.iter().any(|id| id == learner.skill().id),
            State::Reliable | State::Automatic => false,
        };
        let relevant = Classification::of(situation, progress).relevant;
        let learner = relevant.into_iter().filter_map(|skill| progress.of(skill)).find(is_due)?;
        let skill = learner.skill();
        let explanations = self.explanations.entry(skill.id.into()).or_default();
        let explains = learner.mode() == Mode::Learn && *explanations < MAX_EXPLANATIONS;
        let introduces = explains && *explanations == 0 && learner.totals().1 == 0;
        *explanations += u32::from(explains);
        self.this_hand.push(skill.id.into());
        Some(Tip {
            skill: skill.id.into(),
            mode: learner.mode(),
            text: (if explains { skill.nudge } else { skill.stat_line })(situation),
            answer: explains.then(|| situation.advice.best().action),
            introduces,
        })
    }
}

/// The one grade worth mentioning straight after a decision: a mistake before anything else.
pub fn feedback<'a>(decision: &'a GradedDecision, progress: &Progress) -> Option<&'a Grade> {
    let is_due = |grade: &&Grade| {
        progress.of(grade.skill).is_some_and(|learner| match (learner.state(), learner.mode()) {
            (State::Introduced | State::Practicing, _) => true,
            (_, Mode::Compete) => grade.judgement.verdict == Verdict::Incorrect,
            _ => false,
        })
    };
    let urgency = |grade: &Grade| match grade.judgement.verdict {
        Verdict::Incorrect => 0.0,
        Verdict::Correct => 2.0,
        Verdict::Marginal => 4.0,
    } + progress.of(grade.skill).map_or(1.0, SkillProgress::mastery);
    decision.grades.iter().filter(is_due).min_by(|a, b| urgency(a).total_cmp(&urgency(b)))
}
