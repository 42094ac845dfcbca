//! Reads snapshots and episodes, saying what is wrong with a file that is neither.

use protocol::{Refusal, payload};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::check_format;
use crate::{Analysis, Code, Episode, Snapshot};

/// Several times the longest episode.
pub const MAX_FILE_BYTES: usize = 32 * 1024 * 1024;

/// The format comes first, since a newer one may not have today's fields.
fn read<T: DeserializeOwned>(value: &Value, what: &str) -> Result<T, Refusal> {
    if value.get("game").is_some_and(|game| game != "holdem") {
        return Err(
            Code::InvalidPayload.because(format!("This {what} is of another game than hold'em."))
        );
    }
    check_format(
        value["format"].as_u64().map_or(0, |format| format.try_into().unwrap_or(u32::MAX)),
        what,
    )?;
    payload(value)
}

impl Snapshot {
    pub fn from_json(value: &Value) -> Result<Self, Refusal> {
        read(value, "snapshot")
    }
}

impl Episode {
    pub fn from_json(value: &Value) -> Result<Self, Refusal> {
        read(value, "episode")
    }
}

impl Analysis {
    /// Loads whatever a person opens or pastes: a snapshot, an episode, a share link or a hand history.
    pub fn open(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Code::OverLimit.because(format!(
                "A file to analyse may have up to {} MB.",
                MAX_FILE_BYTES >> 20
            )));
        }
        let text = histories::to_text(bytes);
        let text = text.trim_start_matches('\u{FEFF}').trim();
        if text.starts_with('{') && !text.contains("\"ohh\"") {
            let value: Value = protocol::parse_json(text).map_err(|error| {
                Code::InvalidPayload.because(format!("This file is cut off or damaged: {error}."))
            })?;
            // A reply from the bridge, saved whole, is as good as its result.
            let value = value.get("result").unwrap_or(&value);
            return if value.get("hands").is_some() {
                self.load_episode(&Episode::from_json(value)?)
            } else {
                self.load(&[Snapshot::from_json(value)?])
            };
        }
        if text.contains(&format!("{}#", crate::REPLAYER_PATH)) {
            return self.load(&[Snapshot::from_code(text)?]);
        }
        self.load_history(bytes)
    }
}
