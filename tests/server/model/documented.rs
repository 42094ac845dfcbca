//! Replies in the shapes that each provider's own documentation gives.

use std::sync::Arc;

use serde_json::{Value, json};

use super::provider::{Provider, Script};
use super::{consult, engine, tip};
use crate::support::Database;

fn error(status: u16, error: &Value) -> Script {
    Script::Replies(status, None, json!({"error": error}).to_string())
}

#[tokio::test]
async fn a_model_that_thinks_first_has_room_to_and_the_log_names_the_option() {
    let (consultation, reply, _) = tip();
    let thinks = Script::Depends(Arc::new(move |request| match request["max_tokens"].as_u64() {
        Some(2_000..) => Script::says(&reply),
        _ => Script::ends("", "length"),
    }));
    let (provider, database) = (Provider::start(thinks).await, Database::sqlite());
    let server = database.serve(&provider.options(&[]));
    assert_eq!(consult(&server.guest(), &consultation).await["source"], "model");
    let server = database.serve(&provider.options(&["--llm-max-tokens", "300"]));
    for _ in 0..5 {
        assert_eq!(consult(&server.guest(), &consultation).await, engine("cut_off"));
    }
    assert!(server.log().contains("raise --llm-max-tokens"));
}

#[tokio::test]
async fn a_reasoning_model_on_any_host_gets_the_limit_by_its_newer_name() {
    let (consultation, reply, _) = tip();
    let message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    let reasoning = Script::Depends(Arc::new(move |request| match request.get("max_tokens") {
        Some(_) => error(400, &json!({"message": message, "code": "unsupported_parameter"})),
        None => Script::says(&reply),
    }));
    let (provider, database) = (Provider::start(reasoning).await, Database::sqlite());
    let server = database.serve(&provider.options(&[]));
    for _ in 0..2 {
        assert_eq!(consult(&server.guest(), &consultation).await["source"], "model");
    }
    let renamed =
        provider.heard().into_iter().map(|heard| heard.body["max_completion_tokens"].is_u64());
    assert_eq!(renamed.collect::<Vec<_>>(), [false, true, true]);
}

#[tokio::test]
async fn a_refusal_or_a_blocked_prompt_pauses_nobody() {
    let (consultation, ..) = tip();
    let refusal = json!({"choices": [{"message": {"content": null, "refusal": "No."}, "finish_reason": "stop"}]});
    for (name, script) in [
        ("openai", Script::body(refusal)),
        ("openai", Script::ends("", "content_filter")),
        ("openai", error(400, &json!({"message": "Filtered.", "code": "content_filter"}))),
        ("anthropic", Script::body(json!({"content": [], "stop_reason": "refusal"}))),
        ("gemini", Script::body(json!({"promptFeedback": {"blockReason": "SAFETY"}}))),
        ("gemini", Script::body(json!({"candidates": [{"finishReason": "SAFETY"}]}))),
    ] {
        let (provider, database) = (Provider::start(script).await, Database::sqlite());
        let server = database.serve(&provider.options(&["--llm-provider", name]));
        for _ in 0..5 {
            assert_eq!(consult(&server.guest(), &consultation).await, engine("empty"), "{name}");
        }
    }
}

#[tokio::test]
async fn eos_is_a_normal_end() {
    let (consultation, reply, _) = tip();
    let (provider, database) =
        (Provider::start(Script::ends(&reply, "eos")).await, Database::sqlite());
    let server = database.serve(&provider.options(&[]));
    assert_eq!(consult(&server.guest(), &consultation).await["text"], reply);
}

#[tokio::test]
async fn geminis_wait_is_obeyed_and_its_thinking_counted() {
    let (consultation, reply, _) = tip();
    let wait = |delay: &str| {
        let info =
            json!({"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay});
        error(429, &json!({"status": "RESOURCE_EXHAUSTED", "details": [{}, info]}))
    };
    let thought = Script::body(json!({
        "candidates": [{"content": {"parts": [{"text": reply}]}, "finishReason": "STOP"}],
        "usageMetadata": {"candidatesTokenCount": 20, "thoughtsTokenCount": 900},
    }));
    let (provider, database) = (Provider::start(wait("0s")).await, Database::sqlite());
    let server = database.serve(&provider.options(&[
        "--llm-provider",
        "gemini",
        "--metrics-token",
        "token",
    ]));
    let guest = server.guest();
    let mut outcomes = Vec::new();
    for script in [wait("0s"), thought.clone(), wait("600.5s"), thought] {
        provider.follow(script);
        outcomes.push(consult(&guest, &consultation).await["reason"].take());
    }
    assert_eq!(json!(outcomes), json!(["rate_limited", null, "rate_limited", "paused"]));
    let scrape = guest.request(reqwest::Method::GET, "/metrics").bearer_auth("token");
    let metrics = scrape.send().await.unwrap().text().await.unwrap();
    assert!(metrics.contains(r#"cardcaddy_model_tokens_total{kind="reply"} 920"#), "{metrics}");
}
