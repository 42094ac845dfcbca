use advisor::Situation;
use holdem::{Action, Position};
use opponents::preflop::Facing;

use super::initiative::{self, CALLED, RAISED, lacks};
use super::{Drill, Evidence, Setting, Skill, preflop_words};
use crate::outcome::Outcome;
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "reraise_and_defend",
    name: "Re-raise and defend",
    gate: 5,
    depends_on: &["position_matters"],
    target: "Re-raise your best hands, and defend the big blind with more than usual.",
    lesson: "Against a raise, re-raise big pairs, ace-king and ace-queen to about three times as much, but just call \
             a wild player and let them keep betting. In the big blind you have already paid part of a small raise, so also \
             call with big cards and most suited hands.",
    evidence: Evidence { unmet, ..Evidence::rare(10, 0.75, 0.60) },
    triggers,
    nudge: reasons::tip,
    stat_line: preflop_words::stat_line,
    judge: |situation, action| {
        let is_about = triggers(situation) || (faces_open(situation) && action.is_aggressive());
        is_about.then(|| initiative::judge(situation, action))?
    },
    drill: Drill { spot: faces_open, usual: Action::is_voluntary, setting: Setting::BeforeFlop },
};

fn faces_open(situation: &Situation) -> bool {
    situation.preflop().is_some_and(|preflop| {
        let spot = &preflop.spot;
        matches!(spot.facing, Facing::Raise { raises: 1, .. })
            && !spot.has_entered
            && !spot.is_for_stacks()
    })
}

fn triggers(situation: &Situation) -> bool {
    let is_big_blind = situation.table.position(situation.seat()) == Position::BigBlind;
    faces_open(situation)
        && !situation.is_shallow()
        && (is_big_blind || situation.advice.best().action.is_aggressive())
}

fn unmet(window: &[&Outcome]) -> Option<&'static str> {
    let reraise = lacks(window, RAISED).then_some("Re-raise more of your best hands.");
    reraise.or(lacks(window, CALLED).then_some("Defend the big blind more often."))
}
