//! Whether the coach works, from what signed-in players have saved.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

use super::ApiError;
#[cfg(feature = "ssr")]
use crate::backend;

/// A player is retained at each of these if they played that many days or more after their first hand.
pub const RETENTION_DAYS: [i64; 3] = [1, 7, 30];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ratio {
    pub count: i64,
    pub of: i64,
}

impl Ratio {
    /// Absent when there is nothing to divide by.
    pub fn value(self) -> Option<f32> {
        (self.of > 0).then(|| self.count as f32 / self.of as f32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insights {
    /// Players for whom the coach spoke unasked in at least half their hands.
    pub coached: Cohort,
    pub uncoached: Cohort,
    /// Guests who signed up, of those who finished a hand.
    pub conversion: Ratio,
    /// By gate: players who passed it, of those for whom it opened.
    pub gates: Vec<Ratio>,
    pub skills: Vec<SkillInsight>,
    /// Tips dismissed, of those shown.
    pub dismissed: Ratio,
    /// Hands played with the coach off, of all hands.
    pub muted: Ratio,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cohort {
    pub players: i64,
    /// By [`RETENTION_DAYS`], of those who began at least that long ago.
    pub retained: [Ratio; 3],
    pub hands_per_game: Ratio,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillInsight {
    pub id: String,
    /// Players who reached Reliable by play, of those who have met the skill.
    pub advanced: Ratio,
    /// Moves down, of all moves.
    pub regressed: Ratio,
    /// Decisions until first Reliable, over the players who got there.
    pub to_reliable: Ratio,
    pub to_automatic: Ratio,
}

/// A decision that was too close to count. It does not say whose it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marginal {
    pub skill: String,
    pub cards: holdem::HoleCards,
    pub board: Vec<holdem::Card>,
    pub story: String,
    pub note: String,
    pub ranking: String,
}

#[server(endpoint = "admin_insights", input = Json)]
pub async fn admin_insights() -> Result<Insights, ApiError> {
    backend::current()?.admin_insights().await
}

/// A fresh random sample each time.
#[server(endpoint = "admin_marginals", input = Json)]
pub async fn admin_marginals() -> Result<Vec<Marginal>, ApiError> {
    backend::current()?.admin_marginals().await
}
