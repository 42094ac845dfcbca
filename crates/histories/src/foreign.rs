//! Names what is recognised but not read, so that it is neither misread nor passed over in silence.

use crate::{FileError, Unsupported};

/// How other sites start a hand.
const HEADERS: [(&str, &str); 10] = [
    ("*** HEADER ***", "Betclic"),
    ("***** History for hand", "the Ongame network"),
    ("Full Tilt Poker Game #", "Full Tilt"),
    ("FullTiltPoker Game #", "Full Tilt"),
    ("***** Hand History for Game", "partypoker"),
    ("***** Hand History For Game", "partypoker"),
    ("***** Betfair", "Betfair"),
    ("CoinPoker Hand #", "CoinPoker"),
    ("Unibet Hand #", "Unibet"),
    ("Stage #", "Absolute Poker"),
];

/// What marks a whole file.
const MARKS: [(&str, Unsupported); 8] = [
    ("\"handVersion\"", Unsupported::Site("Poker Now as JSON")),
    ("<Game hhversion", Unsupported::Site("Microgaming")),
    ("<description type=", Unsupported::Site("the Merge network")),
    ("player_nickname", Unsupported::Document("Poker Now's ledger, and not its log")),
    ("PokerStars Tournament #", Unsupported::Summary),
    ("You finished the tournament in", Unsupported::Summary),
    ("{\\rtf", Unsupported::Document("a rich text document")),
    ("%PDF-", Unsupported::Document("a PDF document")),
];

/// A word of PokerStars' header in each language.
const LANGUAGES: [(&str, &str); 11] = [
    ("Nr.", "German"),
    ("Spiel", "German"),
    ("Main ", "French"),
    ("Partie", "French"),
    ("Mão", "Portuguese"),
    ("Jogo", "Portuguese"),
    ("de PokerStars", "Spanish"),
    ("Mano", "Italian or Spanish"),
    ("Partita", "Italian"),
    ("Раздача", "Russian"),
    ("Игра", "Russian"),
];

/// `line` is trimmed.
pub(crate) fn site_header(line: &str) -> Option<Unsupported> {
    let first = line.as_bytes().first()?;
    let starts =
        |(start, _): &&(&str, &str)| start.as_bytes()[0] == *first && line.starts_with(start);
    HEADERS.iter().find(starts).map(|&(_, site)| Unsupported::Site(site))
}

/// For a line that names PokerStars but is no English header: a hand number and a time make it a header.
pub(crate) fn translated_header(line: &str) -> Option<Unsupported> {
    let has_number = line.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() >= 8);
    let is_header = has_number && line.matches(':').count() >= 2 && line.contains('/');
    is_header.then(|| {
        let known = LANGUAGES.iter().find(|(word, _)| line.contains(word));
        Unsupported::Language(known.map_or(ANOTHER_LANGUAGE, |&(_, language)| language))
    })
}

pub(crate) const ANOTHER_LANGUAGE: &str = "another language";

pub(crate) fn file(text: &str) -> Option<Unsupported> {
    let start = &text[..text.floor_char_boundary(4096)];
    MARKS.iter().find(|(mark, _)| start.contains(mark)).map(|&(_, what)| what)
}

pub(crate) fn binary(bytes: &[u8]) -> FileError {
    let document = match bytes {
        [b'R', b'a', b'r', b'!', ..] => "a RAR archive",
        [b'7', b'z', 0xBC, ..] => "a 7z archive",
        [0x1F, 0x8B, ..] => "a gzip archive",
        [b'%', b'P', b'D', b'F', ..] => "a PDF document",
        _ => return FileError::NotText,
    };
    FileError::Unsupported(Unsupported::Document(document))
}
