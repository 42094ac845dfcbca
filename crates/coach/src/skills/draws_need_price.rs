use advisor::Situation;
use holdem::Action;
use holdem::holding::Strength;

use super::postflop::{self, band};
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "draws_need_price",
    name: "Draws need a price",
    gate: 3,
    depends_on: &["flop_connection"],
    target: "Call with a draw only when the pot pays enough for it.",
    lesson: "Each out comes about 2% of the time on the next card. Compare that with the share of the pot \
             that the call costs. A little less is fine when deep stacks will pay you off after you hit.",
    evidence: Evidence::rare(6, 0.70, 0.55),
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: triggers, usual: Action::is_voluntary, setting: Setting::AfterFlop },
};

fn triggers(situation: &Situation) -> bool {
    let is_drawing = situation.postflop().is_some_and(|postflop| {
        postflop.holding.draw.exists() && postflop.strength <= Strength::Weak
    });
    is_drawing && situation.choices.to_call > 0
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let call = situation.advice.nearest(Action::Call).filter(|_| triggers(situation))?.value
        / band(situation);
    let verdict = match action {
        Action::RaiseTo(_) => Verdict::Marginal,
        Action::Call if call >= 1.0 => Verdict::Correct,
        Action::Fold if call <= -1.0 => Verdict::Correct,
        _ if call.abs() < 1.0 => Verdict::Marginal,
        _ => Verdict::Incorrect,
    };
    verdict.on(situation, action)
}
