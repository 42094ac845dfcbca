//! Answers that are worked out from one decision.

use std::cmp::Ordering::{Greater as Better, Less as Worse};

use advisor::{Opponent, Situation};
use holdem::holding::{Made, Texture};
use holdem::{Action, Range, Rank, StartingHand};

use super::of_table::own_hand;
use crate::numbers::Numbers;
use crate::range_summary::{HandKind, RangeSummary};
use crate::reasons::{
    Case, Family, Group, Makeup, Point, Threat, by_read, groups_in_words, one_in,
};
use crate::words::{self, capitalized, counted, percent};

/// The most kinds of hand in one list.
const NAMED: usize = 3;

fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `sentence` with the groups for its "{}". Absent if there are none.
fn with(groups: &[Group], sentence: &str) -> Option<String> {
    (!groups.is_empty()).then(|| sentence.replace("{}", &groups_in_words(groups)))
}

pub(super) fn advice(situation: &Situation) -> String {
    format!("{}. {}", situation.instruction(), Case::for_best(situation).in_words(situation))
}

pub(super) fn odds(situation: &Situation) -> String {
    let against = match &situation.opponents[..] {
        [] => "a random hand".into(),
        [only] => format!("{}'s likely hands", situation.table.name(only.seat)),
        several => format!("{} players' likely hands", several.len()),
    };
    let numbers = Numbers::of(situation);
    let call = situation.denomination().text(situation.choices.to_call);
    joined([
        Some(format!(
            "You win about {} of the time against {against}.",
            percent(situation.equity.share)
        )),
        numbers.needed_equity.map(|needed| format!("Calling {call} needs {}.", percent(needed))),
        numbers.outs.map(|outs| format!("You have {}.", counted(outs, "clean out"))),
    ])
}

pub(super) fn price(situation: &Situation) -> String {
    let Some(odds) = situation.table.pot_odds(situation.seat()) else {
        return "Here there is no bet to call.".into();
    };
    let [call, to_win, all] = [odds.call, odds.to_win, odds.call + odds.to_win]
        .map(|chips| situation.denomination().text(chips));
    let needed = odds.needed_equity();
    format!(
        "Here you pay {call} to win {to_win}. {call} out of {all} is {}, so you need to win about {}.",
        percent(needed),
        one_in(needed)
    )
}

pub(super) fn outs(situation: &Situation) -> String {
    let Some(postflop) = situation.postflop() else {
        return "Here there is no flop yet, so there are no outs to count.".into();
    };
    let Some(outs) = postflop.outs else {
        return "Here the river is out, so no card is left to help.".into();
    };
    let hand = postflop.holding.in_prose();
    if postflop.holding.made > Made::MiddlePair && !postflop.holding.draw.exists() {
        return format!("Here you already have {hand}, so you are not drawing.");
    }
    if outs.count() == 0 {
        return format!("Here, with {hand}, no one card would probably make you best.");
    }
    let cards: Vec<String> = outs.cards.iter().map(|card| card.face()).collect();
    let by_river = (situation.table.board().cards_to_come() > 1)
        .then(|| format!(", and {} by the river", percent(outs.chance_within(2))));
    format!(
        "Here you have {}: {}. That is {} on the next card{}.",
        counted(outs.count(), "clean out"),
        cards.join(" "),
        percent(outs.chance_within(1)),
        by_river.unwrap_or_default()
    )
}

/// What each opponent's range is made of.
pub fn holdings(situation: &Situation) -> String {
    let describe = |opponent: &Opponent| {
        let name = situation.table.name(opponent.seat);
        match RangeSummary::of(&opponent.range, situation.table.board()) {
            RangeSummary::Width(width) => {
                format!("{name} plays about {} of hands this way.", percent(width))
            }
            RangeSummary::Kinds(kinds) => {
                let share = |&(kind, share): &(HandKind, f32)| {
                    format!("{} ({})", kind.name(), percent(share))
                };
                format!(
                    "{name} might hold {}.",
                    words::listed(&kinds.iter().map(share).collect::<Vec<_>>())
                )
            }
        }
    };
    match &situation.opponents[..] {
        [] => "Nobody has entered the pot yet, so they could hold anything.".into(),
        opponents => opponents.iter().map(describe).collect::<Vec<_>>().join(" "),
    }
}

pub(super) fn their_hands(situation: &Situation) -> String {
    let theirs = Makeup::of_opponent(situation);
    joined([
        Some(holdings(situation)),
        with(&theirs.held(Better, NAMED), "You are behind {}."),
        with(&theirs.held(Worse, NAMED), "As it stands you beat {}."),
    ])
}

pub(super) fn bluffing(situation: &Situation) -> String {
    let name = situation.main_opponent.map_or("Your opponent", |seat| situation.table.name(seat));
    if situation.postflop().is_none() {
        return their_hands(situation);
    }
    let unpaired = Makeup::of_opponent(situation).share(|group| group.kind.is_unpaired());
    let how_often =
        if unpaired < 0.02 { "hardly ever".into() } else { format!("about {}", one_in(unpaired)) };
    let needed = situation
        .table
        .pot_odds(situation.seat())
        .map(|odds| format!("A call needs to win about {}.", one_in(odds.needed_equity())));
    joined([
        Some(format!("Nobody can know, but from this play {name} is without a pair {how_often}.")),
        needed,
    ])
}

pub(super) fn beats_me(situation: &Situation) -> String {
    let hand = situation.cards.starting_hand();
    if situation.postflop().is_none() {
        return match hand.high() {
            Rank::ACE if hand.is_pair() => "Nothing is ahead of pocket aces.".into(),
            _ if hand.is_pair() => {
                "Before the flop, only a bigger pair is well ahead of you.".into()
            }
            Rank::ACE if hand.low() == Rank::KING => {
                "Before the flop, any pair is ahead of you, but only aces and kings by much.".into()
            }
            high => format!(
                "Before the flop, any pair or higher card is ahead of you, and the worst to meet is a better {}.",
                high.name()
            ),
        };
    }
    let possible = Makeup::of(situation, &Range::any());
    let better = possible.all(Better);
    if better.is_empty() {
        return "Nothing beats you on this board.".into();
    }
    let weakest: Vec<Group> = better.iter().copied().take(NAMED + 1).collect();
    let rest = if better.len() > weakest.len() { ", and all above those" } else { "" };
    joined([
        with(&weakest, &format!("On this board you lose to {{}}{rest}.")),
        with(&Makeup::of_opponent(situation).held(Better, 2), "Most likely: {}."),
    ])
}

pub(super) fn what_calls(situation: &Situation) -> String {
    let bet = situation.advice.ranked().iter().find(|each| each.action.is_aggressive());
    let Some((bet, reply)) =
        bet.and_then(|bet| Some((bet.action, situation.advice.reply(bet.action)?)))
    else {
        return match situation.choices.raise {
            None => "You cannot bet or raise here, so nothing more can call or fold.".into(),
            Some(_) => "Before the flop a raise is called by pairs, good aces, big cards and suited hands. Junk folds.".into(),
        };
    };
    let reply = Makeup::of_reply(situation, reply);
    joined([
        Some(format!("Think of {}.", situation.doing(bet))),
        with(&reply.going_on(Worse, NAMED), "Worse hands call: {}.")
            .or(Some("Hardly a worse hand calls.".into())),
        with(&reply.going_on(Better, NAMED), "Better hands stay: {}."),
        with(&reply.folding(Better, NAMED), "Better hands fold: {}."),
        with(&reply.folding(Worse, NAMED), "Worse hands fold: {}."),
    ])
}

pub(super) fn my_hand(situation: &Situation) -> String {
    let outlook = Point::lie(situation).map_or_else(
        || starting_hand(situation.cards.starting_hand()),
        |lie| lie.in_words(situation),
    );
    format!("{} {outlook}", own_hand(situation.cards, situation.table.board()))
}

pub(super) fn board(situation: &Situation) -> String {
    let (board, Some(postflop)) = (situation.table.board(), situation.postflop()) else {
        return "There is no flop yet.".into();
    };
    let texture = Texture::of(board);
    let is_open = board.cards_to_come() > 0;
    let allows = [
        (texture.most_suited >= 3, "a flush"),
        (texture.straight_possible, "a straight"),
        (texture.paired, "a full house"),
        (texture.most_suited == 2 && is_open, "a flush draw"),
        (
            !texture.straight_possible && texture.straights_in_reach > 0 && is_open,
            "a straight draw",
        ),
    ];
    let allows: Vec<&str> =
        allows.into_iter().filter_map(|(is_so, name)| is_so.then_some(name)).collect();
    let cards: Vec<String> = board.cards().iter().map(|card| card.face()).collect();
    joined([
        Some(match &allows[..] {
            [] => format!("{} is a dry board: it allows no flush or straight.", cards.join(" ")),
            _ => format!("{} allows {}.", cards.join(" "), words::listed_with(&allows, "or")),
        }),
        Threat::to(&postflop.holding, board)
            .map(|threat| format!("Mind that {}.", threat.in_words())),
    ])
}

pub(super) fn size(situation: &Situation) -> String {
    let best = situation.advice.best().action;
    match situation
        .advice
        .ranked()
        .iter()
        .map(|each| each.action)
        .find(|action| action.is_aggressive())
    {
        Some(Action::RaiseTo(to)) if best.is_aggressive() => {
            let pot = situation.denomination().text(situation.table.pot());
            format!("Here, into a pot of {pot}, {} is best.", situation.doing(Action::RaiseTo(to)))
        }
        Some(bet) => format!(
            "Here {} is better than any size, of which the best is {}.",
            situation.doing(best),
            situation.doing(bet)
        ),
        None => "Here you cannot bet or raise.".into(),
    }
}

/// Only that a read changes the play: naming the type is the player's own job.
pub(super) fn opponent(situation: &Situation) -> String {
    let name = situation.main_opponent.map_or("your opponent", |seat| situation.table.name(seat));
    let seen = match situation.read {
        None => format!("It is too early to say much about {name}."),
        Some(_) if by_read(situation).is_some() => {
            format!("What {name} has shown so far changes the usual play here.")
        }
        Some(read) => {
            format!("You have seen {} of {name}'s.", counted(read.hands as usize, "hand"))
        }
    };
    format!("{seen} Tap a seat for what has been noticed, and to name the type yourself.")
}

pub(super) fn starting_hand(hand: StartingHand) -> String {
    let family = Family::of(hand);
    let plan = match family {
        Family::BigPair | Family::BigAce => "Raise it from any seat, and go on against a raise.",
        Family::SmallerPair => "Raise it first in, and call one raise if the stacks are deep.",
        Family::TwoBigCards | Family::SuitedAce => {
            "Raise it first in, but be careful against a raise."
        }
        Family::WeakAce | Family::SuitedConnector | Family::SuitedPicture => {
            "Raise it first in from the last seats, and otherwise fold."
        }
        Family::WeakPicture | Family::Junk => {
            return format!("{}: {}. Usually fold it.", Family::describe(hand), Family::flaw(hand));
        }
    };
    format!("{}: {}. {plan}", capitalized(&Family::describe(hand)), family.virtue())
}
