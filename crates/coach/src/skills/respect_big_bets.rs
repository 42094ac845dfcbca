use advisor::{BIG_BET, Situation};
use holdem::Street;

use super::postflop::{
    self, faces_bet_on, folds, holding, is_bluff_catcher, judge_by_read, nudge_by_rule, opponent,
    price,
};
use super::{Drill, Evidence, Skill};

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
    nudge: |situation| {
        let reason = format!(
            "A big bet this late from {} usually beats {}. {}",
            opponent(situation),
            holding(situation),
            price(situation)
        );
        nudge_by_rule(situation, folds, reason, "a big bet means a fold")
    },
    stat_line: postflop::stat_line,
    judge: |situation, action| {
        triggers(situation).then(|| judge_by_read(situation, action, "A big bet this late"))?
    },
    drill: Drill { spot: faces_big_bet, usual: folds },
};

fn faces_big_bet(situation: &Situation) -> bool {
    let bet = situation.table.last_raise_on(situation.table.street());
    faces_bet_on(situation, &[Street::Turn, Street::River])
        && bet.is_some_and(|bet| bet.pot_fraction() >= BIG_BET)
}

fn triggers(situation: &Situation) -> bool {
    faces_big_bet(situation) && is_bluff_catcher(situation)
}
