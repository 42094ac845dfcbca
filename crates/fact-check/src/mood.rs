//! Follows a sentence from left to right: of whom it speaks, and whether it asserts, denies or supposes.

use super::sentence::{THINGS, Token, VERBS};
use super::{Facts, Holder, Role};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mood {
    /// Counted from 0 in the sentence.
    pub clause: usize,
    pub holder: Holder,
    /// The holder when the clause's first verb came, to whom "and claims ..." returns.
    pub subject: Option<Holder>,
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

pub(super) fn set_moods(tokens: &mut [Token], facts: &Facts) {
    let mut mood = Mood { is_definition: defines(tokens, facts), ..Mood::default() };
    let mut apposed = None;
    for at in 0..tokens.len() {
        let token = &tokens[at];
        let joiners = [Role::Article, Role::And, Role::Filler, Role::Hedge];
        let next = tokens[at + 1..]
            .iter()
            .position(|next| !next.is_any(&joiners))
            .map(|skipped| at + 1 + skipped);
        let lists = next.is_some_and(|next| continues_a_list(tokens, at, next));
        let fresh = Mood { clause: mood.clause + 1, ..Mood::default() };
        let is_you_next = next.is_some_and(|next| tokens[next].is(Role::You));
        let is_verb_next = next.is_some_and(|next| tokens[next].is_any(&[Role::Verb, Role::Doing]));
        // "Theo, in the big blind, bet"
        let is_apposition = mood.named.is_some_and(|named| named + 1 == at)
            && mood.resumes.is_none()
            && next.is_some_and(|next| {
                tokens[next].is_any(&[Role::Standing, Role::Type]) || tokens[next].text == "who"
            });
        if token.is(Role::Comma) && (is_apposition || apposed.is_some() && !lists) {
            let named = apposed.or(mood.named);
            apposed = named.filter(|_| is_apposition);
            let is_theirs = is_apposition || !is_you_next;
            mood = if is_theirs { Mood { holder: Holder::Them, named, ..fresh } } else { fresh };
        } else if token.is(Role::Break) || token.is(Role::Colon) && ends_a_statement(tokens, at) {
            apposed = None;
            mood = fresh;
        } else if token.is(Role::Comma)
            && !lists
            && !tokens.get(at + 1).is_some_and(|next| next.is(Role::And))
        {
            // "The enemy is winning, leading the top lane"
            let goes_on = next.is_some_and(|next| {
                tokens[next].is(Role::Link) && tokens[next].text.ends_with("ing")
            });
            let is_theirs = goes_on && tokens[..at].iter().take(2).any(|it| it.is(Role::Them));
            let (holder, named) = if is_theirs
                && (mood.holder == Holder::Them
                    || tokens[..at].last().is_some_and(|it| it.number.is_some())
                        && mood.holder == Holder::Nobody)
            {
                (Holder::Them, mood.named)
            } else {
                (Holder::Nobody, None)
            };
            mood =
                Mood { is_definition: mood.is_definition && !is_you_next, holder, named, ..fresh };
        } else if token.is(Role::And) && !lists {
            let holder = mood.subject.or(mood.resumes).unwrap_or(mood.holder);
            let starts_anew = is_verb_next
                || next.is_some_and(|next| tokens[next].is_any(&[Role::You, Role::Them]));
            let is_noun_next = tokens.get(at + 1).is_some_and(|it| it.is(Role::Article));
            let holder = if is_verb_next && (is_noun_next || !mood.is_open && !mood.is_hedged) {
                Holder::Nobody
            } else {
                holder
            };
            let has_own_subject = next.is_some_and(|next| is_subject(tokens, next))
                || tokens.get(at + 1).is_some_and(|next| next.text == "it")
                || at > 0
                    && tokens[at - 1].is(Role::Comma)
                    && next.is_some_and(|next| {
                        tokens[next].is_any(&[
                            Role::With,
                            Role::Onto,
                            Role::If,
                            Role::Is,
                            Role::Doing,
                            Role::Piece,
                        ])
                    });
            // "Sami has bet, offering you 2 to 1, and has ...": the verb is not one that "you" takes.
            let returns = holder == Holder::You
                && tokens.first().is_some_and(|it| it.is(Role::Them) && !it.is(Role::Possessive))
                && tokens
                    .get(at + 1)
                    .is_some_and(|it| ["has", "holds"].contains(&it.text.as_str()));
            let holder = if has_own_subject {
                Holder::Nobody
            } else if returns {
                Holder::Them
            } else {
                holder
            };
            let is_definition = mood.is_definition && !is_you_next;
            mood = Mood {
                holder,
                subject: mood.subject.filter(|_| !starts_anew && !has_own_subject),
                named: mood.named,
                is_definition,
                is_supposed: mood.is_supposed,
                is_hedged: mood.is_hedged
                    && holder == Holder::Them
                    && !next.is_some_and(|next| tokens[next].is(Role::Them)),
                ..fresh
            };
        }
        // "No pair, only ace high" denies the first alone, and "no pair or draw" both.
        mood.is_negated &=
            !token.is_any(&[Role::Comma, Role::Colon, Role::Onto, Role::If]) && token.text != "and";
        mood.is_open &= !token.is(Role::Colon);
        mood.advance(token, at, at > 0 && tokens[at - 1].is(Role::Possessive));
        tokens[at].mood = mood;
    }
}

/// "Let it go: the price is wrong" is two clauses, and "Best move: fold" is one.
fn ends_a_statement(tokens: &[Token], colon: usize) -> bool {
    let clause = tokens[..colon].last().map(|it| it.mood.clause);
    let mut lead = tokens[..colon].iter().filter(|it| Some(it.mood.clause) == clause);
    let is_label = lead.clone().next_back().is_none_or(|it| it.is_any(&[Role::Is, Role::Choice]));
    let is_verdict = |token: &Token| token.senses.iter().any(|sense| sense.id == "verdict");
    let ranks_a_piece =
        lead.clone().any(|it| it.is(Role::Piece)) && lead.clone().any(|it| it.is(Role::Best));
    // "Worst of the three: raising wins more"
    let gives_a_place = lead.clone().any(|it| it.is_any(&[Role::Last, Role::Second]))
        && lead.clone().any(|it| it.number.is_some());
    ranks_a_piece
        || gives_a_place
        || !is_label && lead.any(|it| it.is_any(&VERBS) || it.is(Role::Not) || is_verdict(it))
}

/// "And eight-five has a third of the equity"
fn is_subject(tokens: &[Token], at: usize) -> bool {
    let follows = |next: &Token| {
        next.is(Role::Is)
            || tokens[at].is(Role::Tile) && next.is(Role::Can)
            || tokens[at].is(Role::Hand) && next.text == "has"
    };
    (tokens[at].is_any(&THINGS) || tokens[at].is(Role::Doing))
        && tokens.get(at + 1).is_some_and(follows)
}

/// Whether the comma or "and" at `at` only joins the thing at `next` to others.
fn continues_a_list(tokens: &[Token], at: usize, next: usize) -> bool {
    let mut earlier = tokens[..at].iter().rev().filter(|it| it.number.is_none());
    let follows_lane =
        earlier.clone().find(|it| !it.is(Role::Comma)).is_some_and(|it| it.is(Role::Lane));
    // "Against Quinn and Uma with two outs"
    let joins_names = tokens[..at]
        .last()
        .is_some_and(|it| it.is(Role::Them) && it.mood.resumes.is_some())
        && tokens[next].is(Role::Them)
        && tokens.get(next + 1).is_none_or(|it| it.is_any(&[Role::With, Role::Comma, Role::Onto]));
    // "Against that range, and from the small blind ..."
    let starts_anew = is_subject(tokens, next) || tokens[next].text.starts_with("from ");
    joins_names
        || tokens[next].is_any(&THINGS)
            && !starts_anew
            && !(follows_lane && tokens[next].is(Role::Piece))
            && earlier
                .next()
                .is_some_and(|it| it.is_any(&THINGS) || it.is_any(&[Role::Comma, Role::Topic]))
}

impl Mood {
    fn advance(&mut self, token: &Token, at: usize, is_owned: bool) {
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
            // "Otto's flop bet" is still Otto's.
            if !is_owned || holder != Holder::Board {
                self.holder = holder;
            }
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
        if token.is_any(&VERBS) || token.is(Role::Link) {
            self.subject = self.subject.or(Some(self.resumes.unwrap_or(self.holder)));
        }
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
