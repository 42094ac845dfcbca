//! The three protocols that a model may speak.

use api::voice::Fallback;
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

pub struct Completion {
    pub text: Result<String, Fallback>,
    pub prompt_tokens: u64,
    pub reply_tokens: u64,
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

    pub fn request(self, endpoint: &Url, model: &str, messages: &Messages, tokens: u32) -> Value {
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
                // OpenAI's newer models refuse the old name, and compatible servers may not know the new.
                let limit = if endpoint.domain() == Some("api.openai.com") {
                    "max_completion_tokens"
                } else {
                    "max_tokens"
                };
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

    pub fn read(self, reply: &Value) -> Completion {
        let [content, ending, prompt_tokens, reply_tokens] = match self {
            Self::Openai => [
                "/choices/0/message/content",
                "/choices/0/finish_reason",
                "/usage/prompt_tokens",
                "/usage/completion_tokens",
            ],
            Self::Anthropic => {
                ["/content", "/stop_reason", "/usage/input_tokens", "/usage/output_tokens"]
            }
            Self::Gemini => [
                "/candidates/0/content/parts",
                "/candidates/0/finishReason",
                "/usageMetadata/promptTokenCount",
                "/usageMetadata/candidatesTokenCount",
            ],
        }
        .map(|pointer| reply.pointer(pointer));
        let is_whole = ending
            .and_then(Value::as_str)
            .is_none_or(|ending| ["stop", "end_turn", "STOP"].contains(&ending));
        let text = match content {
            _ if !is_whole => Err(Fallback::CutOff),
            Some(Value::String(text)) => spoken(text),
            Some(Value::Array(parts)) => {
                let said = parts.iter().filter(|part| part["thought"] != true);
                spoken(&said.filter_map(|part| part["text"].as_str()).collect::<String>())
            }
            Some(Value::Null) => Err(Fallback::Empty),
            _ => Err(Fallback::Malformed),
        };
        let count = |tokens: Option<&Value>| tokens.and_then(Value::as_u64).unwrap_or(0);
        Completion { text, prompt_tokens: count(prompt_tokens), reply_tokens: count(reply_tokens) }
    }
}

/// Some local models write their thinking first.
fn spoken(text: &str) -> Result<String, Fallback> {
    let text = text.rsplit("</think>").next().unwrap_or_default().trim();
    if text.is_empty() { Err(Fallback::Empty) } else { Ok(text.into()) }
}
