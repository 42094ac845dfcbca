//! What each voice says of a decision with no language model.

use advisor::{Situation, Tag};
use holdem::Action;

use crate::reasons::{Case, WELL_AHEAD};
use crate::words::capitalized;

/// The strict voice: the top move, its chief reason and figures, and the runner-up.
pub fn ranking(situation: &Situation) -> String {
    let ranked = situation.advice.ranked();
    let best = situation.advice.best();
    // A fold's own line is empty of figures: they lie in what the alternatives lose.
    let telling = if best.action == Action::Fold { ranked.get(1).unwrap_or(best) } else { best };
    let case = Case::for_best(situation);
    // Before the flop the only figures are places in a chart, which explain nothing.
    let reasons = match (situation.postflop(), case.points.first()) {
        (Some(_), Some(chief)) => {
            format!("{} {}", chief.in_words(situation), telling.lines.join(" "))
        }
        _ => case.in_words(situation),
    };
    let next = ranked.get(1).map(|next| {
        format!(
            " Next best is {}, {:.1} big blinds worse.",
            situation.doing(next.action),
            next.margin.max(0.1)
        )
    });
    format!("{}. {reasons}{}", situation.instruction(), next.unwrap_or_default())
}

/// The strategy voice's [`maxim`], for plain text, where only its first word can mark it as advice.
pub fn rule_of_thumb(situation: &Situation) -> String {
    format!("Strategically, {}.", rule(situation))
}

/// A rule for the kind of move that ranks first, so it cannot point to another.
pub fn maxim(situation: &Situation) -> String {
    format!("{}.", capitalized(rule(situation)))
}

fn rule(situation: &Situation) -> &'static str {
    let best = situation.advice.best();
    let has = |tag| best.tags.contains(&tag);
    let can_trap = situation.equity.share >= WELL_AHEAD
        && situation.postflop().is_some_and(|postflop| !postflop.spot.in_position);
    match (best.action, situation.preflop().is_some()) {
        (Action::RaiseTo(_), _) if has(Tag::SemiBluff) => {
            "a draw that bets wins two ways: now if they fold, or later if it comes in"
        }
        (Action::RaiseTo(_), _) if has(Tag::Bluff) => {
            "a bluff needs them to fold, so be ready to stop if they do not"
        }
        (Action::RaiseTo(_), true) => "a raise wins two ways: they fold, or your cards hold up",
        (Action::RaiseTo(_), _) if has(Tag::Value) => {
            "build the pot while worse hands can still pay you"
        }
        (Action::RaiseTo(_), _) => {
            "a bet here makes weaker hands pay to catch up, or give up their share"
        }
        (Action::Call, _) if has(Tag::AllIn) => {
            "with no betting to come, only the price and your equity matter"
        }
        (Action::Call, _) if has(Tag::Draw) => {
            "take a draw's price when it is offered, and count again on the next card"
        }
        (Action::Call, _) => {
            "calling keeps their weaker hands in, where a raise would leave only the better ones"
        }
        (Action::Check, true) => "take the free flop, and put chips in only if it helps you",
        (Action::Check, false) if can_trap => {
            "checking a good hand is not giving up: it leaves worse hands room to bet"
        }
        (Action::Check, false) => {
            "a bet needs a worse hand that calls or a better one that folds; without that, keep the pot as it is"
        }
        (Action::Fold, true) => {
            "weak cards tend to make the second-best hand, which is the costliest kind"
        }
        (Action::Fold, false) => {
            "chips already in the pot are no longer yours, so only the price from here counts"
        }
    }
}

/// The reflective voice: what was played against the top move.
pub fn comparison(situation: &Situation, played: Action) -> String {
    let best = situation.advice.best();
    let doing = capitalized(&situation.doing(played));
    let top = situation.doing(best.action);
    match situation.advice.nearest(played) {
        _ if played == best.action => format!("{doing} was the top move."),
        Some(nearest) if nearest.action == best.action => {
            format!("{doing} was the right kind of move; the top move was {top}.")
        }
        Some(nearest) if situation.advice.clear_cost(played).is_some() => format!(
            "{doing} gave up about {:.1} big blinds against the top move, {top}.",
            nearest.margin.max(0.1)
        ),
        Some(nearest) if situation.advice.cost_by_read(played).is_some() => format!(
            "{doing} is sound against strangers, but from what you have seen here, {top} does better by about {:.1} big blinds.",
            nearest.margin.max(0.1)
        ),
        Some(_) => format!("{doing} was close to the top move, {top}."),
        None => format!("{doing} is not among the moves ranked; the top move was {top}."),
    }
}
