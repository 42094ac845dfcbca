//! Sites with a text of their own. Each is one file, which says how a hand starts and fills in a [`Transcript`].

mod eight88;
mod ignition;
mod winamax;
mod wpn;
mod wpn_classic;

use memchr::memmem;

use crate::error::Fault;
use crate::section::{Kind, Section};
use crate::text::{self, LineCounter};
use crate::transcript::Transcript;
use crate::{Cause, MAX_FILE_HANDS, Replayed, foreign, site};

pub use ignition::BRANDS as ANONYMOUS_SITES;

static ROOMS: [&Room; 5] =
    [&eight88::ROOM, &ignition::ROOM, &winamax::ROOM, &wpn::ROOM, &wpn_classic::ROOM];

/// In bytes, on each side of a room's mark.
const HEADER_REACH: usize = 200;

/// A line that has something on it, trimmed, with its offset.
type Lines<'a> = Box<dyn Iterator<Item = (usize, &'a str)> + 'a>;

pub(crate) struct Room {
    /// Every hand's first line has it, and PokerStars text seldom does.
    mark: &'static str,
    /// Given what stands before a mark on its line and the rest from the mark on, where in the first a hand starts, if one does.
    start: fn(&str, &str) -> Option<usize>,
    /// It is given the first line apart, with its dashes plain. A line that it does not know can be passed over: if that
    /// mattered, the hand will not add up.
    parse: for<'a> fn(&str, Lines<'a>, &mut Transcript<'a>) -> Result<(), Fault>,
}

/// Where each room's hands start, in order. One may follow a line that was cut off, as in joined files.
fn starts(text: &str) -> Vec<(usize, &'static Room)> {
    let of_room = |room: &'static Room| {
        let start = move |at: usize| {
            let before = &text[text.ceil_char_boundary(at.saturating_sub(HEADER_REACH))..at];
            let before = before.rsplit('\n').next().unwrap_or_default();
            let after = text[at..text.floor_char_boundary(at + HEADER_REACH)].lines().next()?;
            let offset = (room.start)(before, &text::with_plain_dashes(after))?;
            (!before.contains(" said, \"")).then_some((at - before.len() + offset, room))
        };
        memmem::find_iter(text.as_bytes(), room.mark).filter_map(start).take(MAX_FILE_HANDS + 1)
    };
    let mut starts: Vec<_> = ROOMS.into_iter().flat_map(of_room).collect();
    starts.sort_by_key(|&(at, _)| at);
    starts.dedup_by_key(|&mut (at, _)| at);
    starts
}

pub(crate) fn has_header(line: &str) -> bool {
    ROOMS.iter().any(|room| line.contains(room.mark)) && !starts(line).is_empty()
}

/// Whatever lies outside these rooms' hands is cut as PokerStars text is.
pub(crate) fn split(text: &str) -> Vec<Section> {
    let (starts, mut counter) = (starts(text), LineCounter::new(text));
    let mut sections = site::split(&text[..starts.first().map_or(text.len(), |&(at, _)| at)]);
    for (place, &(start, room)) in starts.iter().enumerate() {
        let next = starts.get(place + 1).map_or(text.len(), |&(at, _)| at);
        let is_other = |(_, line): &(usize, &str)| {
            site::starts_with_header(line) || foreign::site_header(line).is_some()
        };
        let end = text::lines(&text[start..next])
            .skip(1)
            .find(is_other)
            .map_or(next, |(at, _)| start + at);
        sections.push(Section {
            span: start..end,
            first_line: counter.line_at(start),
            kind: Kind::Room(room),
        });
        if end < next && sections.len() <= MAX_FILE_HANDS {
            let lines_before = counter.line_at(end) - 1;
            sections.extend(site::split(&text[end..next]).into_iter().map(|other| Section {
                span: end + other.span.start..end + other.span.end,
                first_line: lines_before + other.first_line,
                ..other
            }));
        }
    }
    sections
}

/// The hand's number, and the hand.
pub(crate) fn read(room: &Room, text: &str) -> (Option<String>, Result<Replayed, Fault>) {
    let (mut hand, mut lines) = (Transcript::with_room(), text::lines(text));
    let header = text::with_plain_dashes(lines.next().map_or("", |(_, line)| line));
    let result = (room.parse)(&header, Box::new(lines), &mut hand).and_then(|()| {
        if hand.players.iter().all(|player| player.paid == 0) {
            return Err(Cause::CutOff.at(text.trim_end().len()));
        }
        hand.replay().or_else(|fault| {
            // A table with a cap may not state it. If play stopped short, it was reached.
            hand.cap = Some(hand.most_put_in());
            let is_capped = hand.origin.table.to_ascii_lowercase().contains("cap");
            is_capped.then(|| hand.replay().ok()).flatten().ok_or(fault)
        })
    });
    (Some(hand.origin.number).filter(|number| !number.is_empty()), result)
}

/// Reads each line, and puts any fault at it.
fn each_line<'a>(
    lines: Lines<'a>,
    mut read: impl FnMut(usize, &'a str) -> Result<(), Cause>,
) -> Result<(), Fault> {
    for (at, line) in lines {
        match read(at, line) {
            Ok(()) | Err(Cause::UnknownLine(_)) => {}
            Err(cause) => return Err(cause.at(at)),
        }
    }
    Ok(())
}

/// What lies between the first `open` and the next `close`, or the end.
fn between<'a>(text: &'a str, open: &str, close: char) -> Option<&'a str> {
    text.split_once(open)?.1.split(close).next()
}

/// `Ann (Lee) ($2.50) is sitting out`: names hold brackets too, so the stack is in the last.
fn name_and_stack(seat: &str) -> Option<(&str, &str)> {
    let (name, rest) = seat.rsplit_once('(')?;
    Some((name.trim_end(), rest.split(')').next()?))
}
