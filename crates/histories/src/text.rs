//! Turns a file's bytes into text with `\n` line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Absent if the bytes are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    // `decode` follows a byte order mark, if there is one, over the guess.
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    // Old editors end a file with Ctrl-Z, and a crash can leave it padded with zeros.
    let text = text.trim_end_matches(['\0', '\u{1A}']);
    if text.contains('\0') {
        return None;
    }
    // Joined files keep their byte order marks, and pasted text brings no-break spaces.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Some(text.replace(['\u{FEFF}', '\u{200B}'], "").replace('\u{A0}', " "))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
