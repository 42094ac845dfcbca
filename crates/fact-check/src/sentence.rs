//! A sentence as tokens, each with whom and in what mood the sentence is speaking of at that point.

use std::ops::Range;

use super::atoms::{atoms, sentences};
use super::lexicon::Sense;
use super::mood::{Mood, set_moods};
use super::number::Number;
use super::tokens::tokens;
use super::{Facts, Holder, Role, Truth};

pub(super) const THINGS: [Role; 8] = [
    Role::Card,
    Role::Hand,
    Role::Class,
    Role::Type,
    Role::Standing,
    Role::Piece,
    Role::Tile,
    Role::Lane,
];
pub(super) const VERBS: [Role; 4] = [Role::Verb, Role::Doing, Role::Does, Role::Did];

#[derive(Clone, Debug, Default)]
pub(super) struct Token {
    pub text: String,
    pub senses: Vec<Sense>,
    pub number: Option<Number>,
    pub mood: Mood,
}

#[derive(Clone, Debug)]
pub(super) struct Sentence {
    pub text: String,
    pub tokens: Vec<Token>,
    /// Whether it is part of the marked advice.
    pub is_advice: bool,
}

impl Token {
    pub fn is(&self, role: Role) -> bool {
        self.senses.iter().any(|sense| sense.role == role)
    }

    pub fn is_any(&self, roles: &[Role]) -> bool {
        roles.iter().any(|&role| self.is(role))
    }

    pub fn ids(&self, role: Role) -> impl Iterator<Item = &str> + Clone {
        self.senses.iter().filter(move |sense| sense.role == role).map(|sense| sense.id.as_str())
    }

    pub fn id(&self, role: Role) -> Option<&str> {
        self.ids(role).next()
    }

    /// What it could be asked about as.
    pub fn terms(&self) -> impl Iterator<Item = String> {
        let is_term = self.is_any(&THINGS)
            || self.is_any(&VERBS)
            || self.is_any(&[Role::Topic, Role::Measure, Role::Street, Role::Link]);
        let things = self.senses.iter().filter(|sense| THINGS.contains(&sense.role));
        let stem = self.text.to_lowercase().trim_end_matches('s').into();
        things.map(|sense| sense.id.clone()).chain(is_term.then_some(stem))
    }
}

impl Sentence {
    pub fn all(text: &str, facts: &Facts) -> Vec<Self> {
        let mut is_advice = false;
        let read = |text: &str| {
            let mut tokens = tokens(&atoms(text), facts);
            is_advice |= tokens.iter().any(|token| token.is(Role::Mark));
            set_moods(&mut tokens, facts);
            Self { text: text.trim().into(), tokens, is_advice }
        };
        sentences(text).into_iter().map(read).collect()
    }

    pub fn has(&self, role: Role) -> bool {
        self.tokens.iter().any(|token| token.is(role))
    }

    /// Whether those tokens speak of a move that was named before them: "it", "that", or a clause
    /// with a figure or an effect and no move of its own.
    pub fn refers_back(&self, places: Range<usize>) -> bool {
        let tokens = self.tokens.get(places).unwrap_or_default();
        tokens.iter().any(|it| it.is_any(&[Role::Anaphor, Role::Link]) || it.number.is_some())
    }

    /// "Raising loses 14bb and calling 42bb": the number at `at` shares an earlier one's verb.
    pub fn is_elliptical(&self, at: usize) -> bool {
        let is_blinds = |token: &Token| token.number.is_some_and(|it| it.unit == "blinds");
        let before =
            self.previous_past(at, &[Role::Roughly, Role::Filler, Role::Over, Role::Under]);
        let Some((verb, _)) = before.filter(|(_, it)| it.is_any(&VERBS)) else { return false };
        let joiner = self.previous_past(verb, &[Role::Article]);
        self.tokens.get(at).is_some_and(is_blinds)
            && joiner.is_some_and(|(_, it)| it.is_any(&[Role::And, Role::Comma]))
            && self.tokens[..verb].iter().any(is_blinds)
    }

    /// Whether what is said at `at` is advice or a moral, and so about spots like this one.
    pub fn is_general(&self, at: usize) -> bool {
        self.is_advice || self.tokens.iter().take(at).any(|token| token.is(Role::Lesson))
    }

    /// The tokens of the clause that `at` is in, with their places.
    pub fn clause(&self, at: usize) -> impl DoubleEndedIterator<Item = (usize, &Token)> + Clone {
        let clause = self.tokens.get(at).map(|token| token.mood.clause);
        self.tokens.iter().enumerate().filter(move |(_, token)| Some(token.mood.clause) == clause)
    }

    /// The first token after `at` that has none of those roles.
    pub fn next_past(&self, at: usize, skipped: &[Role]) -> Option<(usize, &Token)> {
        self.tokens.iter().enumerate().skip(at + 1).find(|(_, token)| !token.is_any(skipped))
    }

    pub fn previous_past(&self, at: usize, skipped: &[Role]) -> Option<(usize, &Token)> {
        self.tokens.iter().enumerate().take(at).rfind(|(_, token)| !token.is_any(skipped))
    }

    /// Whether a truth holds of the holder at `at`. Where the facts say which opponent it is true of,
    /// it must be the one that is named.
    pub fn holds(&self, at: usize, holder: Holder, link: &str, id: &str, facts: &Facts) -> bool {
        let named = self
            .tokens
            .get(at)
            .and_then(|token| self.tokens.get(token.mood.named?)?.id(Role::Them));
        let is_particular = |truth: &Truth| {
            truth.link == link
                && truth.thing.strip_prefix(id).is_some_and(|rest| rest.starts_with(" name."))
        };
        match named.filter(|_| holder == Holder::Them && facts.truths.iter().any(is_particular)) {
            Some(name) => facts.holds(holder, link, &format!("{id} {name}")),
            None => facts.holds(holder, link, id),
        }
    }

    /// Whether what is said at `at` is about a later decision than this one.
    pub fn is_later(&self, at: usize, facts: &Facts) -> bool {
        let clause = self.tokens.get(at).map_or(0, |token| token.mood.clause);
        let so_far = self.tokens.iter().enumerate().filter(|(_, it)| it.mood.clause <= clause);
        let mut relevant = so_far.filter(|&(place, token)| {
            // "Call now and fold the turn": the street belongs to the second move only.
            place < at || token.mood.clause == clause
        });
        let is_later = relevant.any(|(_, token)| {
            let is_their_answer =
                token.mood.holder == Holder::Them && token.is_any(&[Role::Verb, Role::Does]);
            let is_to_come =
                token.ids(Role::Street).any(|id| facts.holds(Holder::Board, Truth::MAY_GET, id));
            token.is(Role::Later)
                || token.mood.is_supposed && (is_their_answer || token.is(Role::Gain) || is_to_come)
                || is_to_come && token.mood.clause == clause && !self.opens_before(at)
        });
        let is_rule =
            self.is_advice && self.clause(at).any(|(place, it)| place > at && it.is(Role::If));
        (is_later || is_rule) && !self.clause(at).any(|(_, token)| token.is(Role::Now))
    }

    /// "Call to see the turn" is a move for now.
    fn opens_before(&self, at: usize) -> bool {
        self.clause(at)
            .any(|(place, token)| place > at && token.is_any(&[Role::Open, Role::Prospect]))
    }
}
