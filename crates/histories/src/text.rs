//! A history's text: tidied to have `\n` line ends and no stray characters, then cut into lines.

use std::borrow::Cow;

use memchr::memchr3;

use crate::to_text;

/// The bytes come back if they are not text. A large file is changed in place, to spare a second copy.
pub fn decode(bytes: Vec<u8>) -> Result<String, Vec<u8>> {
    if is_binary(&bytes) {
        return Err(bytes);
    }
    let converted = match to_text(&bytes) {
        Cow::Owned(text) => Some(text.into_bytes()),
        Cow::Borrowed(_) => None,
    };
    let mut bytes = converted.unwrap_or(bytes);
    bytes.truncate(without_padding(&bytes).len());
    replace_all(&mut bytes, [b'\r', 0xEF, 0xC2], &REPLACED);
    replace_all(&mut bytes, [0xE2, 0, 0], &[(ZERO_WIDTH_SPACE, ""), ("\0", "")]);
    String::from_utf8(bytes).map_err(|error| error.into_bytes())
}

/// `\r\r\n` is what `\r\n` becomes when it is converted a second time. Joined files keep their byte order
/// marks, and pasted text brings no-break spaces.
const REPLACED: [(&str, &str); 5] =
    [("\r\n", "\n"), ("\r\r\n", "\n"), ("\r", "\n"), ("\u{FEFF}", ""), ("\u{A0}", " ")];
/// Characters. Binary formats have a zero this soon.
const BINARY_WITHIN: usize = 64;
const ZERO_WIDTH_SPACE: &str = "\u{200B}";

/// Reads only the start, so that a large binary file is never converted.
fn is_binary(bytes: &[u8]) -> bool {
    let bytes = without_padding(bytes);
    let start = bytes.get(..2 * BINARY_WITHIN).unwrap_or(bytes);
    // partypoker writes a zero on a line of its own.
    to_text(start)
        .replace("\n\0\r", "")
        .replace("\n\0\n", "")
        .chars()
        .take(BINARY_WITHIN)
        .any(|character| character == '\0')
}

/// Old editors end a file with Ctrl-Z, and a crash can leave a run of zeros at its end or within.
fn without_padding(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|byte| !b"\0\x1A".contains(byte)).map_or(0, |at| at + 1)]
}

/// Each text to replace starts with one of `firsts`, and is no shorter than its replacement.
fn replace_all(bytes: &mut Vec<u8>, [a, b, c]: [u8; 3], replaced: &[(&str, &str)]) {
    let (mut kept, mut unmoved, mut searched) = (0, 0, 0);
    while let Some(at) = memchr3(a, b, c, &bytes[searched..]).map(|offset| searched + offset) {
        searched = at + 1;
        if let Some((from, to)) =
            replaced.iter().find(|(from, _)| bytes[at..].starts_with(from.as_bytes()))
        {
            bytes.copy_within(unmoved..at, kept);
            kept += at - unmoved;
            bytes[kept..kept + to.len()].copy_from_slice(to.as_bytes());
            (kept, unmoved, searched) = (kept + to.len(), at + from.len(), at + from.len());
        }
    }
    bytes.drain(kept..unmoved);
}

/// Each line that has something on it, trimmed, with the offset at which it starts.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut start, mut ends) = (0, memchr::memchr_iter(b'\n', text.as_bytes()));
    std::iter::from_fn(move || {
        while start < text.len() {
            let end = ends.next().unwrap_or(text.len());
            let at = std::mem::replace(&mut start, end + 1);
            let line = text[at..end].trim_ascii();
            if !line.is_empty() {
                return Some((at, line));
            }
        }
        None
    })
}

/// A word processor or a forum lengthens the dashes in a pasted header.
pub(crate) fn with_plain_dashes(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        line.into()
    } else {
        line.replace(['‐', '‑', '‒', '–', '—', '−'], "-").into()
    }
}

/// `str::split_once` for an ASCII mark. On lines this short it takes a fraction of the time.
pub(crate) fn cut(text: &str, mark: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == mark)?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

/// Gives the line numbers of offsets that only grow.
pub(crate) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        self.line += memchr::memchr_iter(b'\n', &self.text[self.offset..offset]).count();
        self.offset = offset;
        self.line
    }
}
