//! Finds and orders rows.

use holdem::cards::parse_cards;
use holdem::{CardSet, Position, Range};
use serde::{Deserialize, Serialize};

use crate::Row;
pub use crate::row::Reach;

/// Further words are ignored. A range may name all 169 starting hands.
const MAX_WORDS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// Words that must all match: cards, a date, or part of a name, table, site or id. Those that are
    /// parts of a range make one range together.
    pub text: String,
    pub source: Option<Source>,
    pub position: Option<Position>,
    pub result: Option<Ending>,
    /// At least this far.
    pub reach: Reach,
    pub order: Order,
    /// How far ahead of UTC the clock is that dates go by.
    pub minutes_ahead: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Played,
    Imported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost,
}

/// Amounts are compared in big blinds, since stakes and currencies differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    BiggestLoss,
    BiggestWin,
    BiggestPot,
}

struct Word {
    lowercase: String,
    meaning: Meaning,
}

enum Meaning {
    /// In the hand or on the board.
    Cards(CardSet),
    Range(Box<Range>),
    /// The start of `2025-08-09`.
    Date(String),
    Text,
}

impl Search {
    pub fn run<'a>(&self, rows: impl IntoIterator<Item = &'a Row>) -> Vec<&'a Row> {
        let words = self.text.split([' ', ',', '\t', '\u{A0}']).filter(|word| !word.is_empty());
        let is_range = |word: &Word| matches!(word.meaning, Meaning::Range(_));
        let (ranges, words): (Vec<Word>, Vec<Word>) =
            words.take(MAX_WORDS).map(Word::new).partition(is_range);
        let matches = |row: &&Row| {
            let fits = |word: &Word| word.matches(row, self.minutes_ahead);
            self.admits(row)
                && words.iter().all(fits)
                && (ranges.is_empty() || ranges.iter().any(fits))
        };
        let mut found: Vec<&Row> = rows.into_iter().filter(matches).collect();
        let key = |row: &Row| match self.order {
            Order::Newest => -(row.at as f64),
            Order::Oldest => row.at as f64,
            Order::BiggestLoss => row.net_in_big_blinds().into(),
            Order::BiggestWin => (-row.net_in_big_blinds()).into(),
            Order::BiggestPot => (-row.pot_in_big_blinds()).into(),
        };
        found.sort_by(|a, b| key(a).total_cmp(&key(b)));
        found
    }

    fn admits(&self, row: &Row) -> bool {
        self.source.is_none_or(|source| (source == Source::Imported) == row.site.is_some())
            && self.position.is_none_or(|position| position == row.position)
            && self
                .result
                .is_none_or(|result| row.net.signum() == if result == Ending::Won { 1 } else { -1 })
            && row.reach >= self.reach
    }
}

impl Word {
    fn new(word: &str) -> Self {
        let date = word.replace('/', "-");
        let is_date = date.len() >= 7
            && date
                .bytes()
                .enumerate()
                .all(|(at, c)| if at == 4 || at == 7 { c == b'-' } else { c.is_ascii_digit() });
        let meaning = if is_date {
            Meaning::Date(date)
        } else if let Some(cards) = parse_cards(word).ok().filter(|cards| !cards.is_empty()) {
            Meaning::Cards(cards.into_iter().collect())
        } else {
            word.parse().map_or(Meaning::Text, |range| Meaning::Range(Box::new(range)))
        };
        Self { lowercase: word.trim_start_matches('#').to_lowercase(), meaning }
    }

    /// A word that reads as cards is no part of a name, or `AK` would find Jake; a whole word of one it can be.
    fn matches(&self, row: &Row, minutes_ahead: i32) -> bool {
        let texts = || {
            let names = row.players.iter().chain([&row.table]).map(String::as_str);
            names.chain([row.source(), &row.id])
        };
        let is_whole_word = || {
            texts()
                .flat_map(|text| text.split(' '))
                .any(|word| word.eq_ignore_ascii_case(&self.lowercase))
        };
        match &self.meaning {
            Meaning::Cards(cards) => {
                (*cards - (row.cards.known() | row.board.set())).is_empty() || is_whole_word()
            }
            Meaning::Range(range) => {
                row.cards.both().is_some_and(|cards| range.weight(cards) > 0.0) || is_whole_word()
            }
            Meaning::Date(start) => row.date(minutes_ahead).starts_with(start),
            Meaning::Text => texts().any(|text| contains(text, &self.lowercase)),
        }
    }
}

fn contains(text: &str, lowercase: &str) -> bool {
    if !text.is_ascii() {
        return text.to_lowercase().contains(lowercase);
    }
    let mut parts = text.as_bytes().windows(lowercase.len().max(1));
    parts.any(|part| part.eq_ignore_ascii_case(lowercase.as_bytes()))
}
