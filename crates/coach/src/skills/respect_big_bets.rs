use advisor::{BIG_BET, Situation};
use holdem::Street;

use super::postflop::{self, faces_bet_on, folds, is_bluff_catcher, judge_by_read};
use super::{Drill, Evidence, Setting, Skill};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "respect_big_bets",
    name: "Respect big bets",
    gate: 3,
    depends_on: &[],
    target: "Fold middling hands to a big bet on the turn or river.",
    lesson: "Most players bet big late in a hand only when they have something. A middling pair then beats \
             nothing but a bluff. Fold it, unless you have seen this opponent bluff a lot.",
    evidence: Evidence::rare(6, 0.65, 0.50),
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge: |situation, action| triggers(situation).then(|| judge_by_read(situation, action))?,
    drill: Drill { spot: faces_big_bet, usual: folds, setting: Setting::AfterFlop },
};

fn faces_big_bet(situation: &Situation) -> bool {
    let bet = situation.table.last_raise_on(situation.table.street());
    faces_bet_on(situation, &[Street::Turn, Street::River])
        && bet.is_some_and(|bet| bet.pot_fraction() >= BIG_BET)
}

fn triggers(situation: &Situation) -> bool {
    faces_big_bet(situation) && is_bluff_catcher(situation)
}
