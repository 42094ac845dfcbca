//! The fact check: whether a model's reply may be shown. It knows neither game. Each gives its words
//! as a [`Lexicon`] and one position's truths as [`Facts`].
//!
//! It reads by rule and does not understand, so it leans one way or the other. A card or a number that
//! the facts lack is refused whatever surrounds it, and one that they hold passes unless the words tie
//! it to something else.
//!
//! ```
//! use fact_check::{Facts, Fault, Lexicon};
//! use protocol_core::{Mode, Voice};
//!
//! let lexicon = Box::leak(Box::new(Lexicon::english_and("")));
//! let mut facts = Facts::new(lexicon, Mode::Learn, Voice::Strict);
//! facts.measure("share.equity", 40, &[]);
//!
//! let rejection = facts.check("You win 75% of the time.").unwrap_err();
//! assert_eq!(rejection.fault, Fault::Number);
//! ```

mod atoms;
mod board;
mod compete;
mod cues;
mod facts;
mod figures;
mod form;
mod habits;
mod history;
mod holdings;
mod lexicon;
mod manner;
mod mentions;
mod mood;
mod moves;
mod number;
mod orders;
mod sentence;
mod stance;
mod subject;
mod things;
mod tokens;
mod wording;

pub use facts::{Facts, Figure, Holder, Ranked, Truth};
pub use lexicon::{Lexicon, Role};
use mentions::Mention;
use sentence::Sentence;

/// Why a reply may not be shown. The reason quotes the reply, so it is for logs and not for players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Rejection {
    pub fault: Fault,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Empty,
    TooLong,
    CutOff,
    Markup,
    Echo,
    OffTopic,
    Card,
    Hand,
    Type,
    Position,
    Number,
    History,
    IllegalMove,
    Ranking,
    Prescribes,
    Voice,
}

impl Fault {
    fn because(self, reason: impl Into<String>) -> Rejection {
        Rejection { fault: self, reason: reason.into() }
    }
}

impl Rejection {
    /// Stable, for metrics.
    pub fn kind(&self) -> &'static str {
        match self.fault {
            Fault::Empty => "empty",
            Fault::TooLong => "too_long",
            Fault::CutOff => "cut_off",
            Fault::Markup => "markup",
            Fault::Echo => "echo",
            Fault::OffTopic => "off_topic",
            Fault::Card => "card",
            Fault::Hand => "hand",
            Fault::Type => "type",
            Fault::Position => "position",
            Fault::Number => "number",
            Fault::History => "history",
            Fault::IllegalMove => "illegal_move",
            Fault::Ranking => "ranking",
            Fault::Prescribes => "prescribes",
            Fault::Voice => "voice",
        }
    }
}

/// How many claims were found true.
type Checked = Result<usize, Rejection>;

impl Facts {
    /// The reply as one paragraph of plain text, if all of it passes.
    pub fn check(&self, reply: &str) -> Result<String, Rejection> {
        let text = form::plain(reply)?;
        form::check_original(&text, &self.instructions)?;
        let sentences = Sentence::all(&text, self);
        let mut focus: Vec<usize> = self.played.into_iter().collect();
        let (mut confirmed, mut names_best) = (0, false);
        let mut verdict = moves::Verdict::default();
        for sentence in &sentences {
            let mut mentions = mentions::find(sentence, self);
            mentions::narrow_to_focus(sentence, &mut mentions, &focus);
            let own = mentions.iter().filter(|mention| !mention.is_theirs);
            let named: Vec<usize> = own.clone().flat_map(|mention| mention.moves.clone()).collect();
            let gives_verdict = |played| {
                named.contains(&played)
                    || [Role::Best, Role::Good, Role::Bad].iter().any(|&role| sentence.has(role))
            };
            names_best |= named.contains(&0)
                || self.has_top_size(sentence)
                || self.played.is_some_and(gives_verdict);
            let opening = mentions.iter().find(|mention| !mention.is_theirs);
            if opening.is_some_and(|first| !sentence.refers_back(0..first.at)) {
                focus.clear();
            }
            // After "Do not pass, as Ogre is stronger", "it" is Ogre.
            let is_denied = |it: &&Mention| sentence.tokens[it.at].mood.is_negated;
            let kept = own.filter(|it| !is_denied(it)).flat_map(|it| it.moves.clone());
            let kept: Vec<usize> = kept.collect();
            focus.extend(if kept.is_empty() { named } else { kept });
            let says_yours = sentence.tokens.windows(2).any(|pair| {
                pair[0].is(Role::You)
                    && (pair[0].is(Role::Anaphor)
                        || pair[1].is(Role::Choice)
                        || pair[1].text == "margin")
            });
            // "It takes the lane instead of tying it" compares with the move that was played.
            let compares = sentence.has(Role::Than) && mentions.len() < 2;
            focus.extend(self.played.filter(|_| says_yours || compares));
            confirmed += things::check(sentence, &focus, self)?
                + moves::check(sentence, &mentions, &mut verdict, self)?
                + habits::check(sentence, &mentions, self)?
                + figures::check(sentence, &mentions, &focus, self)?
                + manner::check(sentence, self)?;
        }
        if let Some(doubt) = verdict.doubt.filter(|_| !verdict.is_given) {
            return Err(doubt);
        }
        if confirmed <= usize::from(!self.wording.is_like_the_meaning(&text)) {
            return Err(Fault::OffTopic.because("It says nothing that could be checked."));
        }
        if self.must_answer && !names_best {
            return Err(
                Fault::Ranking.because("It does not name the top move, or judge the one played.")
            );
        }
        Ok(text)
    }

    /// "Pot it for 72" names the top move in a word that is not listed.
    fn has_top_size(&self, sentence: &Sentence) -> bool {
        let sizes = self.moves.first().map_or(&[][..], |top| &top.sizes);
        sentence.tokens.windows(2).any(|pair| {
            pair[0].is_any(&[Role::Open, Role::Possessive, Role::Onto, Role::Idiom])
                && pair[1].number.is_some_and(|it| sizes.contains(&(it.unit, it.value)))
        })
    }
}
