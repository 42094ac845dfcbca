//! Compresses the site's files at build time.
//!
//! Brotli's encoder is generic, so it is compiled with whichever crate calls it. This crate exists so that
//! it can be optimised while the rest of `build.rs`, and the package that it builds, need not be.
//!
//! ```
//! let page = b"Fold, call or raise? ".repeat(100);
//! let compressed = precompress::all(&[&page])?;
//! assert!(compressed[0].brotli.len() < 100 && compressed[0].gzip.len() < 100);
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io::{self, Write};
use std::thread;

pub struct Compressed {
    pub brotli: Vec<u8>,
    pub gzip: Vec<u8>,
}

/// On a thread each, because this is the build's last step and nothing else is left to use the cores.
pub fn all(files: &[&[u8]]) -> io::Result<Vec<Compressed>> {
    thread::scope(|scope| {
        let running: Vec<_> = files.iter().map(|file| scope.spawn(|| one(file))).collect();
        running
            .into_iter()
            .map(|each| each.join().map_err(|_| io::Error::other("compression failed"))?)
            .collect()
    })
}

fn one(file: &[u8]) -> io::Result<Compressed> {
    let mut brotli = Vec::new();
    brotli::BrotliCompress(&mut &*file, &mut brotli, &Default::default())?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(file)?;
    Ok(Compressed { brotli, gzip: gzip.finish()? })
}
