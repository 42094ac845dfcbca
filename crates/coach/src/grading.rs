//! Grades decisions. A hand grades from its record alone, the same on every platform.

use advisor::{Candidate, Situation};
use holdem::{Action, Chips, Hand, HandRecord, Play, RuleError, Seat};
use opponents::Beliefs;

pub use crate::outcome::GRADER_VERSION;
use crate::outcome::{Outcome, Where};
use crate::progress::Weighed;
use crate::reasons;
use crate::skills::{Judgement, SKILLS, Setting, Skill, Verdict};
use crate::voices::comparison;
use crate::words;

const SIZING: &str = "size_bets_with_purpose";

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
        let situation = situation.weighing(play.action);
        let grade = |&skill: &&'static Skill| {
            let judgement = (skill.judge)(&situation, play.action)?;
            let judgement = in_line_with_cost(judgement, skill, &situation, play.action)?;
            let is_out_of_depth =
                situation.is_shallow() && skill.drill.setting != Setting::ShortStacks;
            let judgement = if is_out_of_depth { judgement.uncounted() } else { judgement };
            Some(Grade { skill, judgement })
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

    /// Those of one hand's decisions that the rating counts.
    pub fn unaided(decisions: &[Self]) -> Vec<Weighed> {
        let hundredths = |blinds: f32| (100.0 * blinds).round() as u32;
        let weighed = |made: &Self| Weighed {
            street: made.situation.table.street(),
            cost: hundredths(made.cost()),
            stake: hundredths(cost_of_guessing(&made.situation)),
            is_mistake: made.is_mistake(),
        };
        let own = decisions.iter().filter(|made| !made.play.answer_shown && !made.play.timed_out);
        own.map(weighed).collect()
    }

    /// How far the action fell short of the best, in big blinds.
    pub fn cost(&self) -> f32 {
        self.situation.advice.nearest(self.play.action).map_or(0.0, |played| played.margin)
    }

    /// The cost, if it is beyond the model's doubt and the choice was the player's.
    pub fn clear_cost(&self) -> Option<f32> {
        self.situation.advice.clear_cost(self.play.action).filter(|_| !self.play.timed_out)
    }

    pub fn cost_in_words(&self) -> String {
        let (situation, street) = (&self.situation, self.situation.table.street());
        let when = words::when(street);
        let [played, best] = [self.play.action, situation.advice.best().action]
            .map(|action| situation.doing(action));
        format!(
            "With {} {when}, {played} cost about {:.1} big blinds against {best}.",
            situation.cards.faces(),
            self.cost()
        )
    }

    /// What the action put into the pot.
    pub fn paid(&self) -> Chips {
        let (table, seat) = (&self.situation.table, self.play.seat);
        match self.play.action {
            Action::Fold | Action::Check => 0,
            Action::Call => self.situation.choices.to_call,
            Action::RaiseTo(to) => {
                to.min(table.effective_reach(seat)).saturating_sub(table.player(seat).bet)
            }
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.clear_cost().is_some()
    }
}

/// The best of each kind of move that the buttons offer: a fold, a check or call, and a bet or raise.
pub fn best_of_each_kind(situation: &Situation) -> impl Iterator<Item = &Candidate> + Clone {
    let kinds: [fn(Action) -> bool; 3] = [
        |action| action == Action::Fold,
        |action| matches!(action, Action::Check | Action::Call),
        Action::is_aggressive,
    ];
    let offered = kinds.into_iter().skip(usize::from(situation.choices.to_call == 0));
    offered.filter_map(|is| situation.advice.ranked().iter().find(|each| is(each.action)))
}

/// In big blinds.
fn cost_of_guessing(situation: &Situation) -> f32 {
    let kinds = best_of_each_kind(situation);
    kinds.clone().map(|candidate| candidate.margin).sum::<f32>() / kinds.count().max(1) as f32
}

/// A skill goes by its rule of thumb, but a decision has one verdict, which comes from its cost. So no skill blames a
/// move that costs little, or excuses one that costs much.
fn in_line_with_cost(
    judgement: Judgement,
    skill: &Skill,
    situation: &Situation,
    played: Action,
) -> Option<Judgement> {
    let advice = &situation.advice;
    let is_sound_bet =
        |action: Action| action.is_aggressive() && advice.clear_cost(action).is_none();
    let has_wrong_size = played.is_aggressive()
        && advice.clear_cost(played).is_some()
        && advice.ranked().iter().any(|candidate| is_sound_bet(candidate.action));
    if has_wrong_size && skill.id != SIZING {
        return None;
    }
    Some(match (judgement.verdict, situation.advice.clear_cost(played)) {
        (Verdict::Incorrect | Verdict::Marginal, None) if advice.cost_by_read(played).is_some() => {
            Judgement { note: comparison(situation, played), ..judgement }.uncounted()
        }
        (Verdict::Incorrect, None) => Judgement {
            verdict: Verdict::Marginal,
            note: reasons::verdict(situation, played),
            ..judgement
        },
        (Verdict::Incorrect, Some(_)) | (_, None) => judgement,
        (Verdict::Marginal, Some(_)) if judgement.is_uncounted() => judgement,
        (Verdict::Marginal, Some(_)) if !(skill.drill.usual)(played) => Judgement {
            verdict: Verdict::Incorrect,
            note: reasons::blame(situation, played),
            ..judgement
        },
        // The mistake lies in something that this skill is not about.
        (_, Some(_)) => return None,
    })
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
