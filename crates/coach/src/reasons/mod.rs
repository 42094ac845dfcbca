//! Why a move is right or wrong, as a player could work it out at a table with no figures on it.
//!
//! The facts of a decision are [`Point`]s: data, each with one wording. Tips, grades, reviews, answers and the
//! language model's fact sheet all speak from them.

mod after_flop;
mod before_flop;
mod family;
mod kinds;
mod lie;
mod point;
mod read;
mod wording;

use advisor::{Reason, Situation, Stage};
use holdem::{Action, Range};

pub(crate) use after_flop::WELL_AHEAD;
pub use family::Family;
pub use kinds::{Group, Kind, Makeup};
pub use lie::{Lie, Threat};
pub use point::Point;
pub use read::by_read;
pub use wording::{groups_in_words, one_in};

use crate::words::capitalized;

/// What fits beside the table on a small phone.
pub const MOST_CHARS: usize = 150;
/// A grade leaves this much room for the offer to try again.
const ROOM_FOR_RETRY: usize = 14;

/// The case for a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// What the player holds, and how that stands.
    pub opening: Point,
    /// The weightiest first.
    pub points: Vec<Point>,
}

impl Case {
    /// What speaks for `action`.
    pub fn of(situation: &Situation, action: Action) -> Self {
        match &situation.stage {
            Stage::Preflop(preflop) => before_flop::case(situation, preflop, action),
            Stage::Postflop(postflop) => after_flop::case(situation, postflop, action),
        }
    }

    pub fn for_best(situation: &Situation) -> Self {
        Self::of(situation, situation.advice.best().action)
    }

    /// What is wrong with `played`, which is not the top move.
    pub fn against(situation: &Situation, played: Action) -> Self {
        let mut case = Self::for_best(situation);
        let best = situation.advice.best().action;
        let fault = match (played, situation.advice.reasons(played)) {
            (_, [Reason::NeedlessFold]) => Some(Point::CheckWasFree),
            (_, [Reason::Oversized]) => Some(Point::Oversized),
            (_, [Reason::Undersized]) => Some(Point::Undersized),
            (_, [Reason::OpenLimp]) if best.is_aggressive() => Some(Point::RaiseOverLimp),
            (Action::RaiseTo(_), _) if !best.is_aggressive() => {
                after_flop::against_betting(situation, played)
            }
            _ => None,
        };
        if let Some(fault) = fault {
            case.points
                .retain(|point| std::mem::discriminant(point) != std::mem::discriminant(&fault));
            case.points.insert(0, fault);
        }
        case
    }

    /// A sentence for each point, the opening first.
    pub fn sentences(&self, situation: &Situation) -> Vec<String> {
        [&self.opening]
            .into_iter()
            .chain(&self.points)
            .map(|point| point.in_words(situation))
            .collect()
    }

    pub fn in_words(&self, situation: &Situation) -> String {
        self.sentences(situation).join(" ")
    }

    /// As much as fits in `room` characters. The chief reason is never left out.
    pub(crate) fn within(&self, situation: &Situation, room: usize) -> String {
        let mut sentences = self.sentences(situation);
        let length = |sentences: &[String]| sentences.join(" ").chars().count();
        if sentences.len() > 1 && length(&sentences[..2]) > room {
            // Before the flop the hand itself is the chief reason.
            sentences.remove(usize::from(situation.preflop().is_some()));
        }
        while sentences.len() > 1 && length(&sentences) > room {
            sentences.pop();
        }
        sentences.join(" ")
    }

    /// After a few words of verdict.
    pub(crate) fn after(&self, situation: &Situation, verdict: &str) -> String {
        let room = MOST_CHARS.saturating_sub(verdict.chars().count() + 1 + ROOM_FOR_RETRY);
        format!("{verdict} {}", self.within(situation, room))
    }
}

/// Why, and then what to do. It ends in the top move, so it cannot contradict the ranking.
pub fn tip(situation: &Situation) -> String {
    let instruction = situation.instruction();
    let why = Case::for_best(situation).within(situation, MOST_CHARS - instruction.len() - 2);
    format!("{why} {instruction}.")
}

/// The same reasons, with the conclusion left to the player.
pub fn hint(situation: &Situation) -> String {
    Case::for_best(situation).within(situation, MOST_CHARS)
}

/// Why a sound move was sound.
pub fn praise(situation: &Situation, played: Action) -> String {
    Case::of(situation, played).after(situation, &format!("Good {}.", noun(situation, played)))
}

/// Why a mistake was one.
pub fn blame(situation: &Situation, played: Action) -> String {
    let better = capitalized(&situation.doing(situation.advice.best().action));
    Case::against(situation, played).after(situation, &format!("{better} was better."))
}

/// For a move that costs little: what the top move had going for it.
fn near_miss(situation: &Situation, played: Action) -> String {
    let best = noun(situation, situation.advice.best().action);
    Case::against(situation, played)
        .after(situation, &format!("Close, but a {best} is a little better."))
}

/// Whichever of those the move has earned.
pub fn verdict(situation: &Situation, played: Action) -> String {
    if situation.advice.clear_cost(played).is_some() {
        blame(situation, played)
    } else if is_same_kind(played, situation.advice.best().action) {
        praise(situation, played)
    } else {
        near_miss(situation, played)
    }
}

fn price(situation: &Situation) -> Option<Point> {
    let odds = situation.table.pot_odds(situation.seat())?;
    Some(Point::Price { call: odds.call, to_win: odds.to_win })
}

/// Of whoever the decision is mostly about.
fn main_range(situation: &Situation) -> Option<&Range> {
    let main = situation.opponents.iter().find(|each| Some(each.seat) == situation.main_opponent);
    main.map(|main| &main.range)
}

fn can_all_fold(situation: &Situation) -> bool {
    situation
        .table
        .opponents_of(situation.seat())
        .all(|seat| situation.table.player(seat).can_bet())
}

pub(crate) fn is_same_kind(one: Action, other: Action) -> bool {
    one == other || (one.is_aggressive() && other.is_aggressive())
}

/// "call", "bet": it serves as a verb too.
pub(crate) fn noun(situation: &Situation, action: Action) -> &'static str {
    match action {
        Action::Fold => "fold",
        Action::Check => "check",
        Action::Call => "call",
        Action::RaiseTo(_) if situation.choices.opens_betting => "bet",
        Action::RaiseTo(_) => "raise",
    }
}
