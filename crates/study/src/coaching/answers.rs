//! Answers to questions, in the engine's own words.

use coach::grading::grade_hand;
use coach::questions::{self, HandSoFar, MAX_QUESTION_CHARS, Subject};
use protocol::{Refusal, Voice};
use serde::Serialize;

use super::HeroView;
use super::recommendation::{heuristic, looking_back};
use crate::Code;
use crate::refusal::bad_hand;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    pub text: String,
    /// Always `engine` here. Whoever has a model may reword the text.
    pub source: &'static str,
}

impl HeroView {
    /// About the decision at hand or, out of turn, this seat's last one, unless the question names another.
    pub fn ask(&self, question: &str) -> Result<Answer, Refusal> {
        if question.trim().is_empty() {
            return Err(Code::InvalidPayload.because("The question is empty."));
        }
        if question.chars().nth(MAX_QUESTION_CHARS).is_some() {
            return Err(Code::OverLimit
                .because(format!("A question may have up to {MAX_QUESTION_CHARS} characters.")));
        }
        let denomination = self.unit().denomination();
        let mut decisions = grade_hand(self.record(), self.seat).map_err(bad_hand)?;
        decisions
            .iter_mut()
            .for_each(|made| made.situation = made.situation.clone().worded_in(denomination));
        let at_hand = self.situation();
        let subject = Subject {
            at_hand: at_hand.as_ref().ok().copied(),
            this_hand: HandSoFar { hand: &self.hand, decisions: &decisions },
            last_hand: None,
            beside: None,
            denomination,
        };
        let answer = subject.answer(self.voice, question);
        let text = match (at_hand, self.voice) {
            (Err(refusal), _)
                if refusal.code == Code::CardsUnknown.name()
                    && questions::needs_cards(question) =>
            {
                refusal.message
            }
            (Ok(situation), Voice::Strategy) if answer.gives_answer && answer.advice.is_some() => {
                format!("The engine evaluation says: {} {}", answer.text, heuristic(situation))
            }
            (Ok(_), Voice::Reflective) if answer.gives_answer => {
                format!("{} {}", answer.text, looking_back(self))
            }
            _ => answer.text,
        };
        Ok(Answer { text, source: "engine" })
    }
}
