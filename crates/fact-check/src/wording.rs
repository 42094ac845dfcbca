//! The fact sheet's own words, as evidence where the lexicon has none.

use std::collections::BTreeSet;

use super::number::Number;
use super::sentence::Sentence;
use super::{Facts, Figure, Role};

/// Shorter words mostly carry grammar.
const SHORTEST_WORD: usize = 3;
const STEM: usize = 4;
const COMMON: &str = "the and you your that this what are for with can how much its it's they \
    their them from have has each one all any not but which when than then into per";

#[derive(Clone, Debug, Default)]
pub(super) struct Wording {
    numbers: Vec<Number>,
    words: BTreeSet<String>,
    /// Of the lines that explain a term that was asked about.
    meaning: BTreeSet<String>,
    /// Of a term that is one amount less another.
    minuend: Option<Minuend>,
}

/// What a sentence subtracts from: "your score", in "your score less the enemy's".
#[derive(Clone, Debug)]
struct Minuend {
    is_yours: bool,
    measures: BTreeSet<String>,
}

impl Minuend {
    fn of(sentence: &Sentence) -> Option<Self> {
        let end = sentence.tokens.iter().position(|it| ["less", "minus"].contains(&&*it.text))?;
        let verb =
            sentence.tokens[..end].iter().position(|it| it.is_any(&[Role::Is, Role::Means]))?;
        let words = &sentence.tokens[verb..end];
        let owner = words.iter().rfind(|it| it.is_any(&[Role::You, Role::Them]))?;
        let measures =
            words.iter().flat_map(|it| it.ids(Role::Measure)).map(String::from).collect();
        Some(Self { is_yours: owner.is(Role::You), measures })
    }
}

impl Facts {
    /// Notes the numbers and words that the model was shown. Call it once the local words are known.
    pub fn show(&mut self, sheet: &[String]) {
        let sentences = sheet.iter().flat_map(|line| Sentence::all(line, self));
        let numbers = sentences.flat_map(|it| it.tokens).filter_map(|token| token.number).collect();
        self.wording.numbers = numbers;
        let words = sheet.iter().flat_map(|line| line.split(|it: char| !it.is_alphabetic()));
        self.wording.words = words.map(String::from).collect();
    }

    /// Notes what a term means, which an explanation of it has to resemble.
    pub fn explain(&mut self, term: &str, meaning: &str) {
        self.measure_all_in(meaning, Figure::OF_A_TERM, &[]);
        let minuend = Sentence::all(meaning, self).iter().find_map(Minuend::of);
        self.wording.minuend = minuend.or(self.wording.minuend.take());
        self.wording.meaning.extend(&stems(meaning) - &stems(term));
    }
}

impl Wording {
    pub fn shows(&self, value: f64) -> bool {
        self.numbers.iter().any(|number| {
            (number.value.abs() - value.abs()).abs() <= number.precision + 1e-6
                || number.unit == "pair" && number.second == value
        })
    }

    /// "Both Operators", where the sheet has two cards whose names end so.
    pub fn shows_one_of(&self, plural: &str) -> bool {
        plural.strip_suffix('s').is_some_and(|word| self.words.contains(word))
    }

    /// Whether a definition subtracts from something other than the sheet's does.
    pub fn subtracts_wrongly(&self, definition: &Sentence) -> bool {
        self.minuend.as_ref().zip(Minuend::of(definition)).is_some_and(|(right, said)| {
            right.is_yours != said.is_yours
                || !said.measures.is_empty() && right.measures.is_disjoint(&said.measures)
        })
    }

    /// Whether `text` shares more than one word with the meaning on the sheet, if there is one.
    pub fn is_like_the_meaning(&self, text: &str) -> bool {
        self.meaning.is_empty() || stems(text).intersection(&self.meaning).count() > 1
    }
}

fn stems(text: &str) -> BTreeSet<String> {
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphabetic());
    let telling = words.filter(|word| {
        word.len() >= SHORTEST_WORD && !COMMON.split_whitespace().any(|common| common == *word)
    });
    telling.map(|word| word.trim_end_matches('s').chars().take(STEM).collect()).collect()
}
