//! From a consultation to a prompt and its facts. Nothing that a page sends is taken on trust.

use protocol::check::Facts;
use protocol::{Consultation, Game, Mode, Refusal, Rejection, Task};
use queens_blood::{Findings, SearchRequest};
use serde::de::DeserializeOwned;

use crate::hand;
use crate::prompt::{self, Messages};

#[derive(Clone, Debug)]
pub struct Prepared {
    messages: Messages,
    pub(crate) sheet: Sheet,
}

/// One position twice over: in sentences for the model, and as facts for the check.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub lines: Vec<String>,
    pub facts: Facts,
}

/// Validates the position and runs the engine on it, for at most one default search.
pub fn prepare(consultation: &Consultation) -> Result<Prepared, Refusal> {
    prepare_with(consultation, queens_blood::search)
}

/// As [`prepare`], for a caller that may have kept the findings of a Queen's Blood search.
pub fn prepare_with(
    consultation: &Consultation,
    search: impl FnOnce(&SearchRequest) -> Result<Findings, Refusal>,
) -> Result<Prepared, Refusal> {
    consultation.check_limits()?;
    let mut sheet = match consultation.game {
        Game::Table | Game::Holdem => hand::sheet(consultation)?,
        Game::QueensBlood => crate::queens_blood::sheet(consultation, search)?,
    };
    sheet.facts.must_answer =
        consultation.mode != Mode::Compete && !matches!(consultation.task, Task::Question { .. });
    sheet.facts.show(&sheet.lines);
    sheet.facts.instructions = prompt::instructions(consultation);
    Ok(Prepared { messages: prompt::messages(consultation, &sheet), sheet })
}

impl Prepared {
    pub fn messages(&self) -> &Messages {
        &self.messages
    }

    /// The lines of the fact sheet that the prompt holds.
    pub fn sheet(&self) -> &[String] {
        &self.sheet.lines
    }

    /// The reply as plain text that is fit to show. It must still be shown as text, not as HTML.
    pub fn check(&self, reply: &str) -> Result<String, Rejection> {
        self.sheet.facts.check(reply)
    }
}

pub(crate) fn invalid(message: impl Into<String>) -> Refusal {
    Refusal::new("InvalidPosition", message)
}

pub(crate) fn position<T: DeserializeOwned>(consultation: &Consultation) -> Result<T, Refusal> {
    protocol::payload(&consultation.position).map_err(|refusal| invalid(refusal.message))
}

pub(crate) fn check_mode(consultation: &Consultation, is_played: bool) -> Result<(), Refusal> {
    let is_review = matches!(consultation.task, Task::Review { .. });
    if (consultation.mode == Mode::Review) == is_played && (is_played || !is_review) {
        Ok(())
    } else {
        Err(invalid("A review is of a move that was made, and the other modes come before one."))
    }
}

/// Whether a question is about the last decision, even though another is at hand.
pub(crate) fn looks_back(task: &Task) -> bool {
    let words = task.words().to_lowercase();
    let mut words = words.split(|letter: char| !letter.is_alphabetic());
    matches!(task, Task::Review { .. })
        || words
            .any(|word| ["miss", "missed", "mistake", "wrong", "last", "blunder"].contains(&word))
}
