//! Writes the Rust source that `src/site.rs` includes.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use precompress::Compressed;

use crate::Result;

#[derive(Hash)]
pub struct Asset {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Sorted by name, with `/` between folders.
pub fn in_folder(folder: &Path) -> Result<Vec<Asset>> {
    let mut assets = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        } else if entry.path().is_dir() {
            let inner = in_folder(&entry.path())?.into_iter();
            assets.extend(
                inner.map(|asset| Asset { name: format!("{name}/{}", asset.name), ..asset }),
            );
        } else {
            assets.push(Asset { name, bytes: fs::read(entry.path())? });
        }
    }
    assets.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(assets)
}

pub fn to_source(assets: &[Asset], out: &Path, is_shipping: bool) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    assets.hash(&mut hasher);
    let mut source = format!(
        "const IS_SHIPPING: bool = {is_shipping};\nconst VERSION: &str = \"{:016x}\";\nstatic ASSETS: &[Asset] = &[\n",
        hasher.finish()
    );
    let files: Vec<&[u8]> = assets.iter().map(|asset| &*asset.bytes).collect();
    let compressed = if is_shipping { precompress::all(&files)? } else { Vec::new() };
    for (index, asset) in assets.iter().enumerate() {
        let include = |encoding: &str, bytes: &[u8]| -> io::Result<String> {
            let path = out.join(format!("asset-{index}.{encoding}"));
            fs::write(&path, bytes)?;
            Ok(format!("include_bytes!({path:?})"))
        };
        let content = match compressed.get(index) {
            Some(Compressed { brotli, gzip }) => format!(
                "Compressed {{ brotli: {}, gzip: {} }}",
                include("br", brotli)?,
                include("gzip", gzip)?
            ),
            None => format!("Plain({})", include("plain", &asset.bytes)?),
        };
        writeln!(
            source,
            "Asset {{ name: {:?}, content: server::Content::{content} }},",
            asset.name
        )?;
    }
    Ok(source + "];\n")
}
