//! The same text, saved in the ways that programs and people save it.

use holdem::Hand;

use crate::{GGPOKER, OHH, PHH, POKERSTARS, assert_survives_export, read};

fn hands(bytes: impl AsRef<[u8]>) -> Vec<Hand> {
    read(bytes).into_iter().map(|entry| entry.result.unwrap().hand).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into()
}

pub fn assert_reads_the_same(text: &str) {
    let utf16 = |bom: &str, to_bytes: fn(u16) -> [u8; 2]| {
        format!("{bom}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(to_bytes).collect()
    };
    let (start, rest) = text.trim_end().rsplit_once('\n').unwrap();
    let variants: [Vec<u8>; 14] = [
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
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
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
fn export_then_import_gives_the_same_hand() {
    for entry in [PHH, POKERSTARS, GGPOKER, OHH].into_iter().flat_map(read) {
        assert_survives_export(&entry.result.unwrap());
    }
}
