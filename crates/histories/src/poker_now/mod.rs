//! Poker Now's log: a CSV of `entry,at,order`, the newest first. It gives its owner's cards without saying whose they are.

mod hand;
mod owner;

use std::sync::Arc;

use csv::{Reader, ReaderBuilder, StringRecord};
pub(crate) use hand::read;

use crate::MAX_FILE_HANDS;
use crate::section::{Kind, Section};
use crate::text::LineCounter;
use owner::Clues;

pub const POKER_NOW: &str = "Poker Now";

const START: &str = "-- starting hand #";
const END: &str = "-- ending hand #";

/// What is known of a whole log.
pub(crate) struct Log {
    delimiter: u8,
    is_newest_first: bool,
    /// Names or ids that its owner goes by, the surest first.
    owner: Vec<String>,
}

/// Its header, or a hand's mark in a part that was pasted without it.
pub(crate) fn is_row(line: &str) -> bool {
    let line = line.trim_start_matches('"');
    line.starts_with(START)
        || line.starts_with(END)
        || line.replace(['"', ',', ';', '\t'], "") == "entryatorder"
}

fn rows(text: &str, delimiter: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

fn entry(row: &StringRecord) -> &str {
    row.get(0).unwrap_or_default().trim()
}

/// The oldest first. Cards are shown after a hand's last line, so each runs on to the start of the next.
pub(crate) fn split(text: &str) -> Vec<Section> {
    // A spreadsheet saves with its own language's delimiter, which the time then follows.
    let dated = text.lines().find_map(|line| {
        line.as_bytes()
            .windows(6)
            .find(|six| matches!(six, [b',' | b';' | b'\t', b'2', b'0', _, _, b'-']))
    });
    let delimiter = dated.map_or(b',', |six| six[0]);
    let (mut reader, mut row) = (rows(text, delimiter), StringRecord::new());
    // Where each hand's first row starts and ends, and whether each end mark came before the start of its own hand.
    let (mut marks, mut ended, mut ends_first) = (Vec::new(), String::new(), 0_isize);
    let mut start = 0;
    while reader.read_record(&mut row).is_ok_and(|has_row| has_row) && marks.len() <= MAX_FILE_HANDS
    {
        let end = reader.position().byte() as usize;
        if let Some(rest) = entry(&row).strip_prefix(END) {
            ended = number(rest).into();
        } else if let Some(rest) = entry(&row).strip_prefix(START) {
            ends_first += if number(rest) == ended { 1 } else { -1 };
            marks.push(start..end);
        }
        start = end;
    }
    let is_newest_first = ends_first >= 0 && !ended.is_empty();
    let span = |place: usize| match is_newest_first {
        true => place.checked_sub(1).map_or(0, |newer| marks[newer].end)..marks[place].end,
        false => marks[place].start..marks.get(place + 1).map_or(text.len(), |next| next.start),
    };
    let (mut log, mut clues) =
        (Log { delimiter, is_newest_first, owner: Vec::new() }, Clues::default());
    for place in 0..marks.len() {
        clues.add(hand::entries(&log, &text[span(place)]).iter().map(|(_, row)| entry(row)));
    }
    log.owner = clues.owner();
    let (log, mut counter) = (Arc::new(log), LineCounter::new(text));
    let section = |place| Section {
        first_line: counter.line_at(span(place).start),
        span: span(place),
        kind: Kind::PokerNow(log.clone()),
    };
    let mut sections: Vec<Section> = (0..marks.len()).map(section).collect();
    if is_newest_first {
        sections.reverse();
    }
    sections
}

fn number(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}

/// `"Ann @ x7" folds`: the name, and what follows it.
fn speaker(entry: &str) -> Option<(&str, &str)> {
    let rest = entry.strip_prefix('"')?;
    let id = rest.find(" @ ")?;
    let end = id + rest[id..].find('"')?;
    Some((&rest[..end], rest[end + 1..].trim_start()))
}

/// `#1 "Ann @ x7" (990) | #4 …`: each seat's number, name and stack.
fn stacks(entry: &str) -> Option<impl Iterator<Item = Option<(&str, &str, &str)>>> {
    let seats = entry.strip_prefix("Player stacks: #")?.split(" | #");
    Some(seats.map(|seat| {
        let (number, rest) = seat.split_once(' ')?;
        let (name, stack) = speaker(rest)?;
        Some((number, name, stack.trim_matches(['(', ')'])))
    }))
}
