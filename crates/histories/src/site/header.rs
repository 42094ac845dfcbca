//! A hand's first two lines: its number, game, stakes and time, then its table and button.

use super::{GGPOKER, POKERSTARS, game, money};
use crate::Cause;
use crate::calendar::LocalTime;
use crate::transcript::Transcript;

const STARTS: [(&str, &str); 7] = [
    ("PokerStars Hand #", POKERSTARS),
    ("PokerStars Game #", POKERSTARS),
    ("PokerStars Zoom Hand #", POKERSTARS),
    ("PokerStars Zoom Game #", POKERSTARS),
    ("PokerStars Home Game Hand #", POKERSTARS),
    ("PokerStars Home Game #", POKERSTARS),
    ("Poker Hand #", GGPOKER),
];

/// The site, the hand's number, and the rest of the line.
fn start(line: &str) -> Option<(&'static str, &str, &str)> {
    let (rest, site) =
        STARTS.iter().find_map(|&(start, site)| Some((line.strip_prefix(start)?, site)))?;
    let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let (number, rest) = rest.split_at(length);
    (length > 0).then_some((site, number, rest.trim_start_matches([':', ' '])))
}

pub(crate) fn starts_with_header(line: &str) -> bool {
    start(line).is_some()
}

pub(super) fn read(line: &str, transcript: &mut Transcript) -> Result<(), Cause> {
    let (site, number, rest) = start(line).ok_or(Cause::NoHeader)?;
    (transcript.origin.site, transcript.origin.number) = (site.into(), number.into());
    let (described, time) = rest.split_at(date_offset(rest).unwrap_or(rest.len()));
    transcript.played_at = played_at(time);
    let Some((before, stakes)) = split_stakes(described) else {
        game::check(described.split('(').next().unwrap_or(described))?;
        return Err(Cause::NoStakes);
    };
    let (game, stakes) = match before.split_once("Tournament #") {
        Some((_, rest)) => {
            transcript.origin.tournament = rest.chars().take_while(char::is_ascii_digit).collect();
            (rest.rsplit_once(" - ").map_or(rest, |(game, _level)| game), stakes)
        }
        // A mixed game names the hand's own before the stakes.
        None => stakes.split_once(", ").unwrap_or((before, stakes)),
    };
    game::check(game)?;
    let (_, big_blind) = stakes.split_once('/').ok_or(Cause::NoStakes)?;
    transcript.big_blind = money::amount(big_blind)?;
    let words = || big_blind.split_ascii_whitespace();
    let cap = words().zip(words().skip(1)).find(|&(_, word)| word == "Cap");
    transcript.cap = cap.map(|(cap, _)| money::amount(cap)).transpose()?;
    let is_code = |word: &&str| word.len() == 3 && word.bytes().all(|c| c.is_ascii_uppercase());
    let currency = words().find(is_code).or_else(|| money::currency(stakes));
    transcript.origin.currency = currency.unwrap_or_default().into();
    Ok(())
}

/// Where the first `2014/01/06` starts.
fn date_offset(text: &str) -> Option<usize> {
    let mut starts = memchr::memchr_iter(b'/', text.as_bytes()).filter_map(|at| at.checked_sub(5));
    starts.find(|&at| {
        matches!(
            text.as_bytes()[at..],
            [b' ', b'1' | b'2', _, _, b'0'..=b'9', b'/', _, _, b'/', ..]
        )
    })
}

/// PokerStars ends with Eastern time. GGPoker names no zone, and is taken as UTC.
fn played_at(time: &str) -> Option<u64> {
    let last = time.rsplit('[').next()?;
    let is_eastern = last.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "ET");
    let time = LocalTime::parse(last)?;
    if is_eastern { time.millis_from_eastern() } else { Some(time.millis(0)) }
}

/// What stands before the last bracket that holds blinds, and what is in it.
fn split_stakes(described: &str) -> Option<(&str, &str)> {
    described.rmatch_indices('(').find_map(|(at, _)| {
        let inside = described[at + 1..].split(['(', ')']).next()?;
        inside.contains('/').then_some((&described[..at], inside))
    })
}

pub(super) fn read_table(line: &str, transcript: &mut Transcript) -> Result<(), Cause> {
    let (table, button) = line.rsplit_once('#').ok_or(Cause::NoButton)?;
    let button = button.split_once(" is the button").and_then(|(number, _)| number.parse().ok());
    transcript.button = button.ok_or(Cause::NoButton)?;
    let quotes = ['\'', '‘', '’'];
    let name = table.split_once(quotes).and_then(|(_, rest)| rest.rsplit_once(quotes));
    transcript.origin.table = name.map_or("", |(name, _)| name).into();
    Ok(())
}
