//! The lines between a hand's table and its summary.

use holdem::CardSet;

use super::money::{amount, bracketed};
use crate::Cause;
use crate::text::cut;
use crate::transcript::{Forced, StatedAction, Transcript};

/// Longer phrases come before their beginnings.
const POSTS: [(&str, Forced); 17] = [
    ("posts the ante ", Forced::Ante),
    ("posts small blind ", Forced::SmallBlind),
    ("posts big blind ", Forced::BigBlind),
    ("posts ante ", Forced::Ante),
    ("posts an ante of ", Forced::Ante),
    ("posts the small blind ", Forced::SmallBlind),
    ("posts the big blind ", Forced::BigBlind),
    ("posts a small blind of ", Forced::SmallBlind),
    ("posts a big blind of ", Forced::BigBlind),
    ("posts a straddle of ", Forced::Straddle),
    ("posts small & big blinds ", Forced::Entry),
    ("posts missed blind ", Forced::Dead),
    ("posts dead blind ", Forced::Dead),
    ("posts straddle ", Forced::Straddle),
    ("posts the straddle ", Forced::Straddle),
    ("straddle ", Forced::Straddle),
    ("posts ", Forced::Entry),
];

/// What moves no chip in or out of the pot. Whoever mucks is found from the payouts.
const ASIDES: [&str; 10] = [
    "doesn",
    "does not",
    "mucks",
    "sits out",
    "is sitting out",
    "Chooses ",
    "Pays ",
    "Receives ",
    "Cashed ",
    "Bet & Muck folds",
];

const ACTIONS: [&str; 6] = [": folds", ": checks", ": calls ", ": bets ", ": raises ", ": posts "];

/// `Cause::UnknownLine` is no failure by itself: if the line mattered, the hand will not add up.
pub(super) fn read<'a>(at: usize, line: &'a str, hand: &mut Transcript<'a>) -> Result<(), Cause> {
    if hand.posts.is_empty()
        && let Some((number, rest)) = seat_number(line)
        && let Some((name, stack)) = name_and_stack(rest)
    {
        return hand.seat(number, name, amount(stack)?);
    }
    let speaker = speaker(line, hand);
    if let Some((player, rest)) = speaker {
        let rest = rest.trim_ascii_start();
        if let Some(said) = rest.strip_prefix(": ") {
            return read_action(at, player, said.trim_ascii_start(), hand);
        }
        if let Some(won) = rest.strip_prefix("collected ") {
            hand.pay(player, amount(won)?);
            return Ok(());
        }
        if let Some(given) = rest.strip_prefix("cashed out the hand for ") {
            hand.cash_out(player, amount(given)?, 0);
            return Ok(());
        }
    }
    if let Some(marker) = line.strip_prefix("*** ") {
        street(at, marker, hand)
    } else if let Some(dealt) = line.strip_prefix("Dealt to ") {
        hole_cards(dealt, hand)
    } else if let Some(total) = line.strip_prefix("Cash Drop to Pot : total ") {
        hand.house_money = hand.house_money.saturating_add(amount(total)?);
        Ok(())
    } else if line.starts_with("Hand cancel") || line.starts_with("Hand was cancel") {
        Err(Cause::Cancelled)
    } else if !line.contains(':') || line.contains(" said, ") {
        Ok(())
    } else {
        let name = ACTIONS.iter().find_map(|action| line.find(action)).map(|end| &line[..end]);
        name.map_or(Ok(()), |name| Err(Cause::Unseated(name.into())))
    }
}

pub(crate) fn seat_number(line: &str) -> Option<(u8, &str)> {
    let rest = line.strip_prefix("Seat ")?;
    let (number, rest) = cut(rest, b':')?;
    Some((number.parse().ok()?, rest.trim_ascii_start()))
}

/// Names hold brackets too, so the stack is the last bracket that is "in chips".
fn name_and_stack(seat: &str) -> Option<(&str, &str)> {
    seat.bytes().enumerate().rev().filter(|&(_, byte)| byte == b'(').find_map(|(at, _)| {
        let stack = &seat[at + 1..];
        let is_chips =
            |text: &str| text.get(..8).is_some_and(|words| words.eq_ignore_ascii_case("in chips"));
        // The currency may be a word of its own.
        let (_, rest) = cut(stack, b' ')?;
        (is_chips(rest) || is_chips(cut(rest, b' ')?.1))
            .then(|| (seat[..at].trim_ascii_end(), stack))
    })
}

/// The seated player whose name starts the line, and what follows it. One name can start with another.
pub(crate) fn speaker<'a>(line: &'a str, hand: &Transcript) -> Option<(usize, &'a str)> {
    let mut longest: Option<(usize, &str)> = None;
    for (index, player) in hand.players.iter().enumerate() {
        let length = player.name.len();
        if line.as_bytes().first() == player.name.as_bytes().first()
            && matches!(line.as_bytes().get(length), None | Some(b':' | b' '))
            && let Some(rest) = line.strip_prefix(player.name)
            && longest.is_none_or(|(_, shortest)| rest.len() < shortest.len())
        {
            longest = Some((index, rest));
        }
    }
    longest
}

pub(crate) fn read_action(
    at: usize,
    player: usize,
    said: &str,
    hand: &mut Transcript,
) -> Result<(), Cause> {
    let stated = if let Some(cards) = said.strip_prefix("folds") {
        hand.act(at, player, StatedAction::Fold, false);
        return bracketed(cards)?.map_or(Ok(()), |(cards, _)| hand.show(at, player, &cards));
    } else if said.starts_with("checks") {
        StatedAction::Check
    } else if let Some(added) = said.strip_prefix("calls ") {
        StatedAction::Call(amount(added)?)
    } else if let Some(added) = said.strip_prefix("bets ") {
        StatedAction::PutIn(amount(added)?)
    } else if let Some(raise) = said.strip_prefix("raises ") {
        // Some exports get the first amount wrong.
        let to = cut(raise, b' ').and_then(|(_, rest)| rest.trim_ascii_start().strip_prefix("to "));
        let to = to.or_else(|| raise.split_once("to ").map(|(_, to)| to));
        let to = to.ok_or_else(|| Cause::UnknownLine(said.into()))?;
        StatedAction::RaiseTo(amount(to)?)
    } else if let Some(cards) = said.strip_prefix("shows") {
        return bracketed(cards)?.map_or(Ok(()), |(cards, _)| hand.show(at, player, &cards));
    } else if let Some((posted, kind)) =
        POSTS.iter().find_map(|&(phrase, kind)| Some((said.strip_prefix(phrase)?, kind)))
    {
        hand.post(player, kind, amount(posted)?);
        return Ok(());
    } else if let Some(kept) = said.strip_prefix("Pays Cashout Risk (") {
        hand.cash_out(player, 0, amount(kept)?);
        return Ok(());
    } else if let Some(given) = said.strip_prefix("Receives Cashout (") {
        hand.cash_out(player, amount(given)?, 0);
        return Ok(());
    } else if ASIDES.iter().any(|aside| said.starts_with(aside)) {
        return Ok(());
    } else if let Some(added) = said.strip_prefix("Bet & Muck ") {
        StatedAction::PutIn(amount(added)?)
    } else {
        return Err(Cause::UnknownLine(said.into()));
    };
    hand.act(at, player, stated, said.ends_with("is all-in"));
    Ok(())
}

/// `SECOND TURN *** [Th Jc Tc] [Kd]`: the last bracket is new.
pub(crate) fn street(at: usize, marker: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let Some((mut new, mut rest)) = bracketed(marker)? else { return Ok(()) };
    let run = ["SECOND ", "THIRD "].iter().position(|run| marker.starts_with(run));
    let mut earlier = CardSet::EMPTY;
    while let Some((next, after)) = bracketed(rest)? {
        earlier |= std::mem::replace(&mut new, next).into_iter().collect();
        rest = after;
    }
    if run.is_none() && !earlier.is_empty() && earlier != hand.board().collect() {
        return Err(Cause::OtherBoard);
    }
    hand.deal(at, run.map_or(0, |later| later + 1), new)
}

pub(crate) fn hole_cards(dealt: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let unseated = || Cause::Unseated(dealt.split(" [").next().unwrap_or(dealt).into());
    let (player, rest) = speaker(dealt, hand).ok_or_else(unseated)?;
    let cards = bracketed(rest)?.map(|(cards, _)| cards).unwrap_or_default();
    if cards.len() == 2 && (hand.hero.is_none() || hand.players[player].name == "Hero") {
        hand.hero = Some(player);
    }
    hand.know(player, &cards)
}
