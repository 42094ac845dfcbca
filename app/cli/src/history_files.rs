//! Reads the hand history files named on the command line.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use histories::{FileError, HistoryFile, MAX_FILE_BYTES, Replayed, Upload};
use holdem::Hand;

use super::{Failure, output};

/// A hand, or why it or its whole file was refused.
pub struct Item<'a> {
    /// A path, which may go on into a zip.
    pub file: &'a str,
    /// The hand's number or key in its file, or the file's name if it has none.
    pub id: String,
    pub result: Result<Replayed, String>,
}

#[derive(clap::Args)]
pub struct HistoryFiles {
    /// Hand histories from a poker site or as PHH or Open Hand History, zips of them, or - for standard input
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
        let mut visit = |item: Item| {
            refused |= item.result.is_err();
            visit(item)
        };
        for path in &self.paths {
            let name = path.display().to_string();
            match read(path) {
                Err(cause) => visit_file(&name, Err(cause), &mut visit)?,
                Ok(bytes) => Upload::new(&name, bytes).try_for_each(|(name, file)| {
                    visit_file(&name, file.map_err(|error| error.to_string()), &mut visit)
                })?,
            }
        }
        if refused { Err(Failure::PartlyRefused) } else { Ok(()) }
    }

    /// Reports what is refused, and gives a site's hand once however many exports have it.
    pub fn for_each_distinct_hand(&self, mut visit: impl FnMut(Hand)) -> Result<(), Failure> {
        let mut seen = HashSet::new();
        self.for_each_hand(|item| {
            match item.result {
                Ok(Replayed { hand, .. }) => {
                    if hand.context().origin.is_none()
                        || seen.insert(imports::stable_id(hand.record()))
                    {
                        visit(hand);
                    }
                }
                Err(error) => output::complain(error),
            }
            Ok(())
        })
    }
}

fn visit_file(
    name: &str,
    opened: Result<HistoryFile, String>,
    visit: &mut impl FnMut(Item) -> io::Result<()>,
) -> io::Result<()> {
    let stem =
        || Path::new(name).file_stem().map_or(name.into(), |stem| stem.display().to_string());
    let file = match opened {
        Ok(file) => file,
        Err(cause) => {
            return visit(Item { file: name, id: stem(), result: Err(format!("{name}: {cause}")) });
        }
    };
    let progress = output::progress(file.hand_count() as u64, "hands");
    for entry in progress.wrap_iter(file.hands()) {
        let result = entry.result.map_err(|error| format!("{name}: {error}"));
        visit(Item { file: name, id: entry.id.unwrap_or_else(stem), result })?;
    }
    progress.finish_and_clear();
    Ok(())
}

/// Stops just past the limit, so that an endless input is refused too.
pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error: io::Error| format!("cannot read the file: {error}");
    let (source, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), size)
    };
    if size > MAX_FILE_BYTES {
        return Err(FileError::TooLarge.to_string());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
