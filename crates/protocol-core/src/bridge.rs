//! The bridge's messages: one request in, one reply out.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub op: String,
    #[serde(default)]
    pub payload: Value,
}

/// Why an op was refused. A refused op changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// Stable, in the style of `TileNotOwnedByYou`.
    pub code: String,
    pub message: String,
    /// What a misspelt or ambiguous name may have meant. None is ever picked for the player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<String>,
}

impl Refusal {
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self { code: code.into(), message: message.into(), candidates: Vec::new() }
    }
}

/// A game's session, as the bridge drives it.
pub trait Operated: Sized {
    /// Takes the payload of `start`, and gives its result too.
    fn start(payload: &Value) -> Result<(Self, Value), Refusal>;

    fn operate(&mut self, request: &Request) -> Result<Value, Refusal>;
}

/// Reads an op's payload, naming the field that is wrong. A missing payload is an empty one.
pub fn payload<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    let empty = json!({});
    serde_path_to_error::deserialize(if value.is_null() { &empty } else { value }).map_err(
        |error| Refusal::new("InvalidPayload", format!("The payload cannot be read: {error}.")),
    )
}

pub fn result(value: impl Serialize) -> Result<Value, Refusal> {
    serde_json::to_value(value).map_err(|error| Refusal::new("Internal", error.to_string()))
}

pub fn reply(outcome: Result<Value, Refusal>) -> Value {
    match outcome {
        Ok(result) => json!({ "ok": true, "result": result }),
        Err(error) => json!({ "ok": false, "error": error }),
    }
}
