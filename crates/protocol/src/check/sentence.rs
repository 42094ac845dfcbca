//! A sentence as tokens, each with whom and in what mood the sentence is speaking of at that point.

use super::atoms::{Atom, atoms, sentences};
use super::lexicon::Sense;
use super::number::{self, Number};
use super::{Facts, Holder, Lexicon, Role, Truth};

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

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mood {
    /// Counted from 0 in the sentence.
    pub clause: usize,
    pub holder: Holder,
    /// The token that names which opponent the holder is.
    pub named: Option<usize>,
    /// The holder to go back to after "against ...".
    pub resumes: Option<Holder>,
    pub is_negated: bool,
    pub is_hedged: bool,
    pub is_supposed: bool,
    pub is_open: bool,
    pub is_prospect: bool,
    pub is_definition: bool,
    /// The token that links what follows, and who was the subject then.
    pub link: Option<(usize, Holder)>,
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

fn tokens(atoms: &[Atom], facts: &Facts) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = atoms;
    while let Some(first) = rest.first() {
        let (number, phrase) = (number::read(rest), longest_phrase(rest, tokens.is_empty(), facts));
        // The article in "an 8♣" belongs to no phrase of its own, such as "an 8".
        let is_article = || {
            facts
                .lexicon
                .senses(&first.text)
                .is_some_and(|senses| senses.iter().any(|it| it.role == Role::Article))
        };
        let is_outrun = |used: usize| {
            used > 1
                && is_article()
                && longest_phrase(&rest[1..], false, facts).is_some_and(|(more, _)| more >= used)
        };
        let phrase = if phrase.as_ref().is_some_and(|&(used, _)| is_outrun(used)) {
            longest_phrase(&rest[..1], false, facts)
        } else {
            phrase
        };
        let (used, senses, number) = match (phrase, number) {
            (Some((used, senses)), _) if number.is_none_or(|(_, other)| other <= used) => {
                (used, senses, None)
            }
            (_, Some((number, used))) => (used, Vec::new(), Some(number)),
            _ => (1, Vec::new(), None),
        };
        let words: Vec<&str> = rest.iter().take(used).map(|atom| atom.text.as_str()).collect();
        match run_of_cards(&first.text, facts.lexicon).filter(|_| senses.is_empty()) {
            Some(cards) => tokens.extend(cards),
            None => {
                tokens.push(Token { text: words.join(" "), senses, number, ..Token::default() })
            }
        }
        rest = rest.get(used..).unwrap_or_default();
    }
    tokens
}

fn longest_phrase(atoms: &[Atom], opens: bool, facts: &Facts) -> Option<(usize, Vec<Sense>)> {
    let lookup = |phrase: &str| facts.local.senses(phrase).or(facts.lexicon.senses(phrase));
    (1..=atoms.len().min(Lexicon::LONGEST_PHRASE)).rev().find_map(|length| {
        let words: Vec<&str> = atoms[..length].iter().map(|atom| atom.text.as_str()).collect();
        let phrase = words.join(" ");
        let (exact, any_case) = (lookup(&phrase), lookup(&phrase.to_lowercase()));
        // A sentence's first word has a capital whatever it means: "As played", but "holding As".
        let senses = if opens && length == 1 { any_case.or(exact) } else { exact.or(any_case) }?;
        // "Top 3 to 0" is a lane and a score, and "a 9% chance" names no card.
        let splits_number = number::read(&atoms[length - 1..]).is_some_and(|(_, used)| used > 1)
            && atoms.get(length).is_some_and(|next| next.tie.is_none() || length < 3);
        (!splits_number || length == 1).then(|| (length, senses.clone()))
    })
}

/// "Kh9h2c"
fn run_of_cards(word: &str, lexicon: &Lexicon) -> Option<Vec<Token>> {
    let word = word.replace("10", "T").to_lowercase();
    let card = |pair: &[u8]| {
        let [rank, suit] = *pair else { return None };
        let text = format!("{}{}", char::from(rank).to_ascii_uppercase(), char::from(suit));
        let senses = lexicon.senses(&text)?.clone();
        Some(Token { text, senses, ..Token::default() }).filter(|token| token.is(Role::Card))
    };
    word.as_bytes().chunks(2).map(card).collect::<Option<Vec<_>>>().filter(|cards| cards.len() > 1)
}

fn set_moods(tokens: &mut [Token], facts: &Facts) {
    let mut mood = Mood { is_definition: defines(tokens, facts), ..Mood::default() };
    for at in 0..tokens.len() {
        let token = &tokens[at];
        let joiners = [Role::Article, Role::And, Role::Filler, Role::Hedge];
        let next = tokens[at + 1..]
            .iter()
            .position(|next| !next.is_any(&joiners))
            .map(|skipped| at + 1 + skipped);
        let is_subject = |place: usize| tokens.get(place + 1).is_some_and(|it| it.is(Role::Is));
        let lists = next.is_some_and(|next| tokens[next].is_any(&THINGS) && !is_subject(next))
            && tokens[..at]
                .iter()
                .rfind(|it| it.number.is_none())
                .is_some_and(|it| it.is_any(&THINGS) || it.is_any(&[Role::Comma, Role::Topic]));
        let fresh = Mood { clause: mood.clause + 1, ..Mood::default() };
        let is_you_next = next.is_some_and(|next| tokens[next].is(Role::You));
        let is_verb_next = next.is_some_and(|next| tokens[next].is_any(&[Role::Verb, Role::Doing]));
        if token.is(Role::Break) {
            mood = fresh;
        } else if token.is(Role::Comma)
            && !lists
            && !tokens.get(at + 1).is_some_and(|next| next.is(Role::And))
        {
            mood = Mood { is_definition: mood.is_definition && !is_you_next, ..fresh };
        } else if token.is(Role::And) && !lists {
            let holder = mood.resumes.unwrap_or(mood.holder);
            let holder = if is_verb_next && !mood.is_open && !mood.is_hedged {
                Holder::Nobody
            } else {
                holder
            };
            let is_definition = mood.is_definition && !is_you_next;
            mood = Mood {
                holder,
                named: mood.named,
                is_definition,
                is_supposed: mood.is_supposed,
                is_hedged: mood.is_hedged && holder == Holder::Them,
                ..fresh
            };
        }
        // "No pair, only ace high" denies the first alone, and "no pair or draw" both.
        mood.is_negated &= !token.is_any(&[Role::Comma, Role::Colon]) && token.text != "and";
        mood.advance(token, at);
        tokens[at].mood = mood;
    }
}

impl Mood {
    fn advance(&mut self, token: &Token, at: usize) {
        let holders = [
            (Role::Engine, Holder::Nobody),
            (Role::You, Holder::You),
            (Role::Them, Holder::Them),
            (Role::Board, Holder::Board),
        ];
        if token.is(Role::Against) {
            (self.resumes, self.holder) = (Some(self.resumes.unwrap_or(self.holder)), Holder::Them);
        } else if let Some(&(_, holder)) = holders.iter().find(|&&(role, _)| token.is(role)) {
            if holder == Holder::You {
                (self.resumes, self.is_hedged) =
                    (None, self.is_hedged && self.holder != Holder::Them);
            }
            self.holder = holder;
        } else if token.is(Role::With) {
            if let Some(holder) = self.resumes.take() {
                (self.holder, self.is_hedged) = (holder, false);
            } else if self.holder == Holder::Board {
                self.holder = Holder::Nobody;
            }
            self.is_negated = false;
        }
        if let Some(id) = token.id(Role::Them) {
            self.named = if id.is_empty() {
                self.named.filter(|_| token.is(Role::Possessive))
            } else {
                Some(at)
            };
        }
        self.is_negated |= token.is(Role::Not);
        self.is_hedged |= token.is_any(&[Role::Hedge, Role::Can]);
        self.is_supposed |= token.is(Role::If);
        self.is_prospect |= token.is(Role::Prospect) || token.is(Role::Gain) && self.is_open;
        self.is_open |= token.is_any(&[Role::Open, Role::Can, Role::If, Role::Should]);
        self.is_definition &= !token.is(Role::Now);
        if token.is(Role::Link) {
            self.link = Some((at, self.holder));
        } else if token.is_any(&[Role::With, Role::Than, Role::Against]) || token.is_any(&VERBS) {
            self.link = None;
        }
    }
}

/// "A gutshot is a ...", of a term that was asked about, or "A gutshot means ..." of any.
fn defines(tokens: &[Token], facts: &Facts) -> bool {
    let Some(verb) =
        tokens.iter().take(7).position(|token| token.is_any(&[Role::Is, Role::Means, Role::Colon]))
    else {
        return false;
    };
    let (subject, rest) = tokens.split_at(verb);
    let is_particular = |token: &Token| {
        token.is_any(&[Role::You, Role::Them, Role::Card, Role::Piece, Role::Now])
            || token.number.is_some()
    };
    let mut terms = subject.iter().flat_map(Token::terms).peekable();
    let is_general = terms.peek().is_some() && !subject.iter().any(is_particular);
    let says_means = rest.first().is_some_and(|verb| verb.is(Role::Means))
        && !subject.iter().any(|token| token.is(Role::Doing));
    let is_judged = rest.windows(2).any(|pair| {
        pair[0].is_any(&[Role::Best, Role::Good, Role::Bad]) && pair[1].is(Role::Choice)
    });
    let is_asked = terms.any(|term| facts.asked.contains(&term));
    is_general && !is_judged && (says_means || is_asked)
}
