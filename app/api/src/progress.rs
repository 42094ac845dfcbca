//! Progress that follows the player.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

use super::ApiError;
use super::items::Receipt;
#[cfg(feature = "ssr")]
use crate::backend;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Synced {
    /// One for each item sent, in order.
    pub receipts: Vec<Receipt>,
    /// The next items after `after`, as JSON text. A hand that was just sent comes without its record.
    pub changes: Vec<String>,
    /// The `after` for the next call.
    pub cursor: u64,
    pub more: bool,
    /// The device has seen more than the server holds, as after a restore from a backup, and should
    /// send all that it has.
    pub rewound: bool,
}

/// Names one state of a player's log. A log restored from before that state never has it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub seq: u64,
    pub token: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedSync {
    #[serde(flatten)]
    pub synced: Synced,
    /// The `mark` for the next call.
    pub mark: Option<Mark>,
}

/// The server's own account of a player's skills and gates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedProgress {
    pub self_reported_level: Option<String>,
    pub effective_level: Option<String>,
    pub hands: i64,
    /// The open skills, in the order of their gates.
    pub skills: Vec<SavedSkill>,
    pub gates: Vec<SavedGate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSkill {
    pub id: String,
    pub state: String,
    pub total_opportunities: i64,
    pub total_correct: i64,
    pub window_opportunities: i64,
    pub window_correct: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGate {
    pub gate: i64,
    pub unlocked: bool,
    pub unlocked_at: i64,
    pub passed: bool,
}

/// Stores `items`, and returns what the device has not seen. Each item is JSON text, so that one that
/// cannot be read is refused alone. `account` says whose they are, and must be the caller's.
#[server(name = Sync, endpoint = "sync", input = Json)]
pub async fn sync_from(
    account: String,
    items: Vec<String>,
    after: u64,
    mark: Option<Mark>,
) -> Result<MarkedSync, ApiError> {
    backend::current()?.sync(account, items, after, mark).await
}

/// Without a [`Mark`], a restore is noticed only while the server's log is shorter than `after`.
pub async fn sync(account: String, items: Vec<String>, after: u64) -> Result<Synced, ApiError> {
    Ok(sync_from(account, items, after, None).await?.synced)
}

#[server(name = AskSavedProgress, endpoint = "saved_progress", input = Json)]
pub async fn saved_progress(account: String) -> Result<SavedProgress, ApiError> {
    backend::current()?.saved_progress(account).await
}
