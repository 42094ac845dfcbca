//! The Winning Poker Network (Americas Cardroom, Black Chip) since 2019. Whoever wins without a showdown is named only in the summary.

use super::{Lines, Room, between, each_line, name_and_stack};
use crate::error::Fault;
use crate::site::money::{self, amount};
use crate::site::{body, game, header, summary};
use crate::transcript::{Forced, StatedAction, Transcript};
use crate::{Cause, calendar};

pub(super) const SITE: &str = "WPN";

/// The game's limit is in brackets, with no space before them.
pub(super) const ROOM: Room = Room { mark: " Limit)", start, parse };

fn start(before: &str, _: &str) -> Option<usize> {
    let at = before.rfind("Hand #")?;
    let after_number =
        before[at + "Hand #".len()..].trim_start_matches(|digit: char| digit.is_ascii_digit());
    let is_header = crate::text::with_plain_dashes(after_number).starts_with(" - ");
    is_header.then(|| before[..at].strip_suffix("Game ").map_or(at, str::len))
}

fn parse<'a>(first: &str, mut lines: Lines<'a>, hand: &mut Transcript<'a>) -> Result<(), Fault> {
    read_header(first, hand).map_err(|cause| cause.at(0))?;
    let (at, table) = lines.next().ok_or(Cause::CutOff.at(0))?;
    header::read_table(table, hand).map_err(|cause| cause.at(at))?;
    if hand.origin.table.is_empty() {
        hand.origin.table = table
            .split("-max")
            .next()
            .and_then(|name| name.rsplit_once(' '))
            .map_or("", |(name, _)| name)
            .into();
    }
    each_line(lines, |at, line| read_line(at, line, hand))?;
    if hand.result_at == 0 { Err(Cause::CutOff.at(0)) } else { Ok(()) }
}

/// `Game Hand #7 - Tournament #9 - Holdem(No Limit) - Level 5 (10.00/20.00)- 2020/12/15 21:20:06 UTC`
fn read_header(line: &str, hand: &mut Transcript) -> Result<(), Cause> {
    hand.origin.site = SITE.into();
    hand.origin.number = between(line, "Hand #", ' ').unwrap_or_default().into();
    hand.origin.tournament = between(line, "Tournament #", ' ').unwrap_or_default().into();
    let end = line.rfind(" Limit)").ok_or(Cause::NoStakes)? + " Limit)".len();
    game::check(line[..end].rsplit(" - ").next().unwrap_or_default())?;
    let (stakes, time) = line[end..].rsplit_once("- ").ok_or(Cause::NoStakes)?;
    hand.big_blind = amount(stakes.split_once('/').ok_or(Cause::NoStakes)?.1)?;
    hand.origin.currency = money::currency(stakes).unwrap_or_default().into();
    hand.played_at = calendar::millis_in_named_zone(time);
    Ok(())
}

fn read_line<'a>(at: usize, line: &'a str, hand: &mut Transcript<'a>) -> Result<(), Cause> {
    if let Some((number, seat)) = body::seat_number(line) {
        if hand.result_at > 0 {
            let Some((player, result)) = body::speaker(seat, hand) else { return Ok(()) };
            result
                .split(" won ")
                .skip(1)
                .try_for_each(|won| amount(won).map(|won| hand.pay(player, won)))?;
        } else if let Some((name, stack)) =
            name_and_stack(seat).filter(|_| !seat.ends_with("after the button"))
        {
            hand.seat(number, name, amount(stack)?)?;
        }
    } else if let Some(pot) = line.strip_prefix("Total pot ") {
        hand.result_at = at;
        summary::totals(pot, hand)?;
    } else if let Some(cards) = line.strip_prefix("Board ") {
        summary::board(cards, hand)?;
    } else if let Some(marker) = line.strip_prefix("*** ") {
        body::street(at, marker, hand)?;
    } else if let Some(dealt) = line.strip_prefix("Dealt to ") {
        body::hole_cards(dealt, hand)?;
    } else if let Some((player, said)) = body::speaker(line, hand) {
        let said = said.trim_start();
        if let Some(added) = said.strip_prefix("caps ") {
            hand.act(at, player, StatedAction::PutIn(amount(added)?), false);
        } else if let Some(posted) = said.strip_prefix("posts dead ") {
            let posted = amount(posted)?;
            hand.post(
                player,
                if posted > hand.big_blind { Forced::Entry } else { Forced::Dead },
                posted,
            );
        } else if let Some(posted) = said.strip_prefix("straddles ") {
            hand.post(player, Forced::Straddle, amount(posted)?);
        } else {
            body::read_action(at, player, said, hand)?;
        }
    }
    Ok(())
}
