//! A hand's first two lines: its number, game, stakes and time, then its table and button.

use super::{CLUBGG, GGPOKER, POKERSTARS, game, money};
use crate::transcript::Transcript;
use crate::{Cause, calendar, foreign, text};

const STARTS: [(&str, &str); 7] = [
    ("PokerStars Hand #", POKERSTARS),
    ("PokerStars Game #", POKERSTARS),
    ("PokerStars Zoom Hand #", POKERSTARS),
    ("PokerStars Zoom Game #", POKERSTARS),
    ("PokerStars Home Game Hand #", POKERSTARS),
    ("PokerStars Home Game #", POKERSTARS),
    ("Poker Hand #", GGPOKER),
];

/// In bytes.
const LONGEST_BRAND: usize = 30;

/// The site, the hand's number, and the rest of the line. A skin or a converter puts its own name first.
fn start(line: &str) -> Option<(&str, &str, &str)> {
    let known = STARTS.iter().find_map(|&(start, site)| Some((line.strip_prefix(start)?, site)));
    let (rest, site) = known.or_else(|| branded(line))?;
    let length =
        rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let (number, rest) = rest.split_at(length);
    let is_club = site == GGPOKER && (number.starts_with("ring_") || number.starts_with("tour_"));
    (length > 0).then_some((
        if is_club { CLUBGG } else { site },
        number,
        rest.trim_start_matches([':', ' ']),
    ))
}

/// "BetRivers Poker Hand #41: …", which is of BetRivers.
fn branded(line: &str) -> Option<(&str, &str)> {
    let mark = line.bytes().take(LONGEST_BRAND + " Hand #".len()).position(|byte| byte == b'#')?;
    let (before, rest) = (&line[..mark], &line[mark + 1..]);
    let brand = before.strip_suffix(" Hand ")?;
    let brand = [" Poker", " Zoom", " Home Game"]
        .iter()
        .find_map(|kind| brand.strip_suffix(kind))
        .unwrap_or(brand);
    let is_name = |word: &str| {
        word.starts_with(|first: char| first.is_ascii_uppercase() || first.is_ascii_digit())
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.')
    };
    let has_colon =
        rest.bytes().find(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_') == Some(b':');
    let is_header =
        has_colon && brand.split(' ').all(is_name) && foreign::site_header(line).is_none();
    is_header.then(|| (rest, if brand.starts_with(POKERSTARS) { POKERSTARS } else { brand }))
}

pub(crate) fn starts_with_header(line: &str) -> bool {
    start(line).is_some()
}

pub(super) fn read(line: &str, transcript: &mut Transcript) -> Result<(), Cause> {
    let line = text::with_plain_dashes(line);
    let (site, number, rest) = start(&line).ok_or(Cause::NoHeader)?;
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
            // A buy-in of "8500+1500" has no currency.
            let buy_in = rest
                .split_once(", ")
                .and_then(|(_, rest)| rest.split(' ').next())
                .unwrap_or_default();
            transcript.origin.play_money = site == POKERSTARS
                && buy_in.contains('+')
                && buy_in.bytes().all(|byte| byte.is_ascii_digit() || b"+,".contains(&byte));
            let level = rest.rsplit_once(" - ").filter(|(_, level)| game::check(level).is_err());
            (level.map_or(rest, |(game, _)| game), stakes)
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
    calendar::millis_in_named_zone(time.rsplit('[').next()?)
}

/// What stands before the last bracket that holds blinds, and what is in it.
fn split_stakes(described: &str) -> Option<(&str, &str)> {
    described.rmatch_indices('(').find_map(|(at, _)| {
        let inside = described[at + 1..].split(['(', ')']).next()?;
        inside.contains('/').then_some((&described[..at], inside))
    })
}

pub(crate) fn read_table(line: &str, transcript: &mut Transcript) -> Result<(), Cause> {
    let (before, _) = line.rsplit_once(" is the button").ok_or(Cause::NoButton)?;
    let (table, button) = before.rsplit_once(['#', ' ']).ok_or(Cause::NoButton)?;
    transcript.button = button.parse().map_err(|_| Cause::NoButton)?;
    let quotes = ['\'', '‘', '’'];
    let name = table.split_once(quotes).and_then(|(_, rest)| rest.rsplit_once(quotes));
    transcript.origin.table = name.map_or("", |(name, _)| name).into();
    Ok(())
}
