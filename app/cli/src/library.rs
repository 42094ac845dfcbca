//! The PHH file that `--out` names. It is written beside its place, and moved there only when it is whole.

use std::fs;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use histories::phh;
use tempfile::NamedTempFile;

use crate::Failure;

/// A PHH file names a field long before this.
const SNIFFED_BYTES: u64 = 1_000_000;

pub struct Library {
    /// With links followed, so that a link stays one.
    path: PathBuf,
    replaces_hands: bool,
    /// Absent for a pipe or a device, which holds nothing to lose and cannot be renamed over.
    draft: Option<tempfile::TempPath>,
    file: BufWriter<fs::File>,
}

impl Library {
    pub fn begin(given: &Path, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let failed = |error| unwritable(given, &error);
        let existing = fs::metadata(given).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let file = BufWriter::new(fs::File::create(given).map_err(failed)?);
            return Ok(Self { path: given.into(), replaces_hands: false, draft: None, file });
        }
        let path = given.canonicalize().or_else(|_| std::path::absolute(given)).map_err(failed)?;
        let overwrites =
            |why| Failure::Usage(format!("--out would overwrite {}, which {why}", given.display()));
        if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == path)) {
            return Err(overwrites("is being read"));
        }
        let replaces_hands = existing.as_ref().is_some_and(|existing| existing.len() > 0);
        if replaces_hands && !is_phh(&path).map_err(failed)? {
            return Err(overwrites("is not a PHH file"));
        }
        let draft = beside(&path).map_err(failed)?;
        if let Some(existing) = existing {
            if existing.permissions().readonly() {
                return Err(failed(io::ErrorKind::PermissionDenied.into()));
            }
            draft.as_file().set_permissions(existing.permissions()).map_err(failed)?;
        }
        let (file, draft) = draft.into_parts();
        Ok(Self { path, replaces_hands, draft: Some(draft), file: BufWriter::new(file) })
    }

    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        self.file.write_all(text.as_bytes()).map_err(|error| unwritable(&self.path, &error))
    }

    pub fn replaces_hands(&self) -> bool {
        self.replaces_hands
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        let failed = |error| unwritable(&self.path, &error);
        self.file.flush().map_err(failed)?;
        let Some(draft) = self.draft else { return Ok(()) };
        self.file.get_ref().sync_all().map_err(failed)?;
        draft.persist(&self.path).map_err(|error| failed(error.error))
    }

    /// Leaves whatever was there before.
    pub fn abandon(self, why: &str) {
        if self.draft.is_some() {
            let outcome = if self.replaces_hands { "is unchanged" } else { "was not written" };
            crate::output::warn(format_args!("{} {outcome}, because {why}", self.path.display()));
        }
    }
}

/// Hidden, so that importing the folder meanwhile leaves it out.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made as any other file is, since a temporary one would be private.
    tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |draft| fs::File::create_new(draft))
}

fn is_phh(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    fs::File::open(path)?.take(SNIFFED_BYTES).read_to_end(&mut start)?;
    Ok(histories::to_text(&start).split(['\r', '\n']).any(phh::names_a_field))
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::Refused(format!("cannot write {}: {error}", path.display()))
}
