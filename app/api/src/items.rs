//! What a device and the server exchange. These shapes are stored too: add to them, and change nothing.

use coach::progress::Event;
use holdem::HandRecord;
use serde::{Deserialize, Serialize};

pub const DOCUMENT_FORMAT: u32 = 1;
pub const EXPORT_FORMAT: u32 = 1;
pub const MOST_ITEMS: usize = 50;
pub const MOST_ITEM_BYTES: usize = 400_000;
pub const MOST_BODY_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// It counts once, however often it is sent.
    Logged {
        event: Event,
        /// Present if the event is a hand.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        record: Option<Box<HandRecord>>,
    },
    Document(Document),
}

/// Something that the player saves and may change: one setting, one deck, one episode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub format: u32,
    pub kind: String,
    pub id: String,
    /// Milliseconds since 1970, UTC.
    pub changed_at: u64,
    /// JSON text, or absent once deleted.
    pub body: Option<String>,
}

impl Document {
    /// The later change wins. The body settles a tie, so that every device agrees.
    pub fn supersedes(&self, other: &Self) -> bool {
        (self.changed_at, &self.body) > (other.changed_at, &other.body)
    }
}

/// What became of one uploaded item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Receipt {
    /// Stored for good, now or earlier.
    Accepted,
    /// It never will be, for this reason.
    Refused(String),
    /// Send it again another time: it is in a later release's format than this server reads, or the items
    /// before it took all the time that one request has.
    Later,
}

/// The file that "Export everything" gives. It has more fields, which are for reading by people.
#[derive(Clone, Debug, Deserialize)]
pub struct Export {
    pub format: u32,
    pub items: Vec<Item>,
}
