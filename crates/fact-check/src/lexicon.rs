//! Phrases and what they do in a sentence.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;

use super::atoms::atoms;

/// A phrase may have several. `english.txt` shows most of them by example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    You,
    Them,
    Board,
    Engine,
    /// Starts a phrase about what is faced, after which the sentence returns to its subject.
    Against,
    Possessive,
    /// Stands for a move that was named earlier.
    Anaphor,
    /// Points to a move that need not be named: "the same card", "a bigger size".
    Other,

    /// A playing card.
    Card,
    /// What cards amount to: a starting hand, a rank, a made hand or a draw.
    Hand,
    /// A kind of hand in the plural, which names a range unless it is said to be the player's.
    Class,
    /// Also a common word, such as "set", and a hand only where a noun or a holding could stand.
    Common,
    /// A kind of opponent, or a habit.
    Type,
    /// Where a player sits or stands, which is true or false of them.
    Standing,
    Street,
    /// A named card that is played on a tile.
    Piece,
    Tile,
    Lane,
    /// What is said to hold of the things after it.
    Link,
    /// Joins a piece to its place.
    Onto,

    /// A move: "fold", "folding", "folds", "folded". Without an id, the playing of a piece.
    Verb,
    Doing,
    Does,
    Did,
    /// "move", "option": what a judgement may be of.
    Choice,
    /// Says that the move before it is the one under review.
    Played,
    Should,
    /// The judgements. With the id `verdict` one needs no move beside it, and with `before` it counts
    /// only before a [`Role::Choice`].
    Best,
    Good,
    Bad,
    Better,
    Worse,
    Second,
    Last,
    Than,
    /// Says that two moves are worth as much as each other.
    Equal,

    /// Says what a number beside it measures.
    Measure,
    /// A measure that overrules a later one: "you need 25% equity".
    Overrule,
    /// A measure only of a number after it.
    Leading,
    /// A measure that yields to a more exact one after it.
    Slight,
    /// A measure that is as often no measure at all, which refutes only the number beside it.
    Vague,
    Unit,
    Roughly,
    Over,
    Under,

    Not,
    Hedge,
    Often,
    Seldom,
    If,
    Can,
    /// Makes a following [`Role::Gain`] a prospect.
    Open,
    Gain,
    Prospect,
    Later,
    Now,
    Is,
    Means,
    /// In a question, asks for a meaning.
    Asks,
    Article,
    /// May stand between words that belong together.
    Filler,
    With,
    And,
    Comma,
    Colon,
    Break,

    Mark,
    /// Starts a moral, which speaks of hands and moves in general.
    Lesson,
    /// Asks the player to think, and not to act. It is found by [`Lexicon::occurs`].
    Weigh,
    /// Steers the player without naming a move. It is found by [`Lexicon::occurs`].
    Hint,
    /// Speaks of the game in general, as the engine never does.
    General,
    /// Admits that something is not known.
    Unseen,
    /// Belongs to the game, and claims nothing.
    Topic,
    /// Has no place in a coach's reply.
    Stray,
    /// Keeps its words from being read one by one.
    Idiom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sense {
    pub role: Role,
    pub id: String,
}

/// A phrase with a capital letter matches only as written, and any other in any case.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    phrases: BTreeMap<String, Vec<Sense>>,
    /// Phrases that are only searched for, so that they hide no word of theirs from the other rules.
    signals: Vec<(Role, String)>,
}

impl Lexicon {
    pub(super) const LONGEST_PHRASE: usize = 8;

    /// The words that both games share, and then the game's own.
    pub fn english_and(list: &str) -> Self {
        let mut lexicon = Self::default();
        let lines = include_str!("english.txt").lines().chain(list.lines());
        for (role, ids, phrases) in lines.filter_map(entry) {
            for phrase in phrases.split(',').flat_map(expanded) {
                ids.iter().for_each(|id| lexicon.add(&phrase, role, id));
            }
        }
        lexicon.add(",", Role::Comma, "");
        lexicon.add(":", Role::Colon, "");
        lexicon
    }

    /// The lines of a list that are neither entries nor comments. An entry is `role id id: phrase,
    /// phrase`, and `a/b` in a phrase stands for either word.
    pub fn unreadable(list: &str) -> Vec<&str> {
        let is_remark = |line: &str| line.trim().is_empty() || line.starts_with('#');
        list.lines().filter(|line| !is_remark(line) && entry(line).is_none()).collect()
    }

    pub fn add(&mut self, phrase: &str, role: Role, id: &str) {
        let words: Vec<String> = atoms(phrase).into_iter().map(|atom| atom.text).collect();
        if matches!(role, Role::Weigh | Role::Hint) {
            return self.signals.push((role, format!(" {} ", words.join(" "))));
        }
        let sense = Sense { role, id: id.into() };
        let senses = self.phrases.entry(words.join(" ")).or_default();
        if !senses.contains(&sense) {
            senses.push(sense);
        }
    }

    pub(super) fn occurs(&self, role: Role, text: &str) -> bool {
        let words: Vec<String> = atoms(text).iter().map(|atom| atom.text.to_lowercase()).collect();
        let text = format!(" {} ", words.join(" "));
        self.signals.iter().any(|(kind, phrase)| *kind == role && text.contains(phrase))
    }

    pub(super) fn senses(&self, phrase: &str) -> Option<&Vec<Sense>> {
        self.phrases.get(phrase)
    }
}

fn entry(line: &str) -> Option<(Role, Vec<&str>, &str)> {
    let (head, phrases) = line.split_once(':')?;
    let mut words = head.split_whitespace();
    let role: Result<Role, Error> = Role::deserialize(words.next()?.into_deserializer());
    let ids: Vec<&str> = words.collect();
    Some((role.ok()?, if ids.is_empty() { vec![""] } else { ids }, phrases))
}

fn expanded(phrase: &str) -> Vec<String> {
    phrase.split_whitespace().fold(vec![String::new()], |starts, word| {
        let extend = |start| word.split('/').map(move |choice| format!("{start} {choice}"));
        starts.iter().flat_map(extend).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_shared_list_is_read() {
        assert_eq!(Lexicon::unreadable(include_str!("english.txt")), [""; 0]);
        assert_eq!(Lexicon::unreadable("# note\nverb fold: fold\nvrb: call"), ["vrb: call"]);
    }
}
