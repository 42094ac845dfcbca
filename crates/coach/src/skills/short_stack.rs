use advisor::Situation;
use holdem::Action;

use super::initiative::{self, RAISED, lacks};
use super::{Drill, Evidence, Setting, Skill, preflop_words};
use crate::reasons;

/// In big blinds.
const SHORT: f32 = 15.0;

pub(super) static SKILL: Skill = Skill {
    id: "short_stack",
    name: "Short stack: all-in or fold",
    gate: 5,
    depends_on: &["raise_or_fold"],
    target: "With 15 big blinds or fewer, go all-in or fold rather than call.",
    lesson: "A short stack cannot afford to put chips in and then fold. Go all-in with pairs, good aces and two big cards, \
             and from the last seats with any ace and most suited hands. Waiting only lets the blinds eat you.",
    evidence: Evidence {
        unmet: |window| {
            lacks(window, RAISED).then_some("Go all-in with more of the hands that are worth it.")
        },
        ..Evidence::rare(10, 0.75, 0.60)
    },
    triggers,
    nudge: reasons::tip,
    stat_line: |situation| {
        let blinds = situation.preflop().map_or(0.0, |preflop| preflop.spot.effective_stack);
        format!("{blinds:.0} big blinds are in play. {}", preflop_words::stat_line(situation))
    },
    judge: |situation, action| triggers(situation).then(|| initiative::judge(situation, action))?,
    drill: Drill { spot: triggers, usual: Action::is_aggressive, setting: Setting::ShortStacks },
};

fn triggers(situation: &Situation) -> bool {
    let is_short = situation.preflop().is_some_and(|preflop| preflop.spot.effective_stack <= SHORT);
    is_short && situation.choices.to_call > 0 && situation.choices.raise.is_some()
}
