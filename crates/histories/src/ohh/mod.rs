//! Open Hand History: one JSON object a hand, each under the key `ohh`.

mod reader;
mod shape;

use memchr::memmem;

pub(crate) use reader::read;

use crate::MAX_FILE_HANDS;
use crate::section::{Kind, Section};
use crate::text::LineCounter;

const KEY: &str = "\"ohh\"";

/// The offsets just after each `"ohh":`.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    memmem::find_iter(text.as_bytes(), KEY).filter_map(|at| {
        let value = text[at + KEY.len()..].trim_start().strip_prefix(':')?;
        Some(text.len() - value.len())
    })
}

pub(crate) fn has_hand(line: &str) -> bool {
    starts(line).next().is_some()
}

/// It makes no difference whether the hands stand in an array, on lines or between blank lines.
pub(crate) fn split(text: &str) -> Vec<Section> {
    let mut counter = LineCounter::new(text);
    let starts: Vec<usize> = starts(text).take(MAX_FILE_HANDS + 1).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let section = |(&start, end)| Section {
        span: start..end,
        first_line: counter.line_at(start),
        kind: Kind::Ohh,
    };
    starts.iter().zip(ends).map(section).collect()
}
