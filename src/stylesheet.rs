//! Joins `style/` into one stylesheet. `build.rs` uses this file too.

use std::path::Path;
use std::{fs, io};

pub fn read(folder: &Path) -> io::Result<String> {
    let mut files =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
    files.sort();
    files.iter().map(fs::read_to_string).collect()
}
