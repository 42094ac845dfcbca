use advisor::Situation;
use holdem::holding::Strength;
use holdem::{Action, Street};

use super::postflop::{self, faces_bet_on, folds, judge_by_rule, nudge_by_rule, price};
use super::{Drill, Evidence, Judgement, Skill};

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
    nudge: |situation| {
        let reason = format!(
            "{} missed this flop: no pair, no draw. {}",
            situation.cards.faces(),
            price(situation)
        );
        nudge_by_rule(situation, folds, reason, "you fold after missing the flop")
    },
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: |situation| faces_bet_on(situation, &[Street::Flop]), usual: folds },
};

fn triggers(situation: &Situation) -> bool {
    let has_missed = situation.postflop().is_some_and(|postflop| {
        postflop.strength == Strength::Air && !postflop.holding.draw.exists()
    });
    has_missed && faces_bet_on(situation, &[Street::Flop])
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    triggers(situation).then_some(())?;
    let (cards, price) = (situation.cards.faces(), price(situation));
    let blame = format!("{cards} had no pair and no draw, so this was a fold. {price}");
    judge_by_rule(
        situation,
        folds,
        action,
        format!("Good fold. {cards} had no pair and no draw."),
        blame,
    )
}
