//! Turns a file's bytes into text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr, memmem};

/// Joined files keep their byte order marks, and pasted text brings no-break spaces.
const INVISIBLE: [(&str, &str); 3] = [("\u{FEFF}", ""), ("\u{200B}", ""), ("\u{A0}", " ")];

/// Absent if the bytes are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, _, 0, ..] => UTF_16LE.decode(bytes).0,
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, ..] => UTF_16BE.decode(bytes).0,
        _ => eight_bit(bytes),
    };
    // Old editors end a file with Ctrl-Z, and a crash can leave it padded with zeros.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    if memchr(0, text.as_bytes()).is_some() {
        return None;
    }
    let mut text = with_line_feeds(text);
    for (from, to) in INVISIBLE {
        if memmem::find(text.as_bytes(), from.as_bytes()).is_some() {
            text = text.replace(from, to);
        }
    }
    Some(text)
}

/// Whatever is not UTF-8 is Windows-1252. Files that were joined can have both.
fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let line = |line| match str::from_utf8(line) {
        Ok(line) => Cow::Borrowed(line),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(line).collect::<String>().into()
}

/// `\r\r\n` is one line end: it is what `\r\n` becomes when converted a second time.
fn with_line_feeds(mut rest: &str) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some(at) = memchr(b'\r', rest.as_bytes()) {
        text.push_str(&rest[..at]);
        text.push('\n');
        rest = &rest[at + 1..];
        rest = rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n")).unwrap_or(rest);
    }
    text + rest
}

/// Each line that has something on it, trimmed, with the offset at which it starts.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).filter_map(move |end| {
        let at = std::mem::replace(&mut start, end + 1);
        let line = text[at..end].trim_ascii();
        (!line.is_empty()).then_some((at, line))
    })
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
