use advisor::{Preflop, Situation};
use holdem::{Action, Position};

use super::preflop_words::{self, place, standing};
use super::{Drill, Evidence, Judgement, Skill, Verdict};
use crate::words::percent;

pub(super) static SKILL: Skill = Skill {
    id: "fold_trash_hands",
    name: "Fold trash hands",
    gate: 1,
    depends_on: &[],
    target: "Fold the worst 30% of starting hands.",
    lesson: "Most hands are not worth playing. Low, unconnected cards of different suits rarely make the \
             best hand, and when they pair they often lose to a better pair. Folding them costs nothing.",
    evidence: Evidence::frequent(12, 0.75, 0.60),
    triggers,
    nudge,
    stat_line: preflop_words::stat_line,
    judge,
    drill: Drill {
        spot: |situation| {
            situation.preflop().is_some_and(|preflop| preflop.spot.is_unraised())
                && situation.choices.to_call > 0
        },
        usual: |action| action == Action::Fold,
    },
};

fn triggers(situation: &Situation) -> bool {
    situation.cards.starting_hand().is_trash() && situation.preflop().is_some()
}

fn nudge(situation: &Situation) -> String {
    let Some(preflop) = situation.preflop() else { return String::new() };
    let (cards, instruction) = (situation.cards.faces(), situation.instruction());
    let standing = standing(situation, preflop);
    match situation.advice.best().action {
        Action::Fold => format!(
            "{cards} is in {standing} of starting hands, and would lose chips over time. {instruction}."
        ),
        Action::Check => format!(
            "{cards} is trash, but the big blind is already paid, so the flop is free. {instruction}."
        ),
        _ => format!("{} {instruction}.", exception(situation, preflop)),
    }
}

fn exception(situation: &Situation, preflop: &Preflop) -> String {
    let (cards, width) = (situation.cards.faces(), percent(preflop.chart.play_width));
    format!(
        "{cards} is usually trash, but {} the top {width} of hands are worth playing.",
        place(situation, preflop)
    )
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let preflop = situation.preflop().filter(|_| triggers(situation))?;
    let (cards, standing) = (situation.cards.faces(), standing(situation, preflop));
    let is_free = situation.choices.to_call == 0;
    let posted_small_blind = preflop.spot.is_unraised()
        && (preflop.spot.position == Position::SmallBlind || preflop.spot.players == 2);
    match action {
        Action::Fold if is_free => Verdict::Incorrect
            .because(format!("Checking was free. Even {cards} can hit a flop that costs nothing.")),
        _ if situation.advice.best().action.is_voluntary() => {
            Verdict::Marginal.because(exception(situation, preflop))
        }
        Action::Fold => {
            Verdict::Correct.because(format!("Good fold. {cards} is in {standing} of hands."))
        }
        Action::Check => Verdict::Correct
            .because(format!("Good check. {cards} is worth a free flop and nothing more.")),
        Action::Call if posted_small_blind => Verdict::Marginal.because(format!(
            "Calling from the small blind is cheap, but {cards} is still better folded."
        )),
        _ => {
            let better = if is_free { "Checking" } else { "Folding" };
            Verdict::Incorrect.because(format!("{cards} is in {standing} of hands, and loses over time. {better} keeps those chips."))
        }
    }
}
