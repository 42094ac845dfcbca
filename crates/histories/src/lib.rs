//! Hand history files to and from hand records.
//!
//! [`Upload`] turns bytes, zipped or not, into [`HistoryFile`]s. A file is cut into hands before any is
//! parsed, so that one broken hand spoils no other and a caller can stop between any two.
//!
//! ```
//! let phh = br#"
//!     variant = "NT"
//!     antes = [0, 0, 0]
//!     blinds_or_straddles = [5, 10, 0]
//!     min_bet = 10
//!     starting_stacks = [1000, 1000, 1000]
//!     players = ["Ann", "Bo", "Cy"]
//!     actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 AhKd", "p3 cbr 30", "p1 f", "p2 f"]
//! "#;
//! let file = histories::HistoryFile::open(phh)?;
//! let replayed = file.hand(0).ok_or("no hand")?.result?;
//! assert!(replayed.nets().eq([("Ann", -5), ("Bo", -10), ("Cy", 15)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod amount;
mod calendar;
mod encoding;
mod error;
mod foreign;
mod ipoker;
mod ohh;
pub mod phh;
mod poker_now;
mod rooms;
mod section;
mod site;
mod text;
mod transcript;
mod upload;

use holdem::record::Origin;
use holdem::rules::Outcome;
use holdem::{Hand, Seat};

pub use calendar::date;
pub use encoding::to_text;
pub use error::{Cause, FORMATS, FileError, HandError, Unsupported};
pub use poker_now::POKER_NOW;
pub use rooms::ANONYMOUS_SITES;
use section::{Kind, Section};
pub use site::{CLUBGG, GGPOKER, POKERSTARS};
pub use text::decode as decode_text;
pub use upload::{MAX_UNZIPPED_BYTES, MAX_ZIPPED_FILES, Upload};

/// Room for about 180,000 hands of PokerStars text, or 400,000 of PHH.
pub const MAX_FILE_BYTES: u64 = 256 * 1024 * 1024;
/// More than fit in a file. It is reached only by one that is nothing but the starts of hands.
const MAX_FILE_HANDS: usize = 2_000_000;
const MAX_HAND_BYTES: usize = 1024 * 1024;

fn check_size(bytes: &[u8]) -> Result<(), FileError> {
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(FileError::TooLarge) } else { Ok(()) }
}

/// "pokerstars-2041"
fn id_at(origin: &Origin) -> String {
    let mut id = String::with_capacity(origin.site.len() + 1 + origin.number.len());
    id.extend(
        origin
            .site
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .map(|letter| letter.to_ascii_lowercase()),
    );
    id.extend(["-", &origin.number]);
    id
}

/// A hand that was read and replayed to its end.
#[derive(Clone, Debug)]
pub struct Replayed {
    pub hand: Hand,
    /// What each player put in is computed by the engine, and so is who may be paid.
    pub outcome: Outcome,
    /// Whether the file states finishing stacks that are a chip or more from the computed ones.
    pub contradicts_file: bool,
    /// Everyone at the table in the file's order, or empty if that is just the hand's seats.
    listed: Vec<Listed>,
}

#[derive(Clone, Debug)]
enum Listed {
    DealtIn(Seat),
    SittingOut(String),
}

impl Replayed {
    /// Each player's name and net in chips, in the file's order. Those sitting out are included.
    pub fn nets(&self) -> impl Iterator<Item = (&str, i64)> {
        let table = self.hand.table();
        let of_seat = |seat: Seat| (table.name(seat), self.outcome.nets[seat.index()]);
        let listed = self.listed.iter().map(move |listed| match listed {
            Listed::DealtIn(seat) => of_seat(*seat),
            Listed::SittingOut(name) => (name.as_str(), 0),
        });
        listed.chain(table.seats().filter(|_| self.listed.is_empty()).map(of_seat))
    }
}

/// One hand of a file. A broken hand does not stop the others from being read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Absent when the file gives the hand no name.
    pub id: Option<String>,
    pub result: Result<Replayed, HandError>,
}

/// The decoded text of a history file.
pub struct HistoryFile {
    text: String,
    sections: Vec<Section>,
}

impl HistoryFile {
    /// Takes what [`to_text`] reads, with any kind of line end. The text decides the format.
    pub fn open(bytes: &[u8]) -> Result<Self, FileError> {
        check_size(bytes)?;
        Self::from_bytes(bytes.into())
    }

    /// As [`HistoryFile::open`], without a copy.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, FileError> {
        check_size(&bytes)?;
        let text = text::decode(bytes).map_err(|bytes| foreign::binary(&bytes))?;
        let sections = section::split(&text)?;
        Ok(Self { text, sections })
    }

    pub fn hand_count(&self) -> usize {
        self.sections.len()
    }

    /// Parses the hand at `index`, if there is one.
    pub fn hand(&self, index: usize) -> Option<Entry> {
        self.sections.get(index).map(|section| self.read(section))
    }

    /// Each hand is parsed as it is reached.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = Entry> + '_ {
        self.sections.iter().map(|section| self.read(section))
    }

    fn read(&self, section: &Section) -> Entry {
        let text = &self.text[section.span.clone()];
        let (id, result) = match &section.kind {
            // TOML and JSON are parsed whole, into many times their size.
            Kind::Phh { key } if text.len() > MAX_HAND_BYTES => {
                (key.clone(), Err(Cause::TooLong.at(0)))
            }
            Kind::Ohh | Kind::IPoker { .. } | Kind::Room(_) if text.len() > MAX_HAND_BYTES => {
                (None, Err(Cause::TooLong.at(0)))
            }
            Kind::Phh { key } => (key.clone(), phh::read(text, key.as_deref())),
            Kind::Ohh => ohh::read(text),
            Kind::Site => site::read(text),
            Kind::Room(room) => rooms::read(room, text),
            Kind::IPoker { head } => ipoker::read(&self.text[head.clone()], text),
            Kind::PokerNow(log) => poker_now::read(log, text),
            Kind::Headless => (None, Err(Cause::NoHeader.at(0))),
            Kind::Foreign(what) => (None, Err(Cause::Unsupported(*what).at(0))),
        };
        let result = result.map_err(|fault| {
            let before = &text.as_bytes()[..fault.offset.min(text.len())];
            let line = section.first_line + memchr::memchr_iter(b'\n', before).count();
            HandError { line, cause: fault.cause }
        });
        Entry { id, result }
    }
}
