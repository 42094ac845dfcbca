use advisor::Situation;
use holdem::{Action, Street};
use opponents::postflop::Initiative;

use super::initiative::{self, RAISED, lacks};
use super::postflop::{self, can_open};
use super::{Drill, Evidence, Setting, Skill};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "continuation_bet",
    name: "The continuation bet",
    gate: 5,
    depends_on: &["checking_is_allowed"],
    target: "After raising, bet most flops against one player, and fewer against more.",
    lesson: "Whoever called your raise usually misses the flop. Against one or two players, bet any pair or good \
             draw. Against one who can fold, a third of the pot wins it often enough even when you have missed. \
             Against a wild player, check those hands and let them bluff.",
    evidence: Evidence {
        unmet: |window| lacks(window, RAISED).then_some("Bet more flops after raising."),
        ..Evidence::rare(8, 0.70, 0.55)
    },
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge: |situation, action| triggers(situation).then(|| initiative::judge(situation, action))?,
    drill: Drill { spot: triggers, usual: Action::is_aggressive, setting: Setting::AfterFlop },
};

fn triggers(situation: &Situation) -> bool {
    let has_raised =
        situation.postflop().is_some_and(|postflop| postflop.spot.initiative == Initiative::Mine);
    has_raised && situation.table.street() == Street::Flop && can_open(situation)
}
