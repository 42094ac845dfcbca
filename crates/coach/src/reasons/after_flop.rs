//! The case for a move after the flop: what they might hold, what calls, what folds, and the price.

use std::cmp::Ordering::{Greater as Better, Less as Worse};

use advisor::{Postflop, Reason, Situation, Tag};
use holdem::holding::Made;
use holdem::{Action, Card, Rank, Street};
use opponents::postflop::Initiative;

use super::lie::suit_with;
use super::{Case, Group, Lie, Makeup, Point, can_all_fold, price};

/// The most kinds of hand in one sentence.
const NAMED: usize = 2;
/// From this equity a hand is hardly ever beaten.
const LOCK: f32 = 0.92;
/// From this equity the worry is being paid, and not being beaten.
pub(crate) const WELL_AHEAD: f32 = 0.65;

pub(super) fn case(situation: &Situation, postflop: &Postflop, action: Action) -> Case {
    let mut lie = Lie::of(situation.cards, &postflop.holding, situation.table.board());
    let is_drawing = postflop.holding.draw.exists() && postflop.holding.made <= Made::LowPair;
    let points = match action {
        Action::Fold | Action::Call if is_drawing && situation.choices.to_call > 0 => {
            lie = Lie::drawing(situation.cards, &postflop.holding, situation.table.board());
            drawing(situation, postflop, action)
        }
        Action::Fold => folding(situation, postflop),
        Action::Call => calling(situation),
        Action::Check => checking(situation, postflop),
        Action::RaiseTo(_) => betting(situation, postflop, action),
    };
    Case { opening: Point::Lie(lie), points: points.into_iter().flatten().collect() }
}

fn any(groups: Vec<Group>, point: fn(Vec<Group>) -> Point) -> Option<Point> {
    (!groups.is_empty()).then(|| point(groups))
}

fn reply(situation: &Situation, action: Action) -> Makeup {
    situation
        .advice
        .reply(action)
        .map_or_else(Makeup::default, |reply| Makeup::of_reply(situation, reply))
}

/// To the best of the bets or raises.
fn reply_to_best(situation: &Situation) -> Makeup {
    let bet = situation.advice.ranked().iter().find(|each| each.action.is_aggressive());
    bet.map_or_else(Makeup::default, |bet| reply(situation, bet.action))
}

fn behind(situation: &Situation) -> u64 {
    situation.table.effective_reach(situation.seat()).saturating_sub(situation.table.level())
}

/// What the opponent's bets so far say, if it is more than one bet does.
fn line(situation: &Situation) -> Option<Point> {
    let (table, opponent) = (&situation.table, situation.main_opponent?);
    let street = table.street();
    let has_checked =
        table.steps_on(street).any(|step| step.seat() == opponent && step.action == Action::Check);
    let streets = std::iter::successors(Some(street), |street| street.previous());
    let barrels = streets
        .take_while(|&street| {
            street > Street::Preflop
                && table.last_raise_on(street).is_some_and(|bet| bet.seat() == opponent)
        })
        .count();
    match barrels {
        0 if has_checked && table.previous_aggressor() == Some(opponent) => {
            street.previous().map(Point::SlowedDown)
        }
        0 => None,
        _ if has_checked => Some(Point::CheckRaised),
        1 => None,
        _ => Some(Point::Barrels(barrels)),
    }
}

fn drawing(situation: &Situation, postflop: &Postflop, action: Action) -> Vec<Option<Point>> {
    let (board, behind) = (situation.table.board(), behind(situation));
    let Some(odds) = situation.table.pot_odds(situation.seat()) else { return Vec::new() };
    let seen = situation.cards.set() | board.set();
    let outs = postflop.holding.draw.outs(seen).len();
    let bought = if behind == 0 { board.cards_to_come() } else { 1 };
    let misses = |dealt: usize| 1.0 - outs as f32 / (52 - seen.len() - dealt) as f32;
    let chance = 1.0 - (0..bought).map(misses).product::<f32>();
    let theirs = Makeup::of_opponent(situation);
    let is_often_ahead = theirs.share(|group| group.standing == Worse) > 0.2;
    let rest = match (action, chance >= odds.needed_equity()) {
        (Action::Call, true) => None,
        (Action::Call, false) if is_often_ahead || behind == 0 => {
            any(theirs.held(Worse, 1), Point::Beats)
        }
        (Action::Call, false) => Some(Point::ImpliedOdds(behind)),
        (_, true) => Some(Point::MayHitAndLose),
        (_, false) => any(theirs.held(Better, 1), Point::LosesTo),
    };
    vec![Some(Point::DrawPrice { outs, chance, call: odds.call, to_win: odds.to_win }), rest]
}

fn folding(situation: &Situation, postflop: &Postflop) -> Vec<Option<Point>> {
    let theirs = Makeup::of_opponent(situation);
    let paired_worse = theirs.share(|group| group.standing == Worse && !group.kind.is_unpaired());
    let only_bluffs = postflop.holding.made > Made::Nothing && paired_worse < 0.04;
    let more_to_come = situation.advice.reasons(Action::Call).contains(&Reason::UnrealisedEquity);
    vec![
        any(theirs.held(Better, NAMED), Point::LosesTo),
        line(situation),
        only_bluffs.then_some(Point::BeatsOnlyBluffs),
        if more_to_come { Some(Point::MoreBetsToCome) } else { price(situation) },
        crowd(situation),
    ]
}

fn calling(situation: &Situation) -> Vec<Option<Point>> {
    let beats = any(Makeup::of_opponent(situation).held(Worse, NAMED), Point::Beats);
    let chased = (situation.equity.share >= WELL_AHEAD)
        .then(|| any(reply_to_best(situation).folding(Worse, NAMED), Point::WorseFold));
    vec![chased.flatten().or(beats), price(situation)]
}

fn crowd(situation: &Situation) -> Option<Point> {
    let count = Some(situation.opponents.len()).filter(|&count| count > 1)?;
    let unpaired = |range| Makeup::of(situation, range).share(|group| group.kind.is_unpaired());
    let all_unpaired: f32 = situation.opponents.iter().map(|each| unpaired(&each.range)).product();
    (all_unpaired < 0.4).then_some(Point::Crowd(count))
}

/// What a bet or a raise would do that is not wanted.
pub(super) fn against_betting(situation: &Situation, action: Action) -> Option<Point> {
    drawback(situation, &reply(situation, action))
}

fn drawback(situation: &Situation, reply: &Makeup) -> Option<Point> {
    let called = any(reply.going_on(Better, NAMED), Point::BetterGoOn);
    let chased = any(reply.folding(Worse, NAMED), Point::WorseFold);
    if situation.equity.share >= WELL_AHEAD { chased.or(called) } else { called.or(chased) }
}

fn checking(situation: &Situation, postflop: &Postflop) -> Vec<Option<Point>> {
    let (table, spot) = (&situation.table, &postflop.spot);
    let bettor = table.previous_aggressor().filter(|_| spot.initiative == Initiative::Behind);
    let free_card =
        spot.in_position && table.board().cards_to_come() > 0 && situation.equity.share < 0.5;
    let theirs = Makeup::of_opponent(situation);
    let has_showdown_value = theirs.share(|group| group.standing == Worse) > 0.3;
    let mut points = vec![
        bettor.map(Point::BettorBehind),
        drawback(situation, &reply_to_best(situation)),
        free_card.then_some(Point::FreeCard),
        has_showdown_value.then(|| any(theirs.held(Worse, NAMED), Point::Beats)).flatten(),
        crowd(situation),
    ];
    // For a hand that would not bet anyway, who bet last is beside the point.
    if postflop.holding.made < Made::MiddlePair && !postflop.holding.draw.exists() {
        points.swap(0, 1);
    } else if free_card && postflop.holding.draw.exists() {
        points.swap(1, 2);
    }
    points
}

fn betting(situation: &Situation, postflop: &Postflop, action: Action) -> Vec<Option<Point>> {
    let (reply, ranked) = (reply(situation, action), situation.advice.nearest(action));
    let has = |tag| ranked.is_some_and(|ranked| ranked.tags.contains(&tag));
    let folds = ranked.and_then(|ranked| match situation.advice.reasons(ranked.action) {
        [Reason::FoldEquity { folds, .. }, ..] if *folds > 0.1 && can_all_fold(situation) => {
            Some(Point::Folds(*folds))
        }
        _ => None,
    });
    let paid = any(reply.going_on(Worse, NAMED), Point::WorseGoOn);
    let protects = (situation.table.board().cards_to_come() > 0)
        .then(|| any(reply.folding(Worse, NAMED), Point::Protects))
        .flatten();
    let moved = reply.folding(Better, NAMED);
    if has(Tag::Value)
        || (ranked.is_some_and(|ranked| ranked.tags.is_empty()) && situation.equity.share >= 0.5)
    {
        let lock = (situation.equity.share >= LOCK).then_some(Point::OnlyGettingPaid);
        let stacks = stacks(situation, action).filter(|_| situation.equity.share >= WELL_AHEAD);
        vec![paid.or(protects).or(folds), stacks, lock]
    } else if postflop.holding.draw.exists() && postflop.holding.made <= Made::MiddlePair {
        vec![Some(Point::SemiBluff(moved)), line(situation), folds]
    } else {
        let unpaired = Makeup::of_opponent(situation).share(|group| group.kind.is_unpaired());
        let missed = (unpaired > 0.45).then_some(Point::OftenUnpaired(unpaired));
        let with_pair = protects.or(paid).filter(|_| postflop.holding.made > Made::Nothing);
        let chief = any(moved, Point::BetterFold).or(with_pair).or(missed);
        vec![chief, flush_blocker(situation), line(situation), folds]
    }
}

fn stacks(situation: &Situation, action: Action) -> Option<Point> {
    let (table, Action::RaiseTo(to)) = (&situation.table, action) else { return None };
    let (reach, pot) =
        (table.effective_reach(situation.seat()), table.pot() + situation.choices.to_call);
    let (left, called_pot) = (reach.saturating_sub(to), pot + 2 * to.saturating_sub(table.level()));
    match left {
        0 => (behind(situation) <= pot).then_some(Point::Committed),
        _ => {
            (left <= called_pot && table.board().cards_to_come() > 0).then_some(Point::SetsUpShove)
        }
    }
}

fn flush_blocker(situation: &Situation) -> Option<Point> {
    let board = situation.table.board().set();
    let suit = suit_with(board, 3)?;
    let best =
        Rank::all().rev().map(|rank| Card::new(rank, suit)).find(|&card| !board.contains(card))?;
    situation.cards.set().contains(best).then_some(Point::BlocksFlush(best))
}
