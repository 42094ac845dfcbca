//! From what a player typed to a card. A doubtful name gets candidates, never a guess.

use std::sync::LazyLock;

use protocol::Refusal;
use serde::Deserialize;

use super::Card;
use crate::Code;
use crate::prose::{listed, quoted};

const MOST_CANDIDATES: usize = 6;
/// Well over the longest name. Longer text is not compared, which bounds the work.
const LONGEST_NAME: usize = 60;

static NAMES: LazyLock<Vec<(Card, String)>> =
    LazyLock::new(|| Card::all().map(|card| (card, words(card.name()))).collect());

/// A name or id in a payload, not yet looked up.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a card's name or id")]
pub enum CardName {
    Number(u64),
    Text(String),
}

impl CardName {
    pub fn resolve(&self) -> Result<Card, Refusal> {
        match self {
            Self::Number(number) => resolve(&number.to_string()),
            Self::Text(text) => resolve(text),
        }
    }
}

/// Reports every doubtful name at once, so that a list is corrected in one go.
pub fn resolve_all(names: &[CardName]) -> Result<Vec<Card>, Refusal> {
    Code::LimitExceeded.unless(names.len() <= 100, "A list holds at most 100 cards.")?;
    let outcomes: Vec<_> = names.iter().map(CardName::resolve).collect();
    let mut refusals: Vec<_> = outcomes.iter().filter_map(|card| card.clone().err()).collect();
    refusals.dedup();
    let joined = refusals.into_iter().reduce(|mut all, next| {
        all.message = format!("{} {}", all.message, next.message);
        all.candidates.extend(next.candidates);
        all
    });
    joined.map_or_else(|| outcomes.into_iter().collect(), Err)
}

/// Undoes what keyboards and word processors do to text: wide letters, odd spaces, invisible marks.
pub fn plain_text(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}' | '\0' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(letter as u32 - 0xFEE0),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '×' => Some('x'),
        '\n' | '\t' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// Lower-case words with single spaces between them.
pub fn words(text: &str) -> String {
    let text = plain_text(text).to_lowercase().replace('&', " and ");
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn by_number(typed: &str) -> Option<Card> {
    typed.parse().ok().and_then(Card::numbered)
}

fn named(test: impl Fn(&str) -> bool) -> Vec<Card> {
    NAMES.iter().filter(|(_, name)| test(name)).map(|&(card, _)| card).collect()
}

/// Finds a card by its id, its name in any letter case, or the start of only one name.
pub fn resolve(text: &str) -> Result<Card, Refusal> {
    let typed = words(text);
    Code::UnknownCard.unless(!typed.is_empty(), "A card's name is missing.")?;
    if typed.bytes().all(|letter| letter.is_ascii_digit()) {
        return by_number(&typed).filter(|_| !text.trim().starts_with('-')).ok_or_else(|| {
            let id = quoted(text);
            Code::UnknownCard.because(format!("No card has the id {id}. Ids run from 001 to 166."))
        });
    }
    if let [card] = named(|name| name == typed)[..] {
        return Ok(card);
    }
    let (code, problem, cards) = match &named(|name| name.starts_with(&typed))[..] {
        [card] => return Ok(*card),
        [] => (Code::UnknownCard, "is not a card's name", matching(text)),
        several => (Code::AmbiguousCard, "starts more than one name", several.to_vec()),
    };
    let shown = listed(cards.iter().take(MOST_CANDIDATES), "or");
    let question = if cards.is_empty() { shown } else { format!(" Did you mean {shown}?") };
    let mut refusal = code.because(format!("{} {problem}.{question}", quoted(text)));
    refusal.candidates = cards.iter().map(|card| card.name().into()).collect();
    Err(refusal)
}

/// The cards that a search box should offer, likeliest first. Near misses come only when no name
/// holds the text.
pub fn matching(text: &str) -> Vec<Card> {
    let typed = words(text);
    if typed.len() > LONGEST_NAME {
        return Vec::new();
    }
    let mut found: Vec<&(Card, String)> = NAMES
        .iter()
        .filter(|(card, name)| name.contains(&typed) || by_number(&typed) == Some(*card))
        .collect();
    found.sort_by_key(|(card, name)| {
        let exact = *name == typed || by_number(&typed) == Some(*card);
        (!exact, !name.starts_with(&typed), !name.contains(&format!(" {typed}")))
    });
    if found.is_empty() { near_misses(&typed) } else { found.iter().map(|found| found.0).collect() }
}

fn near_misses(typed: &str) -> Vec<Card> {
    let distance = |name: &str| {
        let start = name.get(..typed.len()).unwrap_or(name);
        let parts = name.split(' ').chain([start]);
        let to_part = parts.map(|part| strsim::osa_distance(typed, part) + 1);
        to_part.fold(strsim::osa_distance(typed, name), usize::min)
    };
    let mut near: Vec<_> = NAMES.iter().map(|(card, name)| (distance(name), *card)).collect();
    near.sort();
    let allowed = near.first().map_or(0, |best| best.0 + 1).min(1 + typed.chars().count() / 4);
    near.retain(|&(distance, _)| distance <= allowed);
    near.into_iter().take(MOST_CANDIDATES).map(|(_, card)| card).collect()
}
