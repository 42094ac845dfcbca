//! A language model's wording of what the engine has worked out.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use protocol_core::Consultation;
use serde::{Deserialize, Serialize};

use super::ApiError;
#[cfg(feature = "ssr")]
use crate::backend;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "source", rename_all = "snake_case")]
pub enum Wording {
    /// Plain text that has passed the fact check.
    Model { text: String },
    /// The caller's own words, from the engine, stand.
    Engine { reason: Fallback },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fallback {
    NoModel,
    Forbidden,
    OwnBudget,
    ServerBudget,
    Paused,
    Busy,
    Timeout,
    RateLimited,
    ProviderError,
    /// Also when the provider declined to answer.
    Empty,
    CutOff,
    Malformed,
    /// By the fact check.
    Rejected,
    /// Also any reason from a later release.
    #[serde(other)]
    Unreachable,
}

impl Fallback {
    pub fn id(self) -> String {
        serde_json::to_string(&self).unwrap_or_default().replace('"', "")
    }
}

/// The server builds the prompt from the position, so nothing else can be asked of the model.
#[server(endpoint = "consult", input = Json)]
pub async fn consult(consultation: Consultation) -> Result<Wording, ApiError> {
    backend::current()?.consult(consultation).await
}
