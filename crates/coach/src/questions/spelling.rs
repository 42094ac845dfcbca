//! The words that Ask knows, and the nearest of them to one that it does not.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::hearing::words;
use super::{classifier, topics};
use crate::glossary::Term;

pub(super) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let aliases: BTreeMap<_, _> = topics::aliases().collect();
    let of_terms = Term::all().flat_map(Term::spellings).flat_map(words);
    let by_use: Vec<String> = classifier::known_words()
        .chain(aliases.keys().copied())
        .map(String::from)
        .chain(of_terms)
        .collect();
    Vocabulary { known: by_use.iter().cloned().collect(), by_use, aliases }
});

pub(super) struct Vocabulary {
    /// The commonest first.
    by_use: Vec<String>,
    known: BTreeSet<String>,
    aliases: BTreeMap<&'static str, &'static str>,
}

impl Vocabulary {
    /// The words that `word` is heard as.
    pub fn plain<'a>(&self, word: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.aliases.get(word).copied().unwrap_or(word).split(' ')
    }

    pub fn knows(&self, word: &str) -> bool {
        self.known.contains(word)
    }

    /// The known word that is one slip of the finger away, or two in a long word; or else two that were run together.
    pub fn mend(&self, word: &str) -> Option<Vec<&str>> {
        let letters = |word: &str| word.chars().collect::<BTreeSet<_>>();
        let slips = |known: &String| {
            let slips = (known.len().abs_diff(word.len()) <= 2)
                .then(|| strsim::osa_distance(word, known))?;
            let has_same_letters = slips <= 2 && letters(known) == letters(word);
            // Nearly every short word is one letter from another, so there the slip must be of a likely kind.
            let is_likely = has_same_letters
                || word.len() > 5
                || (word.get(..1) == known.get(..1) && (word.len() > 3 || known.len() > 3));
            (is_likely && word.len() > 2 && slips <= 1 + usize::from(word.len() > 6))
                .then_some((slips, !has_same_letters))
        };
        let nearest = self
            .by_use
            .iter()
            .filter_map(|known| Some((slips(known)?, known)))
            .min_by_key(|&(slips, _)| slips);
        let split = |at: usize| {
            Some(vec![self.known.get(word.get(..at)?)?.as_str(), self.known.get(word.get(at..)?)?])
        };
        nearest
            .map(|(_, known)| vec![known.as_str()])
            .or_else(|| (3..word.len().saturating_sub(1)).find_map(split))
    }
}
