//! The histories in what a person hands over: one file, or a zip of many.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::{FileError, HistoryFile, MAX_FILE_BYTES};

/// For one upload, zips inside it included.
pub const MAX_UNZIPPED_BYTES: u64 = 2 * 1024 * 1024 * 1024;
pub const MAX_ZIPPED_FILES: usize = 200_000;
/// A site's exports are zips, and people zip a folder of them.
const MAX_DEPTH: usize = 2;

/// Gives each file with its name, unzipping one at a time.
pub struct Upload {
    unopened: Option<(String, Vec<u8>)>,
    /// The innermost last.
    zips: Vec<Zip>,
    bytes_left: u64,
    files_left: usize,
}

struct Zip {
    name: String,
    archive: ZipArchive<Cursor<Vec<u8>>>,
    next: usize,
    /// The true names of files that were given others so as to be told apart.
    renamed: BTreeMap<Vec<u8>, Vec<u8>>,
}

impl Upload {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            unopened: Some((name.into(), bytes)),
            zips: Vec::new(),
            bytes_left: MAX_UNZIPPED_BYTES,
            files_left: MAX_ZIPPED_FILES,
        }
    }

    /// How much of the upload lies before the file last given, and how much is that file, each from 0 to 1.
    pub fn place(&self) -> (f32, f32) {
        self.zips.iter().fold((0.0, 1.0), |(before, whole), zip| {
            let each = whole / zip.archive.len().max(1) as f32;
            (before + each * zip.next.saturating_sub(1) as f32, each)
        })
    }

    /// Goes by the sizes that the zip declares, so that nothing is unzipped to refuse it.
    fn enter(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), FileError> {
        crate::check_size(&bytes)?;
        if self.zips.len() == MAX_DEPTH {
            return Err(FileError::ZippedTooDeep);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(zip_error)?;
        let directory = archive.central_directory_start() as usize;
        let mut bytes = archive.into_inner().into_inner();
        let renamed = tell_apart(bytes.get_mut(directory..).unwrap_or_default());
        archive = ZipArchive::new(Cursor::new(bytes)).map_err(zip_error)?;
        if archive.len() > self.files_left {
            return Err(FileError::ZipTooLarge);
        }
        let (mut size, mut has_files) = (0u64, false);
        for index in 0..archive.len() {
            let Ok(file) = archive.by_index_raw(index) else { continue };
            size = size.saturating_add(file.size());
            has_files |= !is_clutter(&name_of(file.name_raw()));
        }
        if !has_files {
            return Err(FileError::Empty);
        }
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or(FileError::ZipTooLarge)?;
        self.files_left -= archive.len();
        self.zips.push(Zip { name: name.into(), archive, next: 0, renamed });
        Ok(())
    }

    fn next_bytes(&mut self) -> Option<(String, Result<Vec<u8>, FileError>)> {
        if let Some((name, bytes)) = self.unopened.take() {
            return Some((name, Ok(bytes)));
        }
        loop {
            let zip = self.zips.last_mut()?;
            let index = zip.next;
            if index == zip.archive.len() {
                self.zips.pop();
                continue;
            }
            zip.next += 1;
            let name = match zip.archive.by_index_raw(index) {
                Ok(file) => {
                    name_of(zip.renamed.get(file.name_raw()).map_or(file.name_raw(), Vec::as_slice))
                }
                Err(_) => format!("file {}", index + 1),
            };
            if !is_clutter(&name) {
                return Some((format!("{}/{name}", zip.name), zip.unzip(index)));
            }
        }
    }
}

impl Iterator for Upload {
    type Item = (String, Result<HistoryFile, FileError>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (name, bytes) = self.next_bytes()?;
            let file = match bytes {
                Ok(bytes) if is_zip(&bytes) => match self.enter(&name, bytes) {
                    Ok(()) => continue,
                    Err(error) => Err(error),
                },
                bytes => bytes.and_then(HistoryFile::from_bytes),
            };
            return Some((name, file));
        }
    }
}

impl Zip {
    /// Stops one byte past the declared size, in case that is a lie.
    fn unzip(&mut self, index: usize) -> Result<Vec<u8>, FileError> {
        let file = self.archive.by_index(index).map_err(zip_error)?;
        let declared = file.size();
        if declared > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(declared.min(1 << 24) as usize);
        let damaged = |cause: String| FileError::DamagedZip(cause);
        file.take(declared + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| damaged(error.to_string()))?;
        if bytes.len() as u64 > declared {
            return Err(damaged("a file is larger than it says".into()));
        }
        Ok(bytes)
    }
}

/// The `zip` crate keeps only the last file of each name, so each repeat is renamed where the central `directory` lists it.
/// Gives the old names by the new.
fn tell_apart(mut directory: &mut [u8]) -> BTreeMap<Vec<u8>, Vec<u8>> {
    const NAME_AT: usize = 46;
    let (mut seen, mut renamed) = (BTreeSet::new(), BTreeMap::new());
    while let Some(header) =
        directory.get(..NAME_AT).filter(|header| header.starts_with(b"PK\x01\x02"))
    {
        let [name, extra, comment] =
            [28, 30, 32].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
        let Some((entry, rest)) = directory.split_at_mut_checked(NAME_AT + name + extra + comment)
        else {
            break;
        };
        let name = &mut entry[NAME_AT..NAME_AT + name];
        if !seen.insert(name.to_vec()) && seen.len() + renamed.len() <= MAX_ZIPPED_FILES {
            let (old, count) = (name.to_vec(), renamed.len());
            // Control characters, which no real name starts with.
            for (place, byte) in name.iter_mut().take(4).enumerate() {
                *byte = 1 + (count / 31_usize.pow(place as u32) % 31) as u8;
            }
            renamed.insert(name.to_vec(), old);
        }
        directory = rest;
    }
    renamed
}

fn name_of(raw: &[u8]) -> String {
    String::from_utf8_lossy(raw).replace('\\', "/")
}

fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// Folders, and what macOS and Windows leave in them.
fn is_clutter(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.starts_with("._") || ["", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn zip_error(error: ZipError) -> FileError {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FileError::LockedZip,
        other => FileError::DamagedZip(other.to_string()),
    }
}
