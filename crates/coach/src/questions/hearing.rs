//! A question as plain words, with its spelling mended.

use std::ops::Range;
use std::sync::LazyLock;

use holdem::Rank;

use super::spelling::VOCABULARY;
use crate::glossary::Term;

/// Stands for any number.
const NUMBER: &str = "#";
/// Stands for a starting hand written short, as in "AKs".
const HAND: &str = "%";
/// Cut to a stem, each would be another word.
const WHOLE: [&str; 6] = ["outs", "odds", "nuts", "trips", "suited", "here"];

#[derive(Debug)]
pub(super) struct Heard {
    /// In lower case, but otherwise as typed.
    pub typed: Vec<String>,
    pub stems: Vec<String>,
    /// With their places among the stems, in order, and without any that is part of a longer one.
    pub terms: Vec<(Range<usize>, &'static Term)>,
    /// How many words could not be made out.
    pub strange: usize,
    pub has_question_mark: bool,
}

/// Enough to make "bets", "betting" and "bet" one word. A stem need not be a word itself.
fn stem(word: &str) -> String {
    if WHOLE.contains(&word) {
        return word.into();
    }
    let cut = |suffix: &str| {
        word.strip_suffix(suffix).filter(|rest| {
            rest.len() > 2 && !rest.ends_with('e') || rest.len() > 3 && suffix == "s"
        })
    };
    let plural = cut("s").filter(|rest| !rest.ends_with('s'));
    let mut letters: Vec<char> =
        cut("ing").or(cut("ed")).or(plural).unwrap_or(word).chars().collect();
    if letters.len() > 3 && letters.last() == Some(&'e') {
        letters.pop();
    }
    if let [.., before, last] = letters[..]
        && letters.len() > 3
        && before == last
    {
        letters.pop();
    }
    letters.into_iter().collect()
}

pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let is_in_number = |at: usize| {
        let is_digit = |letter: char| letter.is_ascii_digit();
        text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)
    };
    let spaced = text.char_indices().filter_map(|(at, letter)| match letter {
        ',' if is_in_number(at) => None,
        '.' | '/' if is_in_number(at) => Some(letter),
        _ => Some(if letter.is_alphanumeric() { letter } else { ' ' }),
    });
    spaced.collect::<String>().split_whitespace().map(String::from).collect()
}

/// "ak", "72o", "tt". Two digits alone are a number, and "at" and "ta" are words.
pub(super) fn short_hand(word: &str) -> Option<holdem::StartingHand> {
    let letters: Vec<char> = word.replace("10", "t").to_uppercase().chars().collect();
    let (first, second, suits) = match letters[..] {
        [first, second] if word != "at" && !letters.iter().all(char::is_ascii_digit) => {
            (first, second, 'O')
        }
        [first, second, suits @ ('S' | 'O')] => (first, second, suits),
        _ => return None,
    };
    let [first, second] = [first, second].map(Rank::from_letter);
    let (first, second) = first.zip(second).filter(|(first, second)| first >= second)?;
    Some(holdem::StartingHand::new(first, second, suits == 'S' && first != second))
}

fn stems_of(word: &str) -> impl Iterator<Item = String> {
    VOCABULARY.plain(word).map(stem)
}

impl Heard {
    /// `names` are the opponents', in lower case. Each is heard as "they".
    pub fn new(text: &str, names: &[String]) -> Self {
        let text: String = text.chars().take(super::MAX_QUESTION_CHARS).collect();
        let (typed, mut stems, mut strange) = (words(&text), Vec::new(), 0);
        for word in &typed {
            let is_known = VOCABULARY.knows(word);
            let slips = usize::from(!is_known && word.len() > 2);
            let is_name = |name: &String| {
                word.strip_suffix('s') == Some(name) || strsim::osa_distance(word, name) <= slips
            };
            if names.iter().any(is_name) {
                stems.push("they".into());
            } else if VOCABULARY.plain(word).ne([word.as_str()]) {
                stems.extend(stems_of(word));
            } else if short_hand(word).is_some() {
                stems.push(HAND.into());
            } else if word.starts_with(|letter: char| letter.is_ascii_digit()) {
                stems.push(NUMBER.into());
            } else {
                let mended = if is_known { None } else { VOCABULARY.mend(word) };
                strange += usize::from(!is_known && mended.is_none());
                stems.extend(mended.unwrap_or(vec![word]).into_iter().flat_map(stems_of));
            }
        }
        let heard = Self {
            typed,
            stems,
            terms: Vec::new(),
            strange,
            has_question_mark: text.contains('?'),
        };
        Self { terms: heard.find_terms(), ..heard }
    }

    fn find_terms(&self) -> Vec<(Range<usize>, &'static Term)> {
        static PHRASES: LazyLock<Vec<(Vec<String>, &Term)>> = LazyLock::new(|| {
            let phrase = |spelling: &str| {
                words(spelling.trim_start_matches("the "))
                    .iter()
                    .flat_map(|word| stems_of(word))
                    .collect()
            };
            Term::all()
                .flat_map(|term| term.spellings().map(move |spelling| (phrase(spelling), term)))
                .collect()
        });
        let mut found: Vec<_> = PHRASES
            .iter()
            .filter_map(|(phrase, term)| self.find(phrase).map(|at| (at..at + phrase.len(), *term)))
            .collect();
        let is_as_typed = |term: &Term| {
            term.spellings().any(|spelling| self.typed.iter().any(|word| word == spelling))
        };
        found.sort_by_key(|(span, term)| {
            (span.start, std::cmp::Reverse(span.end), !is_as_typed(term))
        });
        found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        found
    }

    /// `phrases` are as for [`Heard::place_of`].
    pub fn has(&self, phrases: &str) -> bool {
        self.place_of(phrases).is_some()
    }

    /// Where the first of `phrases` to be said begins. They are written "fold|give_up".
    pub fn place_of(&self, phrases: &str) -> Option<usize> {
        phrases
            .split('|')
            .filter_map(|phrase| self.find(&phrase.split('_').map(stem).collect::<Vec<_>>()))
            .min()
    }

    fn find(&self, phrase: &[String]) -> Option<usize> {
        self.stems.windows(phrase.len().max(1)).position(|said| said == phrase)
    }
}
