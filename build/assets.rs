//! Writes the Rust source that `src/site.rs` includes.

use std::fmt::Write as _;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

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
    for (index, asset) in assets.iter().enumerate() {
        let include = |encoding: &str, bytes: &[u8]| -> Result<String> {
            let path = out.join(format!("asset-{index}.{encoding}"));
            fs::write(&path, bytes)?;
            Ok(format!("include_bytes!({path:?})"))
        };
        write!(
            source,
            "Asset {{ name: {:?}, plain: {}, encoded: &[",
            asset.name,
            include("plain", &asset.bytes)?
        )?;
        let encoded = if is_shipping { compressed(&asset.bytes)? } else { Vec::new() };
        for (encoding, bytes) in encoded {
            write!(source, "({encoding:?}, {}),", include(encoding, &bytes)?)?;
        }
        source.push_str("] },\n");
    }
    Ok(source + "];\n")
}

/// Smallest first.
#[cfg(feature = "bundle")]
fn compressed(bytes: &[u8]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut brotli = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut brotli, &Default::default())?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    std::io::Write::write_all(&mut gzip, bytes)?;
    Ok(vec![("br", brotli), ("gzip", gzip.finish()?)])
}

#[cfg(not(feature = "bundle"))]
fn compressed(_: &[u8]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    Ok(Vec::new())
}
