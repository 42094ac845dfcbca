//! Phrases shared by the skills that are played before the flop.

use advisor::{Preflop, Situation};
use holdem::Position;
use opponents::preflop::Facing;

use crate::words::{self, counted};

/// "the top 12%", in the ranking that this spot's chart uses.
pub(super) fn standing(situation: &Situation, preflop: &Preflop) -> String {
    format!("the {}", preflop.standing(situation.cards))
}

/// "in the cutoff", "on the button against Otto's raise"
pub(super) fn place(situation: &Situation, preflop: &Preflop) -> String {
    let seated = words::seated(preflop.spot.position);
    match preflop.spot.facing {
        Facing::Unopened if preflop.spot.players == 2 => "heads-up on the button".into(),
        Facing::Unopened => seated,
        Facing::Limps(limpers) => format!("{seated} after {}", counted(limpers, "limp")),
        Facing::Raise { by, raises, .. } => {
            format!(
                "{seated} against {}'s {}",
                situation.table.name(by),
                if raises == 1 { "raise" } else { "re-raise" }
            )
        }
    }
}

/// One stat line serves all these skills: a line for each would give the answer away by appearing.
pub(super) fn stat_line(situation: &Situation) -> String {
    let Some(preflop) = situation.preflop() else { return String::new() };
    let (spot, table) = (&preflop.spot, &situation.table);
    let hand =
        format!("{} is in {} of hands.", situation.cards.faces(), standing(situation, preflop));
    let seated = words::seated(spot.position);
    let behind = format!("{} still to act", counted(spot.yet_to_act, "player"));
    match spot.facing {
        Facing::Unopened => format!("You are {seated}. Nobody is in yet, with {behind}. {hand}"),
        Facing::Limps(limpers) if spot.position == Position::BigBlind => {
            format!("You are {seated} after {}. {hand}", counted(limpers, "limp"))
        }
        Facing::Limps(limpers) => {
            format!("You are {seated} after {}, with {behind}. {hand}", counted(limpers, "limp"))
        }
        Facing::Raise { by, raises, .. } => format!(
            "{}, {}, {} to {}, and you are {seated}. {hand}",
            table.name(by),
            words::seated(table.position(by)),
            if raises == 1 { "raised" } else { "re-raised" },
            situation.denomination().text(table.level()),
        ),
    }
}
