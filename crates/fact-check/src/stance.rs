//! What a sentence says of each move that it mentions.

use super::mentions::Mention;
use super::sentence::{Sentence, THINGS, Token};
use super::{Holder, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    /// Recommended, or called the best.
    Top,
    NotTop,
    /// Called good enough.
    Sound,
    /// Said to win something, as a move far from the best may.
    Gainful,
    Second,
    Last,
    /// Than the mention with that index, or else than the move that was played.
    Better(Option<usize>),
    Worse(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Judgement {
    /// The mention that it is on. With none, it is on the move that was played.
    pub on: Option<usize>,
    pub stance: Stance,
    /// Whether the words leave no doubt that it is said of that move.
    pub is_firm: bool,
}

/// How many words may part a move from a firm judgement of it, besides those that only join them.
const MOST_BETWEEN: usize = 3;

pub(super) const JUDGEMENTS: [Role; 7] =
    [Role::Last, Role::Second, Role::Best, Role::Better, Role::Worse, Role::Good, Role::Bad];

pub(super) fn judgements(sentence: &Sentence, mentions: &[Mention]) -> Vec<Judgement> {
    let reader = Reader { sentence, mentions };
    let told = reader.own().filter_map(|(index, mention)| {
        Some(Judgement {
            on: Some(index),
            stance: reader.instruction(index, mention)?,
            // After "and", or in a list of moves, a bare verb is as often a noun.
            is_firm: sentence.tokens[..mention.at].last().is_none_or(|it| {
                let is_listed = it.is(Role::Comma) && reader.own().any(|(other, _)| other < index);
                !it.is(Role::And) && !is_listed
            }),
        })
    });
    let tokens = sentence.tokens.iter().enumerate().filter(|(_, it)| !it.mood.is_definition);
    told.chain(tokens.filter_map(|(at, token)| reader.judgement(at, token))).collect()
}

pub(super) struct Reader<'a> {
    pub sentence: &'a Sentence,
    pub mentions: &'a [Mention],
}

impl Reader<'_> {
    pub fn own(&self) -> impl DoubleEndedIterator<Item = (usize, &Mention)> + Clone {
        self.mentions.iter().enumerate().filter(|(_, mention)| !mention.is_theirs)
    }

    pub fn in_clause(
        &self,
        at: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, &Mention)> + Clone {
        let clause = |at: usize| self.sentence.tokens[at].mood.clause;
        self.own().filter(move |(_, mention)| clause(mention.at) == clause(at))
    }

    fn judgement(&self, at: usize, token: &Token) -> Option<Judgement> {
        let role = JUDGEMENTS.into_iter().find(|&role| token.is(role))?;
        let next = self.sentence.next_past(at, &[]).map(|(_, next)| next);
        if token.is_any(&[Role::Over, Role::Under, Role::Roughly, Role::Link])
            && next.is_some_and(|it| it.number.is_some())
        {
            return None;
        }
        // "The hands you beat", "their best answer", and "give up" where it is itself the move.
        let follows_you = at > 0 && self.sentence.tokens[at - 1].text == "you";
        let is_theirs = token.mood.holder == Holder::Them
            && at > 0
            && self.sentence.tokens[at - 1].is(Role::Possessive);
        if follows_you && token.is(Role::Than)
            || is_theirs
            || token.is(Role::Worse) && self.mentions.iter().any(|mention| mention.at == at)
        {
            return None;
        }
        let of_choice = next.is_some_and(|next| next.is(Role::Choice));
        let is_verdict = of_choice || token.id(role) == Some("verdict");
        let before =
            self.in_clause(at).rfind(|(_, mention)| mention.at <= at).map(|(index, _)| index);
        let after = self.in_clause(at).find(|(_, mention)| mention.at > at).map(|(index, _)| index);
        let adjoins = after.is_some_and(|after| self.mentions[after].at == at + 1);
        let describes_other = next.is_some_and(|next| {
            next.is_any(&THINGS)
                || next.is_any(&[Role::Topic, Role::Board])
                || next.is(Role::Them) && !next.is(Role::Against)
        });
        if !is_verdict && (describes_other && !adjoins || token.id(role) == Some("before")) {
            return None;
        }
        // "Close to the top move, calling": the words name the top move, and praise nothing before them.
        let compares =
            [Role::Than, Role::Against, Role::Better, Role::Worse, Role::Good, Role::Second];
        let is_name = role == Role::Best
            && self
                .sentence
                .previous_past(at, &[Role::Article, Role::Possessive, Role::Topic, Role::Filler])
                .is_some_and(|(_, it)| it.is_any(&compares) || it.is(Role::Prospect));
        let apposed = self
            .own()
            .find(|(_, mention)| {
                (at + 1..=at + 3).contains(&mention.at) && (of_choice || token.is(Role::Choice))
            })
            .map(|(index, _)| index);
        if is_name {
            return Some(Judgement { on: Some(apposed?), stance: Stance::Top, is_firm: true });
        }
        // "Behind Ogre on BOT-1, the top move."
        let comma =
            self.sentence.previous_past(at, &[Role::Article]).filter(|(_, it)| it.is(Role::Comma));
        let described =
            self.own().find(|(_, it)| comma.is_some_and(|(comma, _)| it.end + 1 == comma));
        let closes = self
            .sentence
            .tokens
            .get(at + 1 + usize::from(of_choice))
            .is_none_or(|it| it.is(Role::Comma));
        if let Some((index, _)) = described
            && role == Role::Best
            && (of_choice || token.is(Role::Choice))
            && closes
            && apposed.is_none()
        {
            return Some(Judgement { on: Some(index), stance: Stance::Top, is_firm: true });
        }
        // "Scores 29.5 to the runner-up's 29.0" does not call the first move the runner-up.
        let is_owner = next.is_some_and(|next| next.text == "'s");
        let has_figure =
            self.sentence.clause(at).any(|(place, it)| place < at && it.number.is_some());
        let follows_preposition =
            self.sentence.previous_past(at, &[Role::Article]).is_some_and(|(place, it)| {
                place + 1 < at && (it.is(Role::Open) || it.is_any(&compares))
            });
        if role == Role::Second && (is_owner || follows_preposition && apposed.is_none()) {
            return None;
        }
        let refers_back = self
            .sentence
            .clause(at)
            .any(|(place, it)| place < at && it.id(Role::Filler) == Some("pronoun"))
            || self.sentence.clause(at).take_while(|&(place, _)| place < at).all(|(_, it)| {
                it.number.is_some()
                    || it.is_any(&[
                        Role::Comma,
                        Role::And,
                        Role::Break,
                        Role::Article,
                        Role::Is,
                        Role::Roughly,
                        Role::Possessive,
                        Role::Topic,
                        Role::Filler,
                        Role::Not,
                    ])
            });
        let is_relative = self.sentence.clause(at).any(|(_, it)| it.text == "which");
        let earlier = || self.own().filter(|(_, mention)| mention.end < at);
        let main = earlier().rfind(|(_, mention)| !mention.is_compared || is_relative || of_choice);
        let last = main.map(|(index, _)| index).filter(|_| refers_back);
        let is_comparison = matches!(role, Role::Better | Role::Worse);
        let is_against = after.is_some_and(|after| {
            let between = &self.sentence.tokens[at + 1..self.mentions[after].at];
            token.is(Role::Than) || between.iter().any(|it| it.is_any(&[Role::Than, Role::Against]))
        });
        let follows_is = self.sentence.clause(at).any(|(place, it)| place < at && it.is(Role::Is));
        let subject = match before {
            Some(before) => Some(before),
            None if is_against => last,
            None if !follows_is && !is_comparison => after.or(apposed).or(last),
            None => after.or(last).or(apposed),
        };
        // "The safe move was the free one" is about a move that it does not name.
        let names_another = of_choice
            && self.sentence.next_past(at + 1, &[]).is_some_and(|(_, it)| it.is(Role::Is))
            && !self.sentence.clause(at).any(|(_, it)| it.is(Role::You));
        if subject.is_none()
            && (!is_verdict
                || names_another
                || token.mood.holder == Holder::Them
                || token.mood.is_supposed)
        {
            return None;
        }
        let other = after.filter(|&after| Some(after) != subject && is_comparison);
        let is_nearly = at > 0 && self.sentence.tokens[at - 1].is(Role::Roughly);
        let stance = match (role, token.mood.is_negated, other) {
            (Role::Better, false, _) if subject.is_none() => Stance::NotTop,
            (Role::Better, false, other) => Stance::Better(other),
            (Role::Worse, false, Some(other)) | (Role::Better, true, Some(other)) => {
                Stance::Worse(other)
            }
            (Role::Best, false, _) if is_nearly => Stance::Sound,
            (Role::Best, false, _) => Stance::Top,
            (Role::Good, false, _) if token.text == "profitable" => Stance::Gainful,
            // "A solid choice, the second best" says how good.
            (Role::Good, false, _) if subject.is_none() && self.sentence.has(Role::Second) => {
                Stance::Second
            }
            (Role::Good, false, _) | (Role::Bad | Role::Worse, true, _) => Stance::Sound,
            (Role::Last, false, _) => Stance::Last,
            (Role::Last, true, _) => return None,
            (Role::Second, ..) => Stance::Second,
            _ => Stance::NotTop,
        };
        let has_unknown_subject = before.is_none()
            && self.sentence.clause(at).next().is_some_and(|(first, _)| {
                self.sentence.tokens[first..at].iter().take(2).any(|it| it.senses.is_empty())
            });
        let is_firm = other.is_some() && !has_unknown_subject
            || subject.is_some()
                && (subject == apposed || of_choice && role == Role::Best && !has_figure)
            || self.is_said_of(subject, at);
        Some(Judgement { on: subject, stance, is_firm })
    }

    fn is_said_of(&self, subject: Option<usize>, at: usize) -> bool {
        let tokens = &self.sentence.tokens;
        let Some(mention) = subject.map(|index| &self.mentions[index]) else {
            let is_yours = |pair: &[Token]| pair[0].is(Role::You) && pair[1].is(Role::Choice);
            let is_of_choice = tokens.get(at + 1).is_some_and(|next| next.is(Role::Choice));
            return is_of_choice || tokens[..at].windows(2).any(is_yours);
        };
        let span = if at < mention.at { at + 1..mention.at } else { (mention.end + 1).min(at)..at };
        let joiners =
            [Role::Is, Role::Article, Role::Filler, Role::Roughly, Role::Choice, Role::Not];
        let between = tokens[span].iter().filter(|it| it.number.is_none() && !it.is_any(&joiners));
        // "Calling with a hand this good" praises the hand.
        let is_adjective =
            tokens[at].is_any(&[Role::Good, Role::Bad]) && !tokens[at].text.contains(' ');
        let is_predicate =
            at < mention.at || tokens[mention.at..at].iter().any(|it| it.is(Role::Is));
        tokens[at].mood.clause == tokens[mention.at].mood.clause
            && tokens[..at].last().is_none_or(|it| it.id(Role::Is) != Some("seems"))
            && (is_predicate || !is_adjective)
            && between.clone().count() <= MOST_BETWEEN
            && !between.clone().any(|it| it.is(Role::If))
    }
}
