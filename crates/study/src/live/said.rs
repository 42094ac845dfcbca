//! Reports as a person types them: "fold, Otto raises to 30, I call", "flop Qh 7h 2c", "f f r30 c".

use holdem::Turn;
use protocol::Refusal;

use super::{Before, Live};
use crate::seating::seat_in;
use crate::{Amount, CardInput, Code, Move, Verb};

const MAX_CHARS: usize = 500;
const FILLERS: [&str; 8] = ["then", "and", "goes", "go", "went", "is", "the", "to"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReportKind {
    Play(Verb),
    Hold,
    Show,
    Muck,
    Deal,
}

fn kind_of(word: &str) -> Option<ReportKind> {
    Some(match word {
        "f" | "fold" | "folds" | "folded" => ReportKind::Play(Verb::Fold),
        "x" | "check" | "checks" | "checked" => ReportKind::Play(Verb::Check),
        "c" | "call" | "calls" | "called" | "limp" | "limps" | "limped" => {
            ReportKind::Play(Verb::Call)
        }
        "b" | "bet" | "bets" => ReportKind::Play(Verb::Bet),
        "r" | "raise" | "raises" | "raised" | "reraise" | "reraises" | "re-raise" | "re-raises"
        | "open" | "opens" | "opened" | "3bet" | "3bets" | "3-bet" | "3-bets" | "4bet"
        | "4bets" | "4-bet" | "4-bets" => ReportKind::Play(Verb::Raise),
        "a" | "allin" | "all-in" | "shove" | "shoves" | "jam" | "jams" => {
            ReportKind::Play(Verb::AllIn)
        }
        "have" | "hold" | "got" => ReportKind::Hold,
        "show" | "shows" | "showed" | "has" | "had" => ReportKind::Show,
        "muck" | "mucks" | "mucked" => ReportKind::Muck,
        "flop" | "turn" | "river" => ReportKind::Deal,
        _ => return None,
    })
}

/// In lower case, without punctuation at their ends, and with "r30" as two.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("all in", "all-in");
    let trimmed =
        text.split_whitespace().map(|word| word.trim_end_matches([',', ';', ':', '.', '!']));
    let split = |word: &str| match word.split_at_checked(1) {
        Some((verb @ ("b" | "r"), to)) if to.parse::<Amount>().is_ok() => {
            vec![verb.into(), to.into()]
        }
        _ if word.contains(|c: char| c.is_ascii_digit()) => vec![word.into()],
        _ => word.split([',', ';']).map(String::from).collect(),
    };
    trimmed.flat_map(split).filter(|word| !word.is_empty()).collect()
}

impl Live {
    /// Takes all of the line or none of it, and one undo takes it back.
    pub fn report(&mut self, text: &str) -> Result<(), Refusal> {
        self.in_cents_if_need_be(|live| live.take_all_or_none(text))
    }

    fn take_all_or_none(&mut self, text: &str) -> Result<(), Refusal> {
        if text.chars().nth(MAX_CHARS).is_some() {
            return Err(
                Code::OverLimit.because(format!("A report may have up to {MAX_CHARS} characters."))
            );
        }
        let (before, undo) = (self.current.clone(), std::mem::take(&mut self.undo));
        let taken = self.take_line(text);
        self.undo = undo;
        match taken {
            Ok(()) if self.current != before => self.remember(Before::Hand(Box::new(before))),
            _ => self.current = before,
        }
        taken
    }

    fn take_line(&mut self, text: &str) -> Result<(), Refusal> {
        // "A c" is a card before it is an all-in and a call.
        let cards = CardInput::from(text);
        let words = words(text);
        let is_actions = words.iter().all(|word| kind_of(word).is_some())
            && cards.cards().map_or(true, |cards| cards.len() < 2);
        if !words.is_empty()
            && !is_actions
            && cards.cards().err().is_none_or(|refusal| refusal.code != Code::UnknownCard.name())
        {
            let view = self.current.hand.view(self.you());
            let is_dealing = matches!(self.current.hand.table().turn(), Turn::Deal(_));
            let is_yours = cards.cards()?.len() == 2
                && (view.is_none() || !is_dealing && self.record().events.is_empty());
            if is_yours {
                return self.set_cards(&cards);
            }
            self.assume_until(None)?;
            return self.deal(&cards);
        }
        let mut rest = &words[..];
        loop {
            rest = self.take_phrase(rest)?;
            if rest.is_empty() {
                return Ok(());
            }
        }
    }

    /// Gives the words that are left.
    fn take_phrase<'a>(&mut self, words: &'a [String]) -> Result<&'a [String], Refusal> {
        let skip_fillers = |words: &'a [String]| {
            &words[words.iter().take_while(|word| FILLERS.contains(&word.as_str())).count()..]
        };
        let words = skip_fillers(words);
        let (chair, words) = self
            .speaker(words)
            .map_or((None, words), |(chair, used)| (Some(chair), skip_fillers(&words[used..])));
        let Some((Some(kind), rest)) =
            words.split_first().map(|(first, rest)| (kind_of(first), rest))
        else {
            let start = words.first().map_or("Something is missing".into(), |word| {
                format!("\"{word}\" is not a player, an action or a card")
            });
            return Err(Code::NotUnderstood.because(format!(
                "{start}. Type, for example, \"call\", \"raise to 30\" or \"Ah Kd\"."
            )));
        };
        // Among cards "a" is an ace, and "c" is clubs if it follows a rank.
        let ends_cards = |&at: &usize| {
            let is_card = rest[at] == "a"
                || (rest[at] == "c" && CardInput::List(rest[..at].to_vec()).cards().is_err());
            (!is_card && kind_of(&rest[at]).is_some()) || self.speaker(&rest[at..]).is_some()
        };
        let (cards, after_cards) =
            rest.split_at((0..rest.len()).find(ends_cards).unwrap_or(rest.len()));
        let (cards, you) = (CardInput::List(cards.to_vec()), self.game.layout.you);
        match (kind, chair) {
            (ReportKind::Play(_), None) => {}
            (ReportKind::Play(_), Some(_)) => self.assume_until(chair)?,
            (ReportKind::Hold, _) if chair.is_none_or(|chair| chair == you) => {}
            _ => self.assume_until(None)?,
        }
        match (kind, chair) {
            (ReportKind::Play(action), _) => {
                let rest = &rest[rest
                    .iter()
                    .take_while(|word| ["to", "for"].contains(&word.as_str()))
                    .count()..];
                let amount = rest.first().filter(|word| {
                    word.contains(|c: char| c.is_ascii_digit()) && self.speaker(rest).is_none()
                });
                let play = Move { action, to: amount.map(|amount| amount.parse()).transpose()? };
                let table = self.current.hand.table();
                let to_act = table.choices().map_or(self.you(), |choices| choices.seat);
                self.play(chair.map_or(Ok(to_act), |chair| seat_in(table, chair))?, play)?;
                Ok(&rest[usize::from(amount.is_some())..])
            }
            (ReportKind::Deal, _) => self.deal(&cards).map(|()| after_cards),
            (ReportKind::Hold, _) if chair.is_none_or(|chair| chair == you) => {
                self.set_cards(&cards).map(|()| after_cards)
            }
            (ReportKind::Hold | ReportKind::Show, Some(chair)) => {
                self.show(&[(chair, Some(cards))]).map(|()| after_cards)
            }
            (ReportKind::Muck, Some(chair)) => self.show(&[(chair, None)]).map(|()| rest),
            (_, None) => Err(Code::NotUnderstood.because("Who was it? Put their name first.")),
        }
    }

    /// The seat that `words` begin by naming, and how many of them that takes. The longest name wins.
    fn speaker(&self, said: &[String]) -> Option<(usize, usize)> {
        let layout = &self.game.layout;
        let names = (0..layout.stacks.len())
            .flat_map(|chair| [(chair, layout.name(chair)), (chair, format!("seat {chair}"))]);
        let names = names
            .chain(["I", "me"].map(|name| (layout.you, name.into())))
            .chain(self.other_names())
            .map(|(chair, name)| (chair, words(&name)));
        // A player called "C" must not swallow a bare call.
        let is_named = |name: &[String]| {
            !name.is_empty()
                && said.starts_with(name)
                && name.iter().any(|word| kind_of(word).is_none())
        };
        names
            .filter(|(_, name)| is_named(name))
            .map(|(chair, name)| (chair, name.len()))
            .max_by_key(|&(_, used)| used)
    }
}
