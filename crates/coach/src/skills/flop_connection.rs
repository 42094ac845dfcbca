use advisor::Situation;
use holdem::holding::Strength;
use holdem::{Action, Street};

use super::postflop::{self, faces_bet_on, folds, judge_by_rule};
use super::{Drill, Evidence, Judgement, Setting, Skill};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "flop_connection",
    name: "Fold when you miss",
    gate: 2,
    depends_on: &[],
    target: "Fold to a flop bet with no pair and no draw.",
    lesson: "Two unpaired cards miss the flop two times in three. The chips that you put in before it are \
             gone either way, so with no pair and no draw, let the hand go when someone bets.",
    evidence: Evidence::rare(8, 0.70, 0.55),
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge,
    drill: Drill {
        spot: |situation| faces_bet_on(situation, &[Street::Flop]),
        usual: folds,
        setting: Setting::AfterFlop,
    },
};

fn triggers(situation: &Situation) -> bool {
    let has_missed = situation.postflop().is_some_and(|postflop| {
        postflop.strength == Strength::Air && !postflop.holding.draw.exists()
    });
    has_missed && faces_bet_on(situation, &[Street::Flop])
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    triggers(situation).then(|| judge_by_rule(situation, folds, action))?
}
