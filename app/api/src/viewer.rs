//! Who is looking at the page, and what they may do.

use coach::progress::Thresholds;
use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

use super::ApiError;
#[cfg(feature = "ssr")]
use crate::backend;

/// The same for every visitor, so every page carries it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SitePolicy {
    pub coach_needs_account: bool,
    pub has_model: bool,
    pub thresholds: Thresholds,
}

impl SitePolicy {
    /// The id of the `meta` element that holds it as JSON.
    pub const ELEMENT: &str = "site-policy";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub id: String,
    pub name: String,
    pub can_access_coach: bool,
    pub can_administer: bool,
}

/// Absent for a guest. It also renews the sign-in.
#[server(endpoint = "viewer", input = Json)]
pub async fn viewer() -> Result<Option<Account>, ApiError> {
    backend::current()?.viewer().await
}

/// Succeeds if the caller may use the coach, and otherwise says why not.
#[server(endpoint = "coach_access", input = Json)]
pub async fn coach_access() -> Result<(), ApiError> {
    backend::current()?.coach_access().await
}

/// Counts a browser in which a guest has finished a hand. `guest` is random, and says nothing of them.
#[server(endpoint = "count_guest", input = Json)]
pub async fn count_guest(guest: String) -> Result<(), ApiError> {
    backend::current()?.count_guest(guest).await
}
