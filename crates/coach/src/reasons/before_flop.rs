//! The case for a move before the flop: the hand's family, the seat, and what has happened in front.

use advisor::{Preflop, Situation};
use holdem::{Action, Rank, StartingHand};
use opponents::preflop::Facing;

use super::{Case, Family, Point, can_all_fold, main_range, price};

/// In big blinds. Up to here, the size of the stack is the reason for an all-in.
const SHORT: f32 = 20.0;
/// A hand is named as one that the opponent plays if it is this likely, beside their likeliest.
const PLAYED: f32 = 0.5;

pub(super) fn case(
    situation: &Situation,
    Preflop { spot, chart, .. }: &Preflop,
    action: Action,
) -> Case {
    let hand = situation.cards.starting_hand();
    let is_shove = action.is_aggressive()
        && matches!(action, Action::RaiseTo(to) if to >= situation.table.effective_reach(situation.seat()));
    let short = (is_shove && spot.effective_stack <= SHORT)
        .then(|| Point::ShortStack(spot.effective_stack.round() as u32));
    let position = Point::Position { is_last: spot.has_position_on_raiser() };
    let is_favourite = situation.opponents.len() == 1 && situation.equity.share > 0.53;
    let price = price(situation);
    let blind = (spot.position.is_blind() && !spot.has_entered).then_some(Point::BlindIsIn);
    let points = match (spot.facing, action) {
        (_, Action::Check) => vec![Some(Point::FreeFlop)],
        (Facing::Unopened, Action::RaiseTo(_)) if spot.yet_to_act <= 2 => {
            vec![short, Some(Point::StillToAct(spot.yet_to_act)), Some(Point::RaiseOverLimp)]
        }
        (Facing::Unopened, Action::RaiseTo(_)) => vec![short, Some(Point::RaiseOverLimp)],
        (Facing::Limps(_), Action::RaiseTo(_)) => vec![short, Some(Point::RaiseOverLimpers)],
        (Facing::Unopened | Facing::Limps(_), Action::Call) => vec![blind],
        (Facing::Unopened | Facing::Limps(_), _) => {
            vec![(spot.yet_to_act > 2).then_some(Point::StillToAct(spot.yet_to_act))]
        }
        (Facing::Raise { .. }, Action::Fold) if spot.is_for_stacks() => {
            vec![dominator(situation), price]
        }
        (Facing::Raise { .. }, Action::Fold) => {
            vec![dominator(situation), (!spot.has_position_on_raiser()).then_some(position)]
        }
        (Facing::Raise { .. }, Action::Call) if spot.is_for_stacks() => {
            vec![is_favourite.then_some(Point::Favourite), price]
        }
        (Facing::Raise { .. }, Action::Call) => {
            // With betting to come, a price would invite calling with anything.
            vec![blind.or(spot.has_position_on_raiser().then_some(position))]
        }
        (Facing::Raise { .. }, _) if is_favourite && !chart.is_bluff(hand) => {
            vec![short, Some(Point::Favourite)]
        }
        (Facing::Raise { .. }, _) => {
            let blocks = (hand.high() >= Rank::KING).then(|| Point::BlocksBigHands(hand.high()));
            vec![short, can_all_fold(situation).then_some(Point::ReraiseWinsNow), blocks]
        }
    };
    let opening = if action.is_voluntary() { Point::Playable } else { Point::Unplayable };
    Case { opening, points: points.into_iter().flatten().collect() }
}

/// Of the hands that dominate the player's, the one that the raiser holds most often.
fn dominator(situation: &Situation) -> Option<Point> {
    let own =
        Some(situation.cards.starting_hand()).filter(|&own| Family::of(own) != Family::Junk)?;
    let grid = main_range(situation)?.grid(situation.cards.set());
    let likeliest = grid.iter().copied().fold(0.0, f32::max);
    let dominates = |other: &StartingHand| match own.is_pair() {
        true => other.is_pair() && other.high() > own.high(),
        false => {
            !other.is_pair() && !other.is_suited() && {
                let has = |rank| other.high() == rank || other.low() == rank;
                let kicker = if other.high() == own.high() { other.low() } else { other.high() };
                has(own.high()) && kicker > own.low()
            }
        }
    };
    let mut played =
        StartingHand::ranked().iter().filter(|hand| grid[hand.index()] >= PLAYED * likeliest);
    played.find(|hand| dominates(hand)).map(|&hand| Point::Dominated(hand))
}
