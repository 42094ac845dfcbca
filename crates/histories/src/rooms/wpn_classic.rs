//! The Winning Poker Network until 2019. Every amount is what is added, and none has a currency.

use super::wpn::SITE;
use super::{Lines, Room, between, each_line, name_and_stack};
use crate::error::Fault;
use crate::site::body;
use crate::site::money::{amount, bracketed};
use crate::transcript::{Forced, StatedAction, Transcript};
use crate::{Cause, calendar};

pub(super) const ROOM: Room =
    Room { mark: "Game started at:", start: |before, _| Some(before.len()), parse };

fn parse<'a>(first: &str, mut lines: Lines<'a>, hand: &mut Transcript<'a>) -> Result<(), Fault> {
    hand.played_at = calendar::millis_in_named_zone(first);
    let (at, game) = lines.next().ok_or(Cause::CutOff.at(0))?;
    read_game(game, hand).map_err(|cause| cause.at(at))?;
    each_line(lines, |at, line| read_line(at, line, hand))?;
    if hand.result_at == 0 {
        return Err(Cause::CutOff.at(0));
    }
    if hand.players.iter().all(|player| player.paid == 0) && hand.moves.is_empty() {
        return Err(Cause::Cancelled.at(0));
    }
    // Some jackpot tables leave their fee out.
    (hand.is_rake_unstated, hand.total_pot) = (true, 0);
    Ok(())
}

/// `Game ID: 7 50/100 $10 Freeroll, Table 18 (Hold'em)`
fn read_game(line: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let mut words = line.strip_prefix("Game ID: ").ok_or(Cause::NoStakes)?.splitn(3, ' ');
    (hand.origin.site, hand.origin.number) = (SITE.into(), words.next().unwrap_or_default().into());
    let (_, big_blind) =
        words.next().and_then(|stakes| stakes.split_once('/')).ok_or(Cause::NoStakes)?;
    hand.big_blind = amount(big_blind)?;
    let (table, game) = words.next().and_then(name_and_stack).ok_or(Cause::NoStakes)?;
    if game != "Hold'em"
        || ["(FL)", "(PL)", "Fixed", "Pot Limit"].iter().any(|limit| table.contains(limit))
    {
        return Err(Cause::OtherGame(if game == "Hold'em" { table } else { game }.into()));
    }
    let origin = &mut hand.origin;
    (origin.table, origin.play_money) = (table.trim().into(), table.starts_with("PM "));
    // A tournament's number is only in its file's name.
    match table.split_once(", Table ") {
        Some((name, _)) => origin.tournament = name.into(),
        None if table.is_empty() => origin.tournament = "unnamed".into(),
        None if origin.play_money => {}
        None => origin.currency = "USD".into(),
    }
    Ok(())
}

fn read_line<'a>(at: usize, line: &'a str, hand: &mut Transcript<'a>) -> Result<(), Cause> {
    if let Some(number) =
        line.strip_prefix("Seat ").and_then(|rest| rest.strip_suffix(" is the button"))
    {
        hand.button = number.parse().map_err(|_| Cause::NoButton)?;
    } else if let Some((number, seat)) = body::seat_number(line) {
        let (name, stack) = name_and_stack(seat).ok_or_else(|| Cause::BadMoney(seat.into()))?;
        hand.seat(number, name, amount(stack)?)?;
    } else if let Some(marker) = line.strip_prefix("*** ") {
        body::street(at, marker, hand)?;
    } else if line.starts_with("Pot: ") {
        hand.result_at = at;
    } else if let Some(rest) = line.trim_start_matches('*').strip_prefix("Player ") {
        match body::speaker(rest, hand) {
            Some((player, said)) if hand.result_at > 0 => read_result(at, player, said, hand)?,
            Some((player, said)) => read_action(at, player, said.trim_start(), hand)?,
            None if rest.starts_with(' ') && rest.contains('(') => {
                return Err(Cause::Unseated("a player with no name".into()));
            }
            None => {}
        }
    }
    Ok(())
}

fn read_action(at: usize, player: usize, said: &str, hand: &mut Transcript) -> Result<(), Cause> {
    if let Some(card) = said.strip_prefix("received card: ") {
        hand.hero = Some(player);
        return hand.know(player, &bracketed(card)?.map(|(cards, _)| cards).unwrap_or_default());
    }
    let (verb, rest) = said.split_once(" (").unwrap_or((said, ""));
    let added = || amount(rest);
    match verb {
        "has small blind" => hand.post(player, Forced::SmallBlind, added()?),
        "has big blind" => hand.post(player, Forced::BigBlind, added()?),
        "posts ante" | "ante" => hand.post(player, Forced::Ante, added()?),
        "posts" if rest.contains("dead") => hand.post(player, Forced::Dead, added()?),
        "posts" => hand.post(player, Forced::Entry, added()?),
        "straddle" | "straddles" => hand.post(player, Forced::Straddle, added()?),
        "folds" => hand.act(at, player, StatedAction::Fold, false),
        "checks" => hand.act(at, player, StatedAction::Check, false),
        "calls" => hand.act(at, player, StatedAction::Call(added()?), false),
        "bets" | "raises" | "allin" | "caps" => {
            hand.act(at, player, StatedAction::PutIn(added()?), false)
        }
        _ => {}
    }
    Ok(())
}

/// ` shows: One pair of 5s [5h Kd]. Bets: 4. Collects: 7.60. Wins: 3.60.`
fn read_result(at: usize, player: usize, said: &str, hand: &mut Transcript) -> Result<(), Cause> {
    match bracketed(said)? {
        Some((cards, _)) if said.starts_with(" shows") => hand.show(at, player, &cards)?,
        Some((cards, _)) => hand.know(player, &cards)?,
        None => {}
    }
    match between(said, "Collects: ", ' ').map_or(Ok(0), amount)? {
        0 => {}
        won => hand.pay(player, won),
    }
    Ok(())
}
