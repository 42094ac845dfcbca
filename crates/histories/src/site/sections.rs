//! Cuts site text at each header. Blank lines mean nothing: exports have none, or one after every line.

use memchr::memmem;

use super::{POKERSTARS, SUMMARY, starts_with_header};
use crate::section::{Kind, Section};
use crate::text::{self, LineCounter};
use crate::{MAX_FILE_HANDS, foreign};

/// In bytes, with room to spare.
const LONGEST_NAME: usize = 100;

pub(crate) fn split(text: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let mut counter = LineCounter::new(text);
    let mut start_section = |from: usize, kind| {
        if sections.len() > MAX_FILE_HANDS {
            return;
        }
        if let Some(last) = sections.last_mut() {
            last.span.end = from;
        }
        sections.push(Section { span: from..text.len(), first_line: counter.line_at(from), kind });
    };
    let mut mentions = memmem::find_iter(text.as_bytes(), "Poker").peekable();
    // A skin's header need not mention poker.
    let mut numbers = memmem::find_iter(text.as_bytes(), " Hand #").peekable();
    let mut summaries = memmem::find_iter(text.as_bytes(), SUMMARY).peekable();
    let mut from = 0;
    let mut is_between_hands = true;
    while let Some((at, line)) = text::lines(&text[from..]).next() {
        let start = text.len() - text[from + at..].trim_ascii_start().len();
        from = start + line.len();
        let mut mentions_poker = false;
        let mut has_header = starts_with_header(line);
        if has_header {
            start_section(start, Kind::Site);
        }
        let first_mark = line.find('#').filter(|_| has_header).unwrap_or(0);
        while let Some(mention) = mentions.next_if(|&mention| mention < from) {
            mentions_poker = true;
            if mention - start > first_mark && is_header_at(line, mention - start) {
                start_section(mention, Kind::Site);
                has_header = true;
            }
        }
        if !has_header && let Some(kind) = other_start(line, mentions_poker, is_between_hands) {
            start_section(start, kind);
            has_header = true;
        }
        is_between_hands = line == SUMMARY || (is_between_hands && !has_header);
        if !is_between_hands {
            // Within a hand, only a line with one of these three can end it.
            while summaries.next_if(|&summary| summary < from).is_some() {}
            while numbers.next_if(|&number| number < from).is_some() {}
            let marks = mentions.peek().into_iter().chain(summaries.peek()).chain(numbers.peek());
            let Some(&next) = marks.min() else {
                break;
            };
            from += memchr::memrchr(b'\n', &text.as_bytes()[from..next]).unwrap_or(0);
        }
    }
    sections
}

/// A header can follow a line that was cut off, but one that a player typed in the chat is not one.
fn is_header_at(line: &str, offset: usize) -> bool {
    let (before, rest) = line.split_at(offset);
    if !starts_with_header(rest) {
        return false;
    }
    // Only the start of a long line is looked at, or many headers in one would take quadratic time.
    let start = &before[..before.floor_char_boundary(LONGEST_NAME)];
    let is_chat = start.contains(" said, \"") && rest.ends_with('"');
    // As in "CoinPoker Hand #".
    let is_longer_name = rest.starts_with("Poker Hand")
        && !start.is_empty()
        && start.bytes().all(|letter| letter.is_ascii_alphabetic());
    !is_chat && !is_longer_name
}

fn other_start(line: &str, mentions_poker: bool, is_between_hands: bool) -> Option<Kind> {
    if line.starts_with("Seat ") {
        return None;
    }
    let is_translated = mentions_poker && line.contains(POKERSTARS) && !line.contains(" said, \"");
    let translated = || is_translated.then(|| foreign::translated_header(line)).flatten();
    let other_site = || foreign::site_header(line).filter(|_| is_between_hands);
    let is_stray =
        || ["Table '", "*** HOLE CARDS", SUMMARY].iter().any(|mark| line.starts_with(mark));
    match translated().or_else(other_site) {
        Some(what) => Some(Kind::Foreign(what)),
        None => (is_between_hands && is_stray()).then_some(Kind::Headless),
    }
}
