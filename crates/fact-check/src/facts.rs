//! What is true of one position, in the ids of a game's lexicon.
//!
//! An id starts with its family, as in `lane.top`. A link applies to things of its own family, and a
//! measure's family is its unit: `count`, `share` (in percent), `blinds` or `pair`.

use std::collections::BTreeSet;

use protocol_core::{Mode, Voice};

use super::sentence::{Sentence, Token};
use super::wording::Wording;
use super::{Lexicon, Role};

#[derive(Clone, Debug)]
pub struct Facts {
    pub mode: Mode,
    pub voice: Voice,
    pub lexicon: &'static Lexicon,
    /// Words of this position only, such as the opponents' names.
    pub local: Lexicon,
    pub truths: BTreeSet<Truth>,
    pub figures: Vec<Figure>,
    /// The legal moves, the best first.
    pub moves: Vec<Ranked>,
    /// Which of `moves` stands for the one that was made.
    pub played: Option<usize>,
    /// Whether the reply has to name the top move, or else judge the one that was played.
    pub must_answer: bool,
    /// The terms whose meaning the player asked for, which may be explained freely.
    pub asked: BTreeSet<String>,
    /// What the model was told to do, which it may not repeat.
    pub instructions: String,
    pub(super) wording: Wording,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    /// In a truth: the thing may be named without saying whose it is.
    #[default]
    Nobody,
    You,
    Them,
    Board,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Truth {
    pub holder: Holder,
    /// One of the lexicon's links, or of the constants here.
    pub link: &'static str,
    pub thing: String,
    /// The move that would make it true, if it is not true now.
    pub after: Option<usize>,
}

impl Truth {
    pub const HAS: &'static str = "has";
    /// Cards to come could bring it, or a later turn.
    pub const MAY_GET: &'static str = "may-get";
    pub const DID: &'static str = "did";
    /// A standing once the opponent has answered a move.
    pub const ONCE_ANSWERED: &'static str = "once-answered";
    /// Too near the line for either saying or denying it to be false.
    pub const ARGUABLY: &'static str = "arguably";
    /// Habits, whose thing is a verb.
    pub const OFTEN: &'static str = "often";
    pub const SELDOM: &'static str = "seldom";

    /// The thing of a move that several opponents made on one street.
    pub fn shared(verb: &str) -> String {
        format!("{verb} several")
    }

    /// The thing of a move that was made in answer to a bet of that size.
    pub fn answer(verb: &str, bet: f64) -> String {
        format!("{verb} facing {bet:.2}")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub measure: &'static str,
    pub value: f64,
    /// Of a pair such as "3 to 1".
    pub second: f64,
    /// Whom or what it measures: a holder, a move, or a thing by its id.
    pub about: Vec<String>,
}

impl Figure {
    pub const YOURS: &'static str = "holder.you";
    pub const THEIRS: &'static str = "holder.them";
    /// Theirs only where the words say so outright.
    pub const ONLY_THEIRS: &'static str = "holder.only-them";
    /// What a whole score is about, as against one lane's.
    pub const ALL_LANES: &'static str = "lane.all";
    /// The measure of a number that belongs to the meaning of a term, whatever its unit.
    pub const OF_A_TERM: &'static str = "term";
    /// The measure of digits that name a thing and count nothing, as "99" names a hand.
    pub const NAME: &'static str = "count.name";

    pub fn of_move(index: usize) -> String {
        format!("move.{index}")
    }

    /// What a figure is about if only a sentence with that word in it can give it.
    pub fn said_with(word: &str) -> String {
        format!("word.{word}")
    }

    /// With the top move, what its lead over that move is about.
    pub fn over_move(index: usize) -> String {
        format!("rival.{}", Self::of_move(index))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    /// Every id that names it: a verb, or a card, its tile and its lane.
    pub names: Vec<String>,
    /// Its size in each unit, as (unit, value).
    pub sizes: Vec<(&'static str, f64)>,
    /// Whether it is within the engine's doubt of the best, as the best itself is.
    pub is_close: bool,
}

pub(super) fn family(id: &str) -> &str {
    id.split_once('.').map_or(id, |(family, _)| family)
}

impl Facts {
    pub fn new(lexicon: &'static Lexicon, mode: Mode, voice: Voice) -> Self {
        Self {
            mode,
            voice,
            lexicon,
            local: Lexicon::default(),
            truths: BTreeSet::new(),
            figures: Vec::new(),
            moves: Vec::new(),
            played: None,
            must_answer: false,
            asked: BTreeSet::new(),
            instructions: String::new(),
            wording: Wording::default(),
        }
    }

    pub fn state(&mut self, holder: Holder, link: &'static str, thing: impl Into<String>) {
        self.truths.insert(Truth { holder, link, thing: thing.into(), after: None });
    }

    /// States that `holder` has the thing, which may then be named.
    pub fn give(&mut self, holder: Holder, thing: impl Into<String>) {
        let thing = thing.into();
        self.state(Holder::Nobody, Truth::HAS, thing.clone());
        self.state(holder, Truth::HAS, thing);
    }

    pub fn measure(&mut self, measure: &'static str, value: impl Into<f64>, about: &[&str]) {
        self.measure_pair(measure, (value.into(), 0.0), about);
    }

    pub fn measure_pair(
        &mut self,
        measure: &'static str,
        (value, second): (f64, f64),
        about: &[&str],
    ) {
        let about = about.iter().map(|&id| id.into()).collect();
        self.figures.push(Figure { measure, value, second, about });
    }

    /// Allows every number in `text` under that measure.
    pub fn measure_all_in(&mut self, text: &str, measure: &'static str, about: &[&str]) {
        let tokens = Sentence::all(text, self).into_iter().flat_map(|sentence| sentence.tokens);
        for number in tokens.filter_map(|token| token.number) {
            self.measure_pair(measure, (number.value, number.second), about);
        }
    }

    /// The ids that `text` uses in that role, in order.
    pub fn ids_in(&self, text: &str, role: Role) -> Vec<String> {
        let tokens = Sentence::all(text, self).into_iter().flat_map(|sentence| sentence.tokens);
        tokens.flat_map(|token| token.ids(role).map(String::from).collect::<Vec<_>>()).collect()
    }

    /// Notes the terms in the player's words, if they ask what something means.
    pub fn hear(&mut self, words: &str) {
        let sentences = Sentence::all(words, self);
        let tokens = || sentences.iter().flat_map(|sentence| &sentence.tokens);
        if tokens().any(|token| token.is(Role::Asks)) {
            self.asked.extend(tokens().flat_map(Token::terms));
        }
    }

    /// Whether the check would read any part of `text` as something other than a name.
    pub fn gives_meaning_to(&self, text: &str) -> bool {
        let mut tokens = Sentence::all(text, self).into_iter().flat_map(|sentence| sentence.tokens);
        let harmless = [Role::Them, Role::Topic, Role::Other];
        text.starts_with(char::is_numeric)
            || tokens.any(|token| token.senses.iter().any(|sense| !harmless.contains(&sense.role)))
    }

    pub(super) fn holds(&self, holder: Holder, link: &str, thing: &str) -> bool {
        self.about(link, thing).any(|truth| truth.holder == holder && truth.after.is_none())
    }

    pub(super) fn about(&self, link: &str, thing: &str) -> impl Iterator<Item = &Truth> {
        self.truths.iter().filter(move |truth| truth.link == link && truth.thing == thing)
    }
}
