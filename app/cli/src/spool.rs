//! Hands set aside in a temporary file, because a few hundred thousand would fill the memory.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};

use holdem::HandRecord;

struct Place {
    played_at: Option<u64>,
    offset: u64,
    length: usize,
}

pub struct Spool {
    file: BufWriter<File>,
    places: Vec<Place>,
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        Ok(Self { file: BufWriter::new(tempfile::tempfile()?), places: Vec::new() })
    }

    pub fn push(&mut self, record: &HandRecord) -> io::Result<()> {
        let json = serde_json::to_vec(record)?;
        let offset = self.places.last().map_or(0, |last| last.offset + last.length as u64);
        self.places.push(Place { played_at: record.context.played_at, offset, length: json.len() });
        self.file.write_all(&json)
    }

    /// In order of play if all are dated, since GGPoker lists the newest first, and otherwise as they came.
    pub fn into_hands(
        mut self,
    ) -> io::Result<impl ExactSizeIterator<Item = io::Result<HandRecord>>> {
        if self.places.iter().all(|place| place.played_at.is_some()) {
            self.places.sort_by_key(|place| place.played_at);
        }
        let mut file = self.file.into_inner()?;
        Ok(self.places.into_iter().map(move |place| {
            let mut json = vec![0; place.length];
            file.seek(SeekFrom::Start(place.offset))?;
            file.read_exact(&mut json)?;
            Ok(serde_json::from_slice(&json)?)
        }))
    }
}
