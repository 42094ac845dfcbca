//! Hand history files to and from hand records.

pub mod amount;
mod error;
pub mod phh;
mod text;

use holdem::Hand;
use holdem::rules::Outcome;

pub use error::{Cause, FileError, HandError};

/// Room for about 400,000 hands.
pub const MAX_FILE_BYTES: u64 = 256 * 1024 * 1024;

/// A hand that was read and replayed to its end.
#[derive(Clone, Debug)]
pub struct Replayed {
    pub hand: Hand,
    /// Computed by the engine, never read from the file.
    pub outcome: Outcome,
    /// Whether the file states finishing stacks that are a chip or more from the computed ones.
    pub contradicts_file: bool,
}

/// One hand of a file. A broken hand does not stop the others from being read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Absent when the file is one hand with no name.
    pub id: Option<String>,
    pub result: Result<Replayed, HandError>,
}

/// The decoded text of a history file.
pub struct HistoryFile(String);

impl HistoryFile {
    /// Takes UTF-8, UTF-16 or Windows-1252, with any kind of line end.
    pub fn open(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let text = text::decode(bytes).ok_or(FileError::NotText)?;
        if text.trim().is_empty() {
            Err(FileError::Empty)
        } else if phh::is_phh(&text) {
            Ok(Self(text))
        } else {
            Err(FileError::NotPhh)
        }
    }

    /// Each hand is parsed as it is reached.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = Entry> + '_ {
        phh::read(&self.0)
    }
}
