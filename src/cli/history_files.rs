//! Reads the hand history files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use histories::{FileError, HistoryFile, MAX_FILE_BYTES, Replayed};

use super::{Failure, output};

/// A hand, or why it or its whole file was refused.
pub struct Item<'a> {
    pub path: &'a Path,
    /// The hand's key in its file, or the file's name if it has none.
    pub id: String,
    pub result: Result<Replayed, String>,
}

#[derive(clap::Args)]
pub struct HistoryFiles {
    /// .phh or .phhs files, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
}

impl HistoryFiles {
    /// Visits every hand of every file, and fails at the end if any was refused.
    pub fn for_each_hand(
        &self,
        mut visit: impl FnMut(Item) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut refused = false;
        for path in &self.paths {
            let file_name =
                || path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
            let located = |cause: String| format!("{}: {cause}", path.display());
            match open(path) {
                Err(cause) => {
                    refused = true;
                    visit(Item { path, id: file_name(), result: Err(located(cause)) })?;
                }
                Ok(file) => {
                    let hands = file.hands();
                    let progress = output::progress(hands.len() as u64, "hands");
                    for entry in progress.wrap_iter(hands) {
                        refused |= entry.result.is_err();
                        let result = entry.result.map_err(|error| located(error.to_string()));
                        visit(Item { path, id: entry.id.unwrap_or_else(file_name), result })?;
                    }
                    progress.finish_and_clear();
                }
            }
        }
        if refused { Err(Failure::PartlyRefused) } else { Ok(()) }
    }
}

fn open(path: &Path) -> Result<HistoryFile, String> {
    let unreadable = |error: io::Error| format!("cannot read the file: {error}");
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge.to_string());
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    HistoryFile::open(&bytes).map_err(|error| error.to_string())
}
