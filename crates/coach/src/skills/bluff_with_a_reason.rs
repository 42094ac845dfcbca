use advisor::Situation;
use holdem::holding::Strength;
use holdem::{Action, Street};
use opponents::postflop::Initiative;

use super::initiative::{self, RAISED, lacks};
use super::postflop::{self, can_open};
use super::{Drill, Evidence, Setting, Skill};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "bluff_with_a_reason",
    name: "Bluff with a reason",
    gate: 5,
    depends_on: &["checking_is_allowed"],
    target: "Bluff when a better hand can fold, and most of all with a draw.",
    lesson: "Before you bluff, name the better hand that will fold. Pick one opponent, who has checked, and prefer a draw, \
             which can still win when called. Never bluff a wild player, or someone who calls everything.",
    evidence: Evidence {
        unmet: |window| lacks(window, RAISED).then_some("Take more of the good chances to bluff."),
        ..Evidence::rare(8, 0.70, 0.55)
    },
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge: |situation, action| triggers(situation).then(|| initiative::judge(situation, action))?,
    drill: Drill { spot: triggers, usual: Action::is_aggressive, setting: Setting::AfterFlop },
};

/// The turn or the river with no pair, unless the last bettor is still to act.
fn triggers(situation: &Situation) -> bool {
    let could_bluff = situation.postflop().is_some_and(|postflop| {
        postflop.strength == Strength::Air && postflop.spot.initiative != Initiative::Behind
    });
    could_bluff && situation.table.street() > Street::Flop && can_open(situation)
}
