//! Ignition, Bovada and Bodog. Players go by their positions, every amount is what is added, and no rake is stated.

use super::{Lines, Room, between, each_line, name_and_stack};
use crate::Cause;
use crate::calendar::{self, LocalTime};
use crate::error::Fault;
use crate::site::body;
use crate::site::money::{self, amount, bracketed};
use crate::transcript::{Forced, StatedAction, Transcript};

/// At these, a name is a seat and not a person.
pub const BRANDS: [&str; 3] = ["Ignition", "Bovada", "Bodog"];

pub(super) const ROOM: Room = Room { mark: " Hand #", start, parse };

/// The brand may have a domain after it, as in "Bodog.eu". Converters keep the brand, but not the game in capitals.
fn start(before: &str, line: &str) -> Option<usize> {
    let word = before.rsplit(' ').next()?;
    let at = BRANDS.iter().find_map(|brand| word.rfind(brand))?;
    (line.contains("TBL#") || line.contains("ID#")).then_some(before.len() - word.len() + at)
}

fn parse<'a>(first: &str, lines: Lines<'a>, hand: &mut Transcript<'a>) -> Result<(), Fault> {
    read_header(first, hand).map_err(|cause| cause.at(0))?;
    each_line(lines, |at, line| read_line(at, line, hand))?;
    // The seats' numbers need not go round the table, but their names do.
    let mut order: Vec<usize> = (0..hand.players.len()).collect();
    order.sort_by_key(|&player| place(hand.players[player].name));
    for (number, player) in (1..=u8::MAX).zip(order) {
        (hand.players[player].number, hand.button) = (number, number);
    }
    hand.is_rake_unstated = true;
    if hand.result_at == 0 { Err(Cause::CutOff.at(0)) } else { Ok(()) }
}

fn place(name: &str) -> u8 {
    match name {
        "Small Blind" => 0,
        "Big Blind" => 1,
        "UTG" => 2,
        _ => name
            .strip_prefix("UTG+")
            .and_then(|later| later.parse::<u8>().ok())
            .map_or(u8::MAX, |later| later.saturating_add(2)),
    }
}

/// `Bovada Hand #7: HOLDEM Tournament #9 TBL#1, Normal- Level 8 (200/400) - 2017-07-23 12:38:23`
fn read_header(line: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let origin = &mut hand.origin;
    origin.site =
        BRANDS.into_iter().find(|brand| line.starts_with(brand)).unwrap_or_default().into();
    origin.number = between(line, "Hand #", ' ').unwrap_or_default().trim_end_matches(':').into();
    origin.tournament = between(line, "Tournament #", ' ').unwrap_or_default().into();
    origin.table = between(line, "TBL#", ' ').unwrap_or("Zone").trim_end_matches(',').into();
    if !line.contains(" HOLDEM") {
        let is_game = |word: &&str| word.starts_with("OMAHA") || word.starts_with("7CARD");
        return Err(Cause::OtherGame(line.split(' ').find(is_game).unwrap_or("unnamed").into()));
    }
    if let Some(limit) = ["Fixed Limit", "Pot Limit"].into_iter().find(|limit| line.contains(limit))
    {
        return Err(Cause::OtherGame(format!("Hold'em {limit}")));
    }
    let (described, time) = line.rsplit_once(" - ").unwrap_or((line, ""));
    if let Some((_, big_blind)) = described.split_once('/') {
        hand.big_blind = amount(big_blind)?;
    }
    hand.played_at = match time.contains("UTC") {
        true => calendar::millis_in_named_zone(time),
        false => LocalTime::parse(time).and_then(LocalTime::millis_from_eastern),
    };
    Ok(())
}

fn without_me(name: &str) -> &str {
    name.trim_end().trim_end_matches("[ME]").trim_end()
}

fn read_line<'a>(at: usize, line: &'a str, hand: &mut Transcript<'a>) -> Result<(), Cause> {
    // A tournament's seats are numbered through the whole field.
    let seat = line.strip_prefix("Seat ").and_then(|rest| rest.split_once(": "));
    let seat = seat.filter(|(number, _)| hand.result_at == 0 && number.parse::<u32>().is_ok());
    if let Some((_, seat)) = seat {
        let (name, stack) = name_and_stack(seat).ok_or_else(|| Cause::BadMoney(seat.into()))?;
        hand.hero = name.ends_with("[ME]").then_some(hand.players.len()).or(hand.hero);
        hand.origin.currency = money::currency(stack).unwrap_or_default().into();
        hand.seat(hand.players.len() as u8 + 1, without_me(name), amount(stack)?)?;
    } else if let Some(pot) = line.strip_prefix("Total Pot(") {
        (hand.result_at, hand.total_pot) = (at, amount(pot)?);
    } else if line.starts_with("Board [") {
        // After an all-in, old files give the rest of the board only here.
        let cards = bracketed(line)?.map(|(cards, _)| cards).unwrap_or_default();
        for street in [0..3, 3..4, 4..5] {
            if let Some(cards) =
                cards.get(street.clone()).filter(|_| hand.board().count() == street.start)
            {
                hand.deal(at, 0, cards.to_vec())?;
            }
        }
    } else if let Some(marker) = line.strip_prefix("*** ") {
        body::street(at, marker, hand)?;
    } else if let Some((name, said)) = line.split_once(" : ")
        && let Ok(player) = hand.player(without_me(name))
    {
        read_action(at, player, said, hand)?;
    }
    Ok(())
}

fn read_action(at: usize, player: usize, said: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let (words, figure) =
        said.split_at(said.find(|first: char| first.is_ascii_digit()).unwrap_or(said.len()));
    let words = words.to_ascii_lowercase();
    let starts = |verbs: &[&str]| verbs.iter().any(|verb| words.starts_with(verb));
    let cards = || Ok::<_, Cause>(bracketed(said)?.map(|(cards, _)| cards).unwrap_or_default());
    let added = || amount(figure);
    match () {
        () if starts(&["card dealt", "does not show"]) => hand.know(player, &cards()?)?,
        // What these list is the best five cards.
        () if starts(&["showdown"]) => hand.show(at, player, &[])?,
        () if starts(&["small blind", "ante/small"]) => {
            hand.post(player, Forced::SmallBlind, added()?)
        }
        () if starts(&["big blind"]) => hand.post(player, Forced::BigBlind, added()?),
        () if starts(&["all-in"])
            && hand.players.iter().all(|player| player.cards.is_empty())
            && hand.moves.is_empty() =>
        {
            let posted = |kind| hand.posts.iter().any(|post| post.kind == kind);
            let has_ante =
                hand.posts.iter().any(|post| post.kind == Forced::Ante && post.player == player);
            let kind = match (hand.players[player].name, posted(Forced::SmallBlind)) {
                ("Big Blind", is_later) if is_later || has_ante => Forced::BigBlind,
                ("Small Blind" | "Dealer", false) if has_ante || !posted(Forced::Ante) => {
                    Forced::SmallBlind
                }
                _ => Forced::Ante,
            };
            hand.post(player, kind, added()?)
        }
        () if starts(&["ante chip"]) => hand.post(player, Forced::Ante, added()?),
        () if starts(&["posts"]) => hand.post(player, Forced::Entry, added()?),
        () if starts(&["fold"]) => hand.act(at, player, StatedAction::Fold, false),
        () if starts(&["check"]) => hand.act(at, player, StatedAction::Check, false),
        () if starts(&["call"]) => hand.act(at, player, StatedAction::Call(added()?), false),
        () if starts(&["bets", "raises", "all-in"]) => {
            hand.act(at, player, StatedAction::PutIn(added()?), false)
        }
        () if starts(&["hand result"]) => hand.pay(player, added()?),
        () => {}
    }
    Ok(())
}
