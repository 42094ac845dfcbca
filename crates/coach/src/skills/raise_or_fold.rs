use advisor::Situation;
use holdem::{Action, Position};
use opponents::preflop::Facing;

use super::position_matters::is_wild;
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict, preflop_words};
use crate::reasons::{self, Case, Point};

pub(super) static SKILL: Skill = Skill {
    id: "raise_or_fold",
    name: "Raise or fold",
    gate: 1,
    depends_on: &[],
    target: "When you are first into the pot, raise; never just call.",
    lesson: "Just calling the big blind is a limp. It cannot win the pot at once, and it lets weak hands in \
             cheaply. If a hand is good enough to play first in, raise to about two and a half big blinds.",
    // At most one limp in 15 entries to advance; more than two in 15 to regress.
    evidence: Evidence::frequent(15, 14.0 / 15.0, 13.0 / 15.0),
    triggers: |situation| is_first_in(situation) && situation.advice.best().action.is_aggressive(),
    nudge: reasons::tip,
    stat_line: preflop_words::stat_line,
    judge,
    drill: Drill { spot: is_first_in, usual: Action::is_aggressive, setting: Setting::BeforeFlop },
};

fn is_first_in(situation: &Situation) -> bool {
    situation.choices.to_call > 0
        && situation.preflop().is_some_and(|preflop| preflop.spot.facing == Facing::Unopened)
}

/// Only entries count, and they count whether or not the hand deserved one.
fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let preflop = situation.preflop().filter(|_| is_first_in(situation))?;
    let is_small_blind = preflop.spot.position == Position::SmallBlind || preflop.spot.players == 2;
    match action {
        Action::Fold | Action::Check => None,
        Action::Call if is_small_blind => Verdict::Marginal.on(situation, action),
        Action::Call => {
            let lead = "Just calling the big blind is a limp.";
            Verdict::Incorrect.because(match situation.advice.best().action {
                Action::Fold => {
                    Case::for_best(situation).after(situation, &format!("{lead} Fold instead."))
                }
                _ => format!("{lead} {}", Point::RaiseOverLimp.in_words(situation)),
            })
        }
        _ if is_wild(situation, action) => Verdict::Marginal.because(
            "Not a limp, but a raise that large risks a lot to win only the blinds.".into(),
        ),
        _ if situation.advice.clear_cost(action).is_some() => {
            Verdict::Marginal.on(situation, action)
        }
        _ => Verdict::Correct.on(situation, action),
    }
}
