//! Answers to questions, in the engine's own words.

use advisor::Situation;
use coach::questions::{self, MAX_QUESTION_CHARS};
use holdem::Action;
use protocol::{Refusal, Voice};
use serde::Serialize;

use super::HeroView;
use super::recommendation::{heuristic, looking_back};
use crate::{Amount, Code};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    pub text: String,
    /// Always `engine` here. Whoever has a model may reword the text.
    pub source: &'static str,
}

impl HeroView {
    /// About the decision at hand or, out of turn, this seat's last one.
    pub fn ask(&self, question: &str) -> Result<Answer, Refusal> {
        if question.trim().is_empty() {
            return Err(Code::InvalidPayload.because("The question is empty."));
        }
        if question.chars().nth(MAX_QUESTION_CHARS).is_some() {
            return Err(Code::OverLimit
                .because(format!("A question may have up to {MAX_QUESTION_CHARS} characters.")));
        }
        let said = question.to_lowercase();
        let words: Vec<&str> = said
            .split_whitespace()
            .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
            .collect();
        let is_about_past =
            words.iter().any(|word| ["miss", "missed", "mistake", "wrong", "last"].contains(word));
        let text = match (self.situation(), self.last_decision()) {
            (_, Some(_)) if is_about_past => looking_back(self),
            (Ok(situation), _) => self.about_now(question, &words, situation),
            (Err(refusal), _) if refusal.code == Code::CardsUnknown.name() => refusal.message,
            (Err(_), Some((before, play))) => {
                let answer =
                    questions::answer(question, before.situation().ok(), Some(play.action));
                format!("At your last decision: {}", answer.text)
            }
            (Err(_), None) => questions::answer(question, None, None).text,
        };
        Ok(Answer { text, source: "engine" })
    }

    fn about_now(&self, question: &str, words: &[&str], situation: &Situation) -> String {
        let answer = questions::answer(question, Some(situation), None);
        let (text, is_advice) = match self.suggested(words, situation) {
            Some(text) => (text, true),
            None => (answer.text, answer.gives_answer),
        };
        match self.voice {
            Voice::Strategy if is_advice => {
                format!("The engine evaluation says: {text} {}", heuristic(situation))
            }
            Voice::Reflective if is_advice => format!("{text} {}", looking_back(self)),
            _ => text,
        }
    }

    /// Where the engine ranks a move that the player puts forward: "what if I raise to 80?"
    fn suggested(&self, words: &[&str], situation: &Situation) -> Option<String> {
        let (choices, unit, best) = (situation.choices, self.unit(), situation.advice.best());
        let size = words.iter().find_map(|word| unit.chips(word.parse::<Amount>().ok()?).ok());
        let mut raises = situation
            .advice
            .ranked()
            .iter()
            .map(|candidate| candidate.action)
            .filter(|action| action.is_aggressive());
        let raise = size
            .map(Action::RaiseTo)
            .or(raises.next())
            .unwrap_or(Action::RaiseTo(choices.raise.map_or(0, |limits| limits.min)));
        let mut named = words
            .windows(2)
            .filter(|pair| ["i", "just", "not", "about", "or"].contains(&pair[0]))
            .filter_map(|pair| match pair[1] {
                "fold" | "folding" => Some(Action::Fold),
                "check" | "checking" => Some(Action::Check),
                "call" | "calling" | "limp" => Some(Action::Call),
                "bet" | "betting" | "raise" | "raising" | "bluff" => Some(raise),
                "shove" | "shoving" | "jam" | "go" => {
                    Some(Action::RaiseTo(situation.table.player(self.seat).reach()))
                }
                _ => None,
            });
        // Between two moves, the ranking itself is the answer.
        let action = named.next().filter(|_| named.next().is_none())?;
        let top = format!("The top move is {}.", unit.doing(best.action, choices));
        if let Err(refusal) = crate::Move::of(action, &situation.table, choices, unit)
            .play(&mut self.hand.clone(), self.seat)
        {
            return Some(format!("{} {top}", refusal.message));
        }
        let situation = situation.clone().weighing(action);
        let ranked = situation.advice.ranked();
        let Some(nearest) = situation.advice.nearest(action) else {
            return Some(format!(
                "The engine does not list {}. {top}",
                unit.doing(action, choices)
            ));
        };
        let (doing, why) = (unit.doing(nearest.action, choices), nearest.lines.join(" "));
        let unlisted = if nearest.action == action {
            String::new()
        } else {
            format!("The engine does not list {}. ", unit.doing(action, choices))
        };
        Some(match ranked.iter().position(|candidate| candidate == nearest)? {
            0 => format!("{unlisted}{top} {why}"),
            place => format!(
                "{unlisted}{} ranks {doing} number {} of {}, about {:.1} big blinds behind. {why} {top}",
                if nearest.action == action { "The engine" } else { "It" },
                place + 1,
                ranked.len(),
                nearest.margin.max(0.1)
            ),
        })
    }
}
