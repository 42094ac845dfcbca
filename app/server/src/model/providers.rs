//! How a model is asked, in each of the three protocols.

use narration::{Messages, Speaker};
use reqwest::header::{HeaderMap, HeaderValue, InvalidHeaderValue};
use serde_json::{Value, json};
use url::Url;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Provider {
    Openai,
    Anthropic,
    Gemini,
}

impl Provider {
    pub fn own_address(self) -> &'static str {
        match self {
            Self::Openai => "https://api.openai.com/v1",
            Self::Anthropic => "https://api.anthropic.com/v1",
            Self::Gemini => "https://generativelanguage.googleapis.com/v1beta",
        }
    }

    /// `base` may also be a bare host, or the whole endpoint.
    pub fn endpoint(self, mut base: Url, model: &str) -> Url {
        let (version, tail) = match self {
            Self::Openai => ("/v1", "/chat/completions".into()),
            Self::Anthropic => ("/v1", "/messages".into()),
            Self::Gemini => (
                "/v1beta",
                format!("/models/{}:generateContent", model.trim_start_matches("models/")),
            ),
        };
        let path = base.path().trim_end_matches('/').trim_end_matches(&tail).to_string();
        base.set_path(&format!("{}{tail}", if path.is_empty() { version } else { &path }));
        base
    }

    pub fn headers(self, key: Option<&str>) -> Result<HeaderMap, InvalidHeaderValue> {
        let mut headers = HeaderMap::new();
        if self == Self::Anthropic {
            headers.insert("anthropic-version", HeaderValue::from_static("2023-06-01"));
        }
        if let Some(key) = key {
            let (name, value) = match self {
                Self::Openai => ("authorization", format!("Bearer {key}")),
                Self::Anthropic => ("x-api-key", key.into()),
                Self::Gemini => ("x-goog-api-key", key.into()),
            };
            let mut value = HeaderValue::try_from(value)?;
            value.set_sensitive(true);
            headers.insert(name, value);
        }
        Ok(headers)
    }

    /// `is_limit_renamed` chooses between the two names that OpenAI's protocol has for `tokens`.
    pub fn request(
        self,
        model: &str,
        messages: &Messages,
        tokens: u32,
        is_limit_renamed: bool,
    ) -> Value {
        let turns = messages.turns.iter().map(|turn| match (self, turn.speaker) {
            (Self::Gemini, Speaker::User) => {
                json!({"role": "user", "parts": [{"text": turn.text}]})
            }
            (Self::Gemini, Speaker::Assistant) => {
                json!({"role": "model", "parts": [{"text": turn.text}]})
            }
            (_, Speaker::User) => json!({"role": "user", "content": turn.text}),
            (_, Speaker::Assistant) => json!({"role": "assistant", "content": turn.text}),
        });
        match self {
            Self::Openai => {
                let limit = if is_limit_renamed { "max_completion_tokens" } else { "max_tokens" };
                let system = json!({"role": "system", "content": messages.system});
                json!({"model": model, limit: tokens, "messages": Value::from_iter([system].into_iter().chain(turns))})
            }
            Self::Anthropic => {
                json!({"model": model, "max_tokens": tokens, "system": messages.system, "messages": Value::from_iter(turns)})
            }
            Self::Gemini => json!({
                "systemInstruction": {"parts": [{"text": messages.system}]},
                "contents": Value::from_iter(turns),
                "generationConfig": {"maxOutputTokens": tokens},
            }),
        }
    }
}
