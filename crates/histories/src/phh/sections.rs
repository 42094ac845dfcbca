//! Cuts a file into hands before any TOML is parsed, so that one broken hand spoils no other.

use std::collections::BTreeSet;

use crate::MAX_FILE_HANDS;
use crate::section::{Kind, Section};

/// In the order of their numbers, or of the file if keys repeat or are not numbers.
pub(crate) fn split(text: &str) -> Vec<Section> {
    let section = |key: Option<&str>, span, first_line| Section {
        span,
        first_line,
        kind: Kind::Phh { key: key.map(Into::into) },
    };
    let mut sections = Vec::new();
    let (mut key, mut start, mut first_line) = (None, 0, 1);
    let mut offset = 0;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if let Some(next) = hand_header(line) {
            sections.push(section(key, start..offset, first_line));
            (key, start, first_line) = (Some(next), offset, index + 1);
        }
        if sections.len() > MAX_FILE_HANDS {
            return sections;
        }
        offset += line.len();
    }
    sections.push(section(key, start..text.len(), first_line));
    if !text[sections[0].span.clone()].lines().any(super::names_a_field) {
        sections.remove(0);
    }
    let number = |section: &Section| match &section.kind {
        Kind::Phh { key } => key.as_ref()?.parse::<u64>().ok(),
        _ => None,
    };
    if sections.iter().filter_map(number).collect::<BTreeSet<_>>().len() == sections.len() {
        sections.sort_by_key(number);
    }
    sections
}

/// `[12]` or `["a name"]`. Tables such as `[12._notes]` and `[_notes]` are user fields of a hand.
fn hand_header(line: &str) -> Option<&str> {
    let (inside, after) = line.trim().strip_prefix('[')?.split_once(']')?;
    let inside = inside.trim();
    let quoted = ['"', '\''].into_iter().find_map(|quote| {
        inside.strip_prefix(quote)?.strip_suffix(quote).filter(|key| !key.contains(quote))
    });
    let is_bare =
        !inside.is_empty() && inside.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    let key = quoted.or(is_bare.then_some(inside))?;
    let ends_line = after.is_empty() || after.trim_start().starts_with('#');
    (ends_line && !key.starts_with('_')).then_some(key)
}
