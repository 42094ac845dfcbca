use std::io::{Cursor, Write};

use histories::{MAX_FILE_BYTES, Upload};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{GGPOKER, PHH, POKERSTARS};

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn opened(zip: Vec<u8>) -> Vec<String> {
    let describe = |(name, file): <Upload as Iterator>::Item| match file {
        Ok(file) => format!("{name}: {}", file.hand_count()),
        Err(error) => format!("{name}: {error}"),
    };
    Upload::new("all.zip", zip).map(describe).collect()
}

/// Overwrites a field of every file's entry in the zip's directory.
fn patched(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    for entry in memchr::memmem::find_iter(&zip.clone(), b"PK\x01\x02") {
        zip[entry + offset..][..bytes.len()].copy_from_slice(bytes);
    }
    zip
}

const FLAGS: usize = 8;
const UNZIPPED_SIZE: usize = 24;

#[test]
fn a_zip_gives_its_files_and_those_of_zips_inside_but_no_clutter() {
    let deepest = zipped(&[("c.phhs", PHH.as_bytes())]);
    let inner = zipped(&[("gg.txt", GGPOKER.as_bytes()), ("deep.zip", &deepest)]);
    let zip = zipped(&[
        ("März/stars.txt", POKERSTARS.as_bytes()),
        ("__MACOSX/._stars.txt", b"\0\x05"),
        ("März/.DS_Store", b"\0"),
        ("photo.png", b"\x89PNG\0\0\0\r"),
        ("inner.zip", &inner),
    ]);
    assert_eq!(
        opened(zip),
        [
            "all.zip/März/stars.txt: 3",
            "all.zip/photo.png: this is not a text file",
            "all.zip/inner.zip/gg.txt: 2",
            "all.zip/inner.zip/deep.zip: this zip is inside a zip inside a zip; unzip it first",
        ]
    );
}

#[test]
fn a_zip_that_cannot_be_used_says_why() {
    let one = || zipped(&[("a.txt", POKERSTARS.as_bytes())]);
    let declaring = |size: u64| patched(one(), UNZIPPED_SIZE, &(size as u32).to_le_bytes());
    for (zip, cause) in [
        (zipped(&[]), "all.zip: the file is empty"),
        (one()[..200].to_vec(), "all.zip: the zip cannot be read"),
        (patched(one(), FLAGS, &[1]), "all.zip/a.txt: the zip needs a password"),
        (declaring(3 << 30), "all.zip: the zip is over the limit of 2 GB unzipped"),
        (declaring(MAX_FILE_BYTES + 1), "all.zip/a.txt: the file is over the limit of 256 MB"),
        (declaring(100), "all.zip/a.txt: the zip cannot be read"),
    ] {
        let opened = opened(zip);
        assert!(opened.len() == 1 && opened[0].starts_with(cause), "{opened:?} is not {cause}");
    }
}
