//! One hand of a log. Calls, bets and raises all give the player's total for the street.

use csv::StringRecord;
use holdem::cards::parse_cards;

use super::owner::is_same_player;
use super::{END, Log, POKER_NOW, START, entry, number, rows, speaker, stacks};
use crate::error::Fault;
use crate::site::game;
use crate::site::money::amount;
use crate::transcript::{Forced, StatedAction, Transcript};
use crate::{Cause, Replayed, calendar};

const POSTS: [(&str, Forced); 6] = [
    ("posts a small blind of ", Forced::SmallBlind),
    ("posts a big blind of ", Forced::BigBlind),
    ("posts an ante of ", Forced::Ante),
    ("posts a straddle of ", Forced::Straddle),
    ("posts a missed big blind of ", Forced::Entry),
    ("posts a missing small blind of ", Forced::Dead),
];

/// The oldest first, each with its offset.
pub(super) fn entries(log: &Log, text: &str) -> Vec<(usize, StringRecord)> {
    let placed = |row: StringRecord| (row.position().map_or(0, |start| start.byte() as usize), row);
    let mut entries: Vec<_> =
        rows(text, log.delimiter).into_records().flatten().map(placed).collect();
    if log.is_newest_first {
        entries.reverse();
    }
    entries
}

/// The hand's number, and the hand.
pub(crate) fn read(log: &Log, text: &str) -> (Option<String>, Result<Replayed, Fault>) {
    let (entries, mut hand) = (entries(log, text), Transcript::with_room());
    let result = parse(log, &entries, &mut hand).and_then(|()| hand.replay());
    (Some(hand.origin.number), result)
}

fn parse<'a>(
    log: &Log,
    entries: &'a [(usize, StringRecord)],
    hand: &mut Transcript<'a>,
) -> Result<(), Fault> {
    let (start, first) = entries.first().ok_or(Cause::CutOff.at(0))?;
    let header = entry(first).strip_prefix(START).ok_or(Cause::NoHeader.at(*start))?;
    (hand.origin.site, hand.origin.number) = (POKER_NOW.into(), number(header).into());
    hand.played_at = first.get(1).and_then(calendar::millis_in_named_zone);
    let (described, dealer) = header
        .split_once("(dealer: ")
        .or(header.split_once("(dead button"))
        .unwrap_or((header, ""));
    let described = described
        .split_once("(id: ")
        .and_then(|(_, rest)| rest.split_once(')'))
        .or(described.split_once(' '));
    let described = described.map_or("", |(_, game)| game).trim_matches(['(', ')', ' ', '-']);
    // The oldest logs name no game, as there was only one.
    if !described.is_empty() {
        game::check(described).map_err(|_| Cause::OtherGame(described.into()).at(*start))?;
    }
    for (at, row) in entries {
        read_entry(*at, entry(row), hand).map_err(|cause| cause.at(*at))?;
    }
    if hand.players.iter().all(|player| player.paid == 0) {
        return Err(if hand.result_at == 0 { Cause::CutOff } else { Cause::Cancelled }.at(*start));
    }
    match speaker(dealer).and_then(|(name, _)| hand.player(name).ok()) {
        Some(player) => hand.button = hand.players[player].number,
        None => hand.put_button_before_blinds(),
    }
    hand.total_up_payouts();
    let seated = |owner: &String| {
        hand.player(owner)
            .ok()
            .or(hand.players.iter().position(|player| is_same_player(player.name, owner)))
    };
    let Some(cards) = hand.own_cards else { return Ok(()) };
    let could_hold = |&player: &usize| (hand.players[player].cards - cards.set()).is_empty();
    let has_shown = hand.players.iter().position(|player| !(player.cards & cards.set()).is_empty());
    if let Some(hero) = has_shown.or(log.owner.iter().filter_map(seated).find(could_hold)) {
        (hand.hero, hand.own_cards) = (Some(hero), None);
        hand.know(hero, &cards.cards()).map_err(|cause| cause.at(*start))?;
    }
    Ok(())
}

fn read_entry<'a>(at: usize, entry: &'a str, hand: &mut Transcript<'a>) -> Result<(), Cause> {
    if let Some(seats) = stacks(entry) {
        for seat in seats {
            let (number, name, stack) = seat.ok_or_else(|| Cause::UnknownLine(entry.into()))?;
            hand.seat(
                number.parse().map_err(|_| Cause::UnknownLine(entry.into()))?,
                name,
                amount(stack)?,
            )?;
        }
    } else if let Some(cards) = entry.strip_prefix("Your hand is ") {
        hand.own_cards = Some(cards.parse()?);
    } else if entry.starts_with(END) {
        hand.result_at = at.max(1);
    } else if let Some((name, said)) = speaker(entry) {
        read_action(at, name, said, hand)?;
    } else if ["flop", "turn", "river"].iter().any(|street| {
        entry.get(..street.len()).is_some_and(|word| word.eq_ignore_ascii_case(street))
    }) && let Some((_, cards)) = entry.rsplit_once('[')
    {
        hand.deal(
            at,
            usize::from(entry.contains("(second")),
            parse_cards(cards.trim_end_matches(']'))?,
        )?;
    }
    Ok(())
}

fn read_action(at: usize, name: &str, said: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let player = hand.player(name);
    let total = ["calls ", "bets ", "raises to "].iter().find_map(|verb| said.strip_prefix(verb));
    if said.contains("(bomb pot") {
        return Err(Cause::NoBigBlind);
    } else if let Some(total) = total {
        hand.act(at, player?, StatedAction::RaiseTo(amount(total)?), false);
    } else if said.starts_with("folds") {
        hand.act(at, player?, StatedAction::Fold, false);
    } else if said.starts_with("checks") {
        hand.act(at, player?, StatedAction::Check, false);
    } else if let Some(cards) = said.strip_prefix("shows a ") {
        hand.show(at, player?, &parse_cards(cards.trim_end_matches('.'))?)?;
    } else if let Some(won) =
        said.strip_prefix("collected ").filter(|won| won.contains(" from pot"))
    {
        hand.pay(player?, amount(won)?);
    } else if let Some((posted, kind)) =
        POSTS.iter().find_map(|&(phrase, kind)| Some((said.strip_prefix(phrase)?, kind)))
    {
        hand.post(player?, kind, amount(posted)?);
    }
    Ok(())
}
