//! Imported hands, packed to follow the account as one of its documents. This shape is stored: add to it, and change nothing.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

/// How many imported hands an account keeps.
pub const ACCOUNT_QUOTA: usize = 20_000;
/// About 40 KB, a tenth of what a document may be.
pub const HANDS_PER_BUNDLE: usize = 200;
const BUNDLE_FORMAT: u32 = 1;
const MOST_UNPACKED_BYTES: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle {
    pub format: u32,
    pub hands: usize,
    /// Base64 of the gzip of a line of JSON for each hand's record.
    records: String,
}

impl Bundle {
    pub(crate) fn of(lines: &[u8]) -> std::io::Result<Self> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(lines)?;
        Ok(Self {
            format: BUNDLE_FORMAT,
            hands: crate::worker::lines(lines).count(),
            records: STANDARD.encode(packer.finish()?),
        })
    }

    /// Absent if it is damaged, or a later release's.
    pub(crate) fn lines(&self) -> Option<Vec<u8>> {
        let packed =
            STANDARD.decode(&self.records).ok().filter(|_| self.format <= BUNDLE_FORMAT)?;
        let mut lines = Vec::new();
        GzDecoder::new(&packed[..]).take(MOST_UNPACKED_BYTES).read_to_end(&mut lines).ok()?;
        Some(lines)
    }
}
