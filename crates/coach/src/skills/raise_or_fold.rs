use advisor::Situation;
use holdem::{Action, Position};
use opponents::preflop::Facing;

use super::position_matters::is_wild;
use super::{Drill, Evidence, Judgement, Skill, Verdict, preflop_words};
use crate::words::{capitalized, counted};

/// The share of hands that would rather be called than win the blinds.
const PREMIUM: f32 = 0.06;

pub(super) static SKILL: Skill = Skill {
    id: "raise_or_fold",
    name: "Raise or fold",
    gate: 1,
    depends_on: &[],
    target: "When you are first into the pot, raise; never just call.",
    lesson: "Just calling the big blind is a limp. It cannot win the pot at once, and it lets weak hands in \
             cheaply. If a hand is good enough to play first in, raise to about two and a half big blinds.",
    // At most one limp in 15 entries to advance; more than two in 15 to regress.
    evidence: Evidence::frequent(15, 14.0 / 15.0, 13.0 / 15.0),
    triggers: |situation| is_first_in(situation) && situation.advice.best().action.is_aggressive(),
    nudge: |situation| {
        let (cards, instruction) = (situation.cards.faces(), situation.instruction());
        format!(
            "Nobody is in yet, and {cards} is worth playing. A raise can win the blinds at once; a limp cannot. {instruction}."
        )
    },
    stat_line: preflop_words::stat_line,
    judge,
    drill: Drill { spot: is_first_in, usual: Action::is_aggressive },
};

fn is_first_in(situation: &Situation) -> bool {
    situation.choices.to_call > 0
        && situation.preflop().is_some_and(|preflop| preflop.spot.facing == Facing::Unopened)
}

/// Only entries count, and they count whether or not the hand deserved one.
fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let preflop = situation.preflop().filter(|_| is_first_in(situation))?;
    let spot = preflop.spot;
    let (cards, best) = (situation.cards.faces(), situation.advice.best().action);
    let better = capitalized(&situation.doing(best));
    match action {
        Action::Fold | Action::Check => None,
        Action::Call if spot.position == Position::SmallBlind || spot.players == 2 => {
            Verdict::Marginal.because(format!("Calling from the small blind is cheap, so this limp is no real mistake. {better} is a little better."))
        }
        Action::Call if best.is_aggressive() => {
            Verdict::Incorrect.because(format!("That was a limp. {better} with {cards} can win the blinds at once, and builds the pot when called."))
        }
        Action::Call => Verdict::Incorrect.because(format!("Just calling the big blind is a limp. {cards} is too weak to raise here, so fold it.")),
        _ if is_wild(situation, action) => Verdict::Marginal.because("Not a limp, but a raise that large risks a lot to win only the blinds.".into()),
        _ if situation.advice.clear_cost(action).is_some() => {
            Verdict::Marginal.because(format!("Raising beats limping, but {cards} was better folded here."))
        }
        _ if preflop.chart.percentile(situation.cards.starting_hand()) < PREMIUM => {
            Verdict::Correct.because(format!("Good raise. {cards} is one of the best hands, so you want a bigger pot."))
        }
        _ if spot.yet_to_act <= 2 => Verdict::Correct.because(format!(
            "Good raise. With only {} to get past, {cards} will often win the blinds at once.", counted(spot.yet_to_act, "player")
        )),
        _ => Verdict::Correct.because(format!("Good raise. {cards} can win now, and faces fewer players if it is called.")),
    }
}
