//! Winamax. An uncalled bet is paid through the pot, and the total is given after the rake.

use super::{Lines, Room, between, each_line, name_and_stack};
use crate::error::Fault;
use crate::site::money::{self, amount};
use crate::site::{body, game, header, summary};
use crate::transcript::{Forced, Transcript};
use crate::{Cause, calendar};

pub(super) const ROOM: Room = Room {
    mark: "Winamax Poker ",
    start: |before, line| {
        line.starts_with("Winamax Poker - ")
            .then_some(before.len())
            .filter(|_| !line.contains("Tournament summary"))
    },
    parse,
};

fn parse<'a>(first: &str, lines: Lines<'a>, hand: &mut Transcript<'a>) -> Result<(), Fault> {
    read_header(first, hand).map_err(|cause| cause.at(0))?;
    let is_tournament = first.contains(" buyIn: ");
    each_line(lines, |at, line| {
        if line.starts_with("Table: ") && hand.players.is_empty() {
            header::read_table(line, hand)?;
            let number =
                hand.origin.table.rsplit_once('(').and_then(|(_, rest)| rest.split(')').next());
            hand.origin.tournament = number.filter(|_| is_tournament).unwrap_or_default().into();
            hand.origin.play_money = line.contains("(play money)");
            return Ok(());
        }
        read_line(at, line, hand)
    })?;
    hand.total_up_payouts();
    if hand.result_at == 0 { Err(Cause::CutOff.at(0)) } else { Ok(()) }
}

/// `… - HandId: #1-2-3 - Holdem no limit (25/150/300) - 2016/04/03 20:21:55 UTC`
fn read_header(line: &str, hand: &mut Transcript) -> Result<(), Cause> {
    let (_, rest) = line.rsplit_once("HandId: #").ok_or(Cause::NoHeader)?;
    let mut parts = rest.split(" - ");
    (hand.origin.site, hand.origin.number) =
        ("Winamax".into(), parts.next().unwrap_or_default().into());
    let (game, stakes) = parts.next().and_then(name_and_stack).ok_or(Cause::NoStakes)?;
    game::check(game)?;
    hand.big_blind = amount(stakes.rsplit('/').next().unwrap_or_default())?;
    hand.origin.currency = money::currency(stakes).unwrap_or_default().into();
    hand.played_at = parts.next().and_then(calendar::millis_in_named_zone);
    Ok(())
}

fn read_line<'a>(at: usize, line: &'a str, hand: &mut Transcript<'a>) -> Result<(), Cause> {
    if let Some((number, seat)) = body::seat_number(line) {
        return match name_and_stack(seat).filter(|_| hand.posts.is_empty()) {
            // A bounty follows a comma.
            Some((name, stack)) => hand.seat(number, name, amount(stack)?),
            None => Ok(()),
        };
    }
    if let Some(pot) = line.strip_prefix("Total pot ") {
        (hand.result_at, hand.rake) = (at, between(pot, "| Rake ", '|').map_or(Ok(0), amount)?);
    } else if let Some(cards) = line.strip_prefix("Board: ") {
        summary::board(cards, hand)?;
    } else if let Some(marker) = line.strip_prefix("*** ") {
        body::street(at, marker, hand)?;
    } else if let Some(dealt) = line.strip_prefix("Dealt to ") {
        body::hole_cards(dealt, hand)?;
    } else if line.starts_with("Hold-up to Pot") || line.starts_with("Escape to Pot") {
        hand.house_money = amount(line.rsplit(' ').next().unwrap_or_default())?;
    } else if let Some((player, said)) = body::speaker(line, hand) {
        let said = said.trim_start();
        if let Some(won) = said.strip_prefix("collected ") {
            hand.pay(player, amount(won)?);
        } else if let Some(dead) =
            said.strip_prefix("posts small blind ").filter(|_| said.ends_with("out of position"))
        {
            hand.post(player, Forced::Dead, amount(dead)?);
        } else {
            body::read_action(at, player, said, hand)?;
        }
    }
    Ok(())
}
