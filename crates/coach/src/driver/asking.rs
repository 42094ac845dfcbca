//! What a question at the table can be about.

use holdem::Hand;

use super::Session;
use crate::questions::{Answer, HandSoFar, Subject};

impl Session {
    /// `reviewed` is the one of [`Session::reviewed_decisions`] beside which the question was opened.
    pub fn ask(&self, question: &str, reviewed: Option<usize>) -> Answer {
        self.with_subject(reviewed, |subject| subject.answer(self.voice(), question))
    }

    /// Three that the player is likely to have there.
    pub fn likely_questions(&self, reviewed: Option<usize>) -> [&'static str; 3] {
        self.with_subject(reviewed, |subject| subject.likely_questions())
    }

    /// What they are about: "your call before the flop, last hand".
    pub fn subject_in_words(&self, reviewed: Option<usize>) -> Option<String> {
        self.with_subject(reviewed, |subject| subject.in_words())
    }

    /// The hand that [`Session::reviewed_decisions`] were made in.
    pub fn reviewed_hand(&self) -> Hand {
        let previous =
            self.previous_hand().filter(|_| self.decisions().is_empty() && !self.is_hand_settled());
        previous.unwrap_or_else(|| self.saved.in_play.hand().clone())
    }

    fn previous_hand(&self) -> Option<Hand> {
        Hand::replay(self.previous_record.as_ref()?).ok()
    }

    fn with_subject<R>(&self, beside: Option<usize>, ask: impl FnOnce(Subject) -> R) -> R {
        let previous = self.previous_hand();
        ask(Subject {
            at_hand: self.situation(),
            this_hand: HandSoFar { hand: self.saved.in_play.hand(), decisions: self.decisions() },
            last_hand: previous
                .as_ref()
                .map(|hand| HandSoFar { hand, decisions: self.previous_decisions() }),
            beside,
            denomination: self.unit(),
        })
    }
}
