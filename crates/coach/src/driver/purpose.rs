//! Practice and retries each park the game in play, and give it back afterwards.

use holdem::RuleError;
use serde::{Deserialize, Serialize};

use super::{Game, SavedSession, Session};
use crate::progress::{Logged, Progress};
use crate::skills::Skill;

/// What a session is for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    #[default]
    Game,
    /// The skill's id.
    Practice(String),
    /// One decision of an earlier hand, counted from 0 among the person's.
    Retry { hand: String, decision: u8 },
}

impl Session {
    pub fn purpose(&self) -> &Purpose {
        &self.saved.purpose
    }

    pub fn practised(&self) -> Option<&'static Skill> {
        if let Purpose::Practice(id) = self.purpose() { Skill::by_id(id) } else { None }
    }

    /// The game itself, even during practice or a retry.
    pub fn main_game(&self) -> Option<&Game> {
        let mut sessions =
            std::iter::successors(Some(&self.saved), |saved| saved.parked.as_deref());
        sessions.find(|saved| saved.purpose == Purpose::Game).map(|saved| &saved.game)
    }

    /// What was interrupted for this practice or retry, if anything was.
    pub fn parked(&self) -> Option<Self> {
        Self::resume(self.saved.parked.as_deref()?.clone()).ok()
    }

    /// What must be stored before this session is dropped for good. Practice in which nothing was decided
    /// leaves nothing.
    pub fn abandon(mut self, progress: &Progress) -> Result<Vec<Logged>, RuleError> {
        if *self.purpose() != Purpose::Game && self.decisions().is_empty() {
            return Ok(Vec::new());
        }
        self.leave(progress)
    }

    /// One retry replaces another, so that they never pile up.
    pub(super) fn to_park(&self) -> Box<SavedSession> {
        match (self.purpose(), &self.saved.parked) {
            (Purpose::Retry { .. }, Some(parked)) if self.drill().is_none() => parked.clone(),
            _ => Box::new(self.saved.clone()),
        }
    }
}
