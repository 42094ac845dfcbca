//! The same text, saved in the ways that programs and people save it.

use histories::{FileError, HistoryFile, Unsupported, to_text};
use holdem::Hand;

use crate::{GGPOKER, OHH, PHH, POKERSTARS, assert_survives_export, read};

fn hands(bytes: impl AsRef<[u8]>) -> Vec<Hand> {
    read(bytes).into_iter().map(|entry| entry.result.unwrap().hand).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into()
}

pub fn assert_reads_the_same(text: &str) {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(to_bytes)
            .collect()
    };
    let (start, rest) = text.trim_end().rsplit_once('\n').unwrap();
    let variants: [Vec<u8>; 12] = [
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\r\n").into(),
        text.replace('\n', "  \n\n\t ").into(),
        text.replace("\n\n", "\n").replace("\n\n", "\n").trim_end().into(),
        text.replace(' ', "\u{A0}").into(),
        format!("{text}\u{1A}").into(),
        format!("\n\n# My hands, March\n\n{text}\0\0").into(),
        format!("{start}\n\0\0\0{rest}").into(),
        windows_1252(text),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let clean = hands(text);
    assert!(!clean.is_empty());
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(hands(bytes), clean, "variant {index}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    [PHH, POKERSTARS, GGPOKER, OHH].into_iter().for_each(assert_reads_the_same);
}

#[test]
fn joined_files_may_differ_in_site_and_encoding() {
    let marked = format!("\u{FEFF}{POKERSTARS}\u{FEFF}{GGPOKER}");
    let joined = [marked.into_bytes(), windows_1252(POKERSTARS)].concat();
    assert_eq!(hands(joined), [POKERSTARS, GGPOKER, POKERSTARS].map(hands).concat());
}

#[test]
fn every_encoding_gives_the_text_untouched() {
    let text = "Zoë’s\u{A0}€5\r\n";
    assert_eq!(to_text(&windows_1252(text)), text);
    let text = format!("{text}Иван 🂡");
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(to_bytes).collect();
    let saved: [Vec<u8>; 4] = [
        text.clone().into(),
        marked.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in saved {
        assert_eq!(to_text(&bytes), text);
    }
}

#[test]
fn windows_1252_is_read_as_browsers_read_it() {
    let bytes: Vec<u8> = (0..=255).collect();
    assert_eq!(to_text(&bytes), encoding_rs::WINDOWS_1252.decode(&bytes).0);
}

#[test]
fn what_is_not_text_is_refused_as_that() {
    let error = |bytes: &[u8]| HistoryFile::open(bytes).err().unwrap();
    let unmarked: Vec<u8> = POKERSTARS.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", &b"\xFF\xFE\0\0P\0\0\0"[..], &unmarked] {
        assert_eq!(error(bytes), FileError::NotText);
    }
    let gzip = FileError::Unsupported(Unsupported::Document("a gzip archive"));
    assert_eq!(error(b"\x1F\x8B\x08\0\xED\x9D"), gzip);
    assert_eq!(error(&[0; 500]), FileError::Empty);
}

#[test]
fn export_then_import_gives_the_same_hand() {
    for entry in [PHH, POKERSTARS, GGPOKER, OHH].into_iter().flat_map(read) {
        assert_survives_export(&entry.result.unwrap());
    }
}
