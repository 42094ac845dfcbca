//! Decides a file's format from its text, and cuts it into hands.

use std::ops::Range;
use std::sync::Arc;

use crate::poker_now::{self, Log};
use crate::rooms::{self, Room};
use crate::{FileError, MAX_FILE_HANDS, Unsupported, foreign, ipoker, ohh, phh, site};

/// One hand's part of a file.
pub(crate) struct Section {
    pub span: Range<usize>,
    /// Counted from 1.
    pub first_line: usize,
    pub kind: Kind,
}

pub(crate) enum Kind {
    /// `key` names the hand's table, and is absent in a `.phh`.
    Phh {
        key: Option<String>,
    },
    Ohh,
    /// PokerStars text, or its like.
    Site,
    Room(&'static Room),
    /// `head` is the start of the hand's session.
    IPoker {
        head: Range<usize>,
    },
    PokerNow(Arc<Log>),
    /// The rest of a site's hand whose first line is lost.
    Headless,
    Foreign(Unsupported),
}

/// Each format stops cutting just past the limit on hands.
pub(crate) fn split(text: &str) -> Result<Vec<Section>, FileError> {
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    // The first telling line decides, since a comment or a name further on could say anything.
    let by_line = |line: &str| match line.trim_start() {
        line if phh::names_a_field(line) => Some(phh::split(text)),
        line if site::starts_with_header(line) || rooms::has_header(line) => {
            Some(rooms::split(text))
        }
        line if poker_now::is_row(line.trim_end()) => Some(poker_now::split(text)),
        line if ipoker::starts_session(line) => Some(ipoker::split(text)),
        line if !line.starts_with('#') && ohh::has_hand(line) => Some(ohh::split(text)),
        _ => None,
    };
    let sections = text.lines().find_map(by_line).unwrap_or_else(|| site::split(text));
    if sections.len() > MAX_FILE_HANDS {
        return Err(FileError::TooLarge);
    }
    if sections.iter().any(|section| !matches!(section.kind, Kind::Foreign(_) | Kind::Headless)) {
        return Ok(sections);
    }
    let named = sections.iter().find_map(|section| match section.kind {
        Kind::Foreign(what) => Some(what),
        _ => None,
    });
    Err(match named.or_else(|| foreign::file(text)) {
        Some(what) => FileError::Unsupported(what),
        None if sections.is_empty() => FileError::Unrecognised,
        None => FileError::NoHeaders,
    })
}
