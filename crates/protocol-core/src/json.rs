//! Reads JSON of any shape, which once parsed can take a hundred times the memory of its text.

use serde::de::{DeserializeOwned, Error};

/// Each takes about 650 bytes.
const MOST_OBJECTS: usize = 200_000;
const MOST_VALUES: usize = 2_000_000;

/// Refuses, before building any of it, what has several times the parts of the longest episode.
pub fn parse_json<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let (mut objects, mut values, mut is_quoted, mut bytes) = (0, 0, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b'{' | b'[' if !is_quoted => objects += 1,
            b',' if !is_quoted => values += 1,
            _ => {}
        }
    }
    if objects > MOST_OBJECTS || values > MOST_VALUES {
        return Err(Error::custom(format_args!(
            "it is over the limit of {MOST_OBJECTS} objects and lists, or {MOST_VALUES} values"
        )));
    }
    serde_json::from_str(text)
}
