//! When what has been seen of an opponent changes the play.

use advisor::Situation;
use holdem::Action;
use opponents::preflop::Move;

use super::{is_same_kind, noun};
use crate::scouting::ploy;

/// What was seen, and what one would usually do instead. Absent unless an established read changes the kind of move.
pub fn by_read(situation: &Situation) -> Option<String> {
    let (best, choices) = (situation.advice.best().action, situation.choices);
    let usual = match situation.preflop() {
        Some(preflop) => match preflop.plain_chart.move_for(situation.cards.starting_hand()) {
            Move::Fold => choices.check_or_fold(),
            Move::Call => choices.check_or_call(),
            Move::Raise => Action::RaiseTo(choices.raise?.min),
        },
        None => situation.advice.best_sound()?.action,
    };
    let is_charted_otherwise = situation.preflop().is_none_or(|preflop| {
        let hand = situation.cards.starting_hand();
        preflop.chart.move_for(hand) != preflop.plain_chart.move_for(hand)
    });
    let ploys = situation.read?.established()?.personality().counter.ploys;
    let &(_, habit) = ploys.iter().find(|(listed, _)| *listed == ploy(situation, best))?;
    let (name, verb) = (situation.table.name(situation.main_opponent?), noun(situation, usual));
    (is_charted_otherwise && !is_same_kind(usual, best))
        .then(|| format!("{name} {habit}. Usually you would {verb} here, but not against {name}."))
}
