use advisor::Situation;
use holdem::{Action, Position};

use super::preflop_words;
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict};
use crate::reasons;

pub(super) static SKILL: Skill = Skill {
    id: "fold_trash_hands",
    name: "Fold trash hands",
    gate: 1,
    depends_on: &[],
    target: "Fold low cards that do not work together.",
    lesson: "Most hands are not worth playing. Low, unconnected cards of different suits rarely make the \
             best hand, and when they pair they often lose to a better pair. Folding them costs nothing.",
    evidence: Evidence::frequent(12, 0.75, 0.60),
    triggers,
    nudge: reasons::tip,
    stat_line: preflop_words::stat_line,
    judge,
    drill: Drill {
        spot: |situation| {
            situation.preflop().is_some_and(|preflop| preflop.spot.is_unraised())
                && situation.choices.to_call > 0
        },
        usual: |action| action == Action::Fold,
        setting: Setting::BeforeFlop,
    },
};

fn triggers(situation: &Situation) -> bool {
    situation.cards.starting_hand().is_trash() && situation.preflop().is_some()
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let preflop = situation.preflop().filter(|_| triggers(situation))?;
    let posted_small_blind = preflop.spot.is_unraised()
        && (preflop.spot.position == Position::SmallBlind || preflop.spot.players == 2);
    let verdict = match action {
        Action::Fold if situation.choices.to_call == 0 => Verdict::Incorrect,
        _ if situation.advice.best().action.is_voluntary() => Verdict::Marginal,
        Action::Fold | Action::Check => Verdict::Correct,
        Action::Call if posted_small_blind => Verdict::Marginal,
        _ => Verdict::Incorrect,
    };
    verdict.on(situation, action)
}
