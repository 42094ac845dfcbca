//! How a spot before the flop is described, with no hint at the answer.

use advisor::Situation;
use holdem::Position;
use opponents::preflop::Facing;

use crate::reasons::Family;
use crate::words::{self, counted};

/// One stat line serves all these skills: a line for each would give the answer away by appearing.
pub(super) fn stat_line(situation: &Situation) -> String {
    let Some(preflop) = situation.preflop() else { return String::new() };
    let (spot, table) = (&preflop.spot, &situation.table);
    let hand =
        format!("You hold {}.", Family::describe(situation.cards.starting_hand()).to_lowercase());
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
