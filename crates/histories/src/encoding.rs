//! The one place where bytes become text.

use std::borrow::Cow;

use yore::code_pages::CP1252;

/// Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252. Nothing but the mark is removed.
///
/// ```
/// assert_eq!(histories::to_text(b"Zo\xC3\xAB"), "Zoë");
/// assert_eq!(histories::to_text(b"\xFF\xFEZ\0o\0\xEB\0"), "Zoë");
/// assert_eq!(histories::to_text(b"Zo\xEB"), "Zoë");
/// ```
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    // Line by line, because histories are often joined from files that were saved in different ways.
    let lines = |bytes: &[u8]| {
        let line = |line| str::from_utf8(line).map_or_else(|_| CP1252.decode(line), Cow::from);
        bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(line).collect::<String>()
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xEF, 0xBB, 0xBF, rest @ ..] => lines(rest).into(),
        _ => str::from_utf8(bytes).map_or_else(|_| lines(bytes).into(), Cow::from),
    }
}
