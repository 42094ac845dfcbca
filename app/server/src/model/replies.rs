//! What a provider's reply says, in each of the three protocols.

use std::time::{Duration, SystemTime};

use api::voice::Fallback;
use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

use super::providers::Provider;
use crate::origin::text;

/// After a 429 that does not say how long to wait.
const USUAL_WAIT: Duration = Duration::from_secs(10);
const WHOLE: [&str; 5] = ["stop", "end_turn", "stop_sequence", "eos", "eos_token"];
const OUT_OF_TOKENS: [&str; 4] =
    ["length", "max_tokens", "model_length", "model_context_window_exceeded"];
const DECLINED: [&str; 8] = [
    "content_filter",
    "refusal",
    "safety",
    "recitation",
    "blocklist",
    "prohibited_content",
    "spii",
    "language",
];
/// The codes of a 400 that is about what was asked.
const BLOCKED: [&str; 3] = ["content_filter", "content_policy_violation", "invalid_prompt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The provider is not working, and may have said how long to leave it alone.
    Outage(Fallback, Option<Duration>),
    /// It would not answer this prompt.
    Declined,
    OutOfTokens,
    /// It ended for a reason that is not known here.
    Unfinished,
    Blank,
    /// OpenAI's reasoning models take the limit on tokens only under a newer name.
    LimitRenamed,
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        Self::Outage(
            if error.is_timeout() { Fallback::Timeout } else { Fallback::Unreachable },
            None,
        )
    }
}

impl Fault {
    pub fn fallback(self) -> Fallback {
        match self {
            Self::Outage(reason, _) => reason,
            Self::Declined | Self::Blank => Fallback::Empty,
            Self::OutOfTokens | Self::Unfinished => Fallback::CutOff,
            Self::LimitRenamed => Fallback::ProviderError,
        }
    }

    /// For the log.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Outage(Fallback::Timeout, _) => {
                "the model was too slow; --llm-timeout gives it longer"
            }
            Self::OutOfTokens => {
                "the model ran out of tokens, which its thinking counts against; raise --llm-max-tokens"
            }
            Self::Declined => "the provider declined the prompt",
            _ => "the model gave no usable reply",
        }
    }

    /// Of a reply with any status but 200.
    pub fn of_refusal(status: StatusCode, headers: &HeaderMap, body: &Value) -> Self {
        // Gemini's endpoint in OpenAI's protocol puts the error in a list.
        let error = &body.get(0).unwrap_or(body)["error"];
        let message = error["message"].as_str().unwrap_or_default();
        let is_blocked = BLOCKED.iter().any(|&code| error["code"] == code)
            || message.contains("content filtering");
        let wait = retry_after(headers).or_else(|| retry_delay(error));
        match status {
            StatusCode::TOO_MANY_REQUESTS => {
                Self::Outage(Fallback::RateLimited, wait.or(Some(USUAL_WAIT)))
            }
            StatusCode::BAD_REQUEST if message.contains("max_completion_tokens") => {
                Self::LimitRenamed
            }
            StatusCode::BAD_REQUEST if is_blocked => Self::Declined,
            _ => Self::Outage(Fallback::ProviderError, wait),
        }
    }
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

/// It is either seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = text(headers, RETRY_AFTER)?.trim();
    seconds(value)
        .or_else(|| httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok())
}

/// Gemini's `RetryInfo`, as in `37.5s`.
fn retry_delay(error: &Value) -> Option<Duration> {
    let delay =
        error["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str())?;
    seconds(delay.strip_suffix('s')?)
}

pub struct Completion {
    pub text: Result<String, Fault>,
    pub prompt_tokens: u64,
    /// Thinking included.
    pub reply_tokens: u64,
}

impl Completion {
    pub fn read(provider: Provider, reply: &Value) -> Self {
        let [content, ending, prompt_tokens, reply_tokens] = match provider {
            Provider::Openai => [
                "/choices/0/message/content",
                "/choices/0/finish_reason",
                "/usage/prompt_tokens",
                "/usage/completion_tokens",
            ],
            Provider::Anthropic => {
                ["/content", "/stop_reason", "/usage/input_tokens", "/usage/output_tokens"]
            }
            Provider::Gemini => [
                "/candidates/0/content/parts",
                "/candidates/0/finishReason",
                "/usageMetadata/promptTokenCount",
                "/usageMetadata/candidatesTokenCount",
            ],
        }
        .map(|pointer| reply.pointer(pointer));
        let ending = ending.and_then(Value::as_str).map(str::to_ascii_lowercase);
        let ends_in =
            |endings: &[&str]| ending.as_deref().is_some_and(|own| endings.contains(&own));
        let says_why_not = ["/choices/0/message/refusal", "/promptFeedback/blockReason"]
            .iter()
            .any(|at| reply.pointer(at).and_then(Value::as_str).is_some_and(|why| !why.is_empty()));
        let text = match content {
            _ if says_why_not || ends_in(&DECLINED) => Err(Fault::Declined),
            _ if ends_in(&OUT_OF_TOKENS) => Err(Fault::OutOfTokens),
            _ if ending.is_some() && !ends_in(&WHOLE) => Err(Fault::Unfinished),
            Some(Value::String(text)) => spoken(text),
            Some(Value::Array(parts)) => {
                let said = parts.iter().filter(|part| part["thought"] != true);
                spoken(&said.filter_map(|part| part["text"].as_str()).collect::<String>())
            }
            Some(Value::Null) => Err(Fault::Blank),
            None if ending.is_some() => Err(Fault::Blank),
            _ => Err(Fault::Outage(Fallback::Malformed, None)),
        };
        let count = |tokens: Option<&Value>| tokens.and_then(Value::as_u64).unwrap_or(0);
        // Gemini alone counts thinking apart.
        let thoughts = count(reply.pointer("/usageMetadata/thoughtsTokenCount"));
        Self {
            text,
            prompt_tokens: count(prompt_tokens),
            reply_tokens: count(reply_tokens).saturating_add(thoughts),
        }
    }
}

/// Some local models write their thinking first.
fn spoken(text: &str) -> Result<String, Fault> {
    let text = text.rsplit("</think>").next().unwrap_or_default().trim();
    if text.is_empty() { Err(Fault::Blank) } else { Ok(text.into()) }
}
