use std::time::{Duration, SystemTime};

use serde_json::json;

use super::provider::{Provider, Script};
use super::{consult, engine, tip};
use crate::support::Database;

#[tokio::test]
async fn every_fault_falls_back_and_three_in_a_row_pause_the_calls() {
    let (consultation, reply, _) = tip();
    let (provider, database) = (Provider::start(Script::Hangs).await, Database::sqlite());
    let server = database.serve(&provider.options(&["--llm-timeout", "2", "--llm-key", "sesame"]));
    let outcome = async |script| {
        provider.follow(script);
        consult(&server.guest(), &consultation).await
    };
    let status = |status, body: &str| Script::Replies(status, None, body.into());
    for (script, reason) in [
        (Script::Hangs, "timeout"),
        (status(500, "Oops"), "provider_error"),
        (status(401, "The key sesame is wrong"), "provider_error"),
        (Script::says(" \n"), "empty"),
        (Script::ends(&reply, "length"), "cut_off"),
        (status(200, "{\"choices\":[{\"mess"), "malformed"),
        (Script::body(json!({"choices": []})), "malformed"),
        (Script::says(&"word ".repeat(300_000)), "malformed"),
    ] {
        assert_eq!(outcome(script).await, engine(reason));
        assert_eq!(outcome(Script::says(&reply)).await["source"], "model", "after {reason}");
    }
    assert!(server.log().contains("status=401") && !server.log().contains("sesame"));

    for _ in 0..3 {
        assert_eq!(outcome(status(503, "")).await, engine("provider_error"));
    }
    let calls = provider.heard().len();
    assert_eq!(outcome(Script::says(&reply)).await, engine("paused"));
    assert_eq!(provider.heard().len(), calls);
}

#[tokio::test]
async fn retry_after_is_obeyed_in_both_its_forms() {
    let (consultation, reply, _) = tip();
    let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(600));
    let past = httpdate::fmt_http_date(SystemTime::UNIX_EPOCH);
    for (status, wait, is_paused) in
        [(429, "600", true), (429, "0", false), (503, &date, true), (503, &past, false)]
    {
        let provider =
            Provider::start(Script::Replies(status, Some(wait.into()), String::new())).await;
        let database = Database::sqlite();
        let server = database.serve(&provider.options(&[]));
        let reason = if status == 429 { "rate_limited" } else { "provider_error" };
        assert_eq!(consult(&server.guest(), &consultation).await, engine(reason));
        provider.follow(Script::says(&reply));
        assert_eq!(
            consult(&server.guest(), &consultation).await == engine("paused"),
            is_paused,
            "{wait}"
        );
    }
}
