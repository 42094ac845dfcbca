//! Joins `style/` into one stylesheet. `build.rs` uses this file too.

use std::path::Path;
use std::{fs, io};

/// Each is a folder and a cascade layer. A rule in a later one wins, however specific the earlier rule is.
const LAYERS: [&str; 3] = ["base", "components", "pages"];

/// Within a layer the files come in the order of their names, `table` before `table-grid`.
pub fn read(folder: &Path) -> io::Result<String> {
    let mut sheet = format!("@layer {};\n", LAYERS.join(", "));
    for layer in LAYERS {
        let listed = fs::read_dir(folder.join(layer))?.map(|file| Ok(file?.path()));
        let mut files = listed.collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
        files.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
        let rules: String = files.iter().map(fs::read_to_string).collect::<io::Result<_>>()?;
        sheet += &format!("@layer {layer} {{\n{rules}}}\n");
    }
    Ok(sheet)
}
