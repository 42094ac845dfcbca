use advisor::Situation;
use holdem::Street;

use super::postflop::{self, faces_bet_on, folds, is_bluff_catcher, judge_by_read};
use super::{Drill, Evidence, Setting, Skill};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "dont_pay_double_barrels",
    name: "Don't pay off double barrels",
    gate: 4,
    depends_on: &["respect_big_bets"],
    target: "Fold a marginal hand when the same player bets the flop and the turn.",
    lesson: "Many players bet the flop with anything, but far fewer bet again after being called. A second \
             barrel usually means a real hand, and a third bet is coming. One call is often all a marginal hand is worth.",
    evidence: Evidence::rare(5, 0.60, 0.45),
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge: |situation, action| triggers(situation).then(|| judge_by_read(situation, action))?,
    drill: Drill { spot: faces_second_barrel, usual: folds, setting: Setting::AfterFlop },
};

fn faces_second_barrel(situation: &Situation) -> bool {
    let table = &situation.table;
    let bettor = table.last_raise_on(Street::Turn).map(|bet| bet.seat());
    faces_bet_on(situation, &[Street::Turn]) && bettor == table.previous_aggressor()
}

fn triggers(situation: &Situation) -> bool {
    faces_second_barrel(situation) && is_bluff_catcher(situation)
}
