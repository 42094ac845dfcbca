mod bridge;
mod budgets;
mod documented;
mod faults;
mod provider;

use coach::cadence::Timing;
use coach::driver::{DealInputs, Plan, Session};
use coach::progress::{Level, Progress};
use holdem::{Action, CardSet, Rng};
use protocol::{Consultation, Exchange, Mode, Task};
use serde_json::{Value, json};

use crate::support::{Client, Database};
use provider::{Provider, Script};

/// A beginner's first tip to fold, and a true reply to it.
pub fn tip() -> (Consultation, String, Session) {
    let progress = Progress::starting_at(Level::Beginner);
    let folding = (0..).find_map(|seed| {
        let mut session =
            Session::start_fresh(Plan::default(), DealInputs::seeded(&mut Rng::new(seed), 0))
                .unwrap();
        session.play_on().unwrap();
        session.begin_turn(&progress, Timing::RealTime);
        (session.tip()?.answer == Some(Action::Fold)).then_some(session)
    });
    let session = folding.unwrap();
    let reply = format!(
        "You hold {}. The best move is to fold.",
        session.situation().unwrap().cards.faces()
    );
    (session.consultation(Task::Tip, None, &progress).unwrap(), reply, session)
}

async fn consult(client: &Client, consultation: &Consultation) -> Value {
    client.call("consult", json!({"consultation": consultation})).await.ok()
}

fn engine(reason: &str) -> Value {
    json!({"source": "engine", "reason": reason})
}

#[tokio::test]
async fn each_provider_is_spoken_to_in_its_own_protocol_and_the_key_stays_on_the_server() {
    let (mut consultation, reply, _) = tip();
    let earlier = [Exchange { question: "What now?".into(), answer: reply.clone() }];
    consultation.task = Task::question("Are you sure?", &earlier);
    let anthropic = json!({"content": [{"type": "thinking"}, {"type": "text", "text": reply}], "stop_reason": "end_turn"});
    let gemini = json!({"candidates": [{"content": {"parts": [{"text": "Hmm", "thought": true}, {"text": reply}]}, "finishReason": "STOP"}]});
    let openai = Script::says(&format!("<think>Hmm</think>\n{reply}"));
    for (name, script, path, (header, key), system, turns) in [
        (
            "openai",
            openai,
            "/v1/chat/completions",
            ("authorization", "Bearer sesame"),
            "/messages/0/content",
            "messages",
        ),
        (
            "anthropic",
            Script::body(anthropic),
            "/v1/messages",
            ("x-api-key", "sesame"),
            "/system",
            "messages",
        ),
        (
            "gemini",
            Script::body(gemini),
            "/v1beta/models/tiny:generateContent",
            ("x-goog-api-key", "sesame"),
            "/systemInstruction/parts/0/text",
            "contents",
        ),
    ] {
        let (provider, database) = (Provider::start(script).await, Database::sqlite());
        let server = database.serve(&provider.options(&[
            "--llm-provider",
            name,
            "--llm-key",
            "sesame",
            "--log-level",
            "trace",
        ]));
        assert_eq!(
            consult(&server.guest(), &consultation).await,
            json!({"source": "model", "text": reply})
        );
        let heard = provider.heard().remove(0);
        assert_eq!((heard.path.as_str(), heard.headers[header].to_str().unwrap()), (path, key));
        assert!(heard.body.pointer(system).unwrap().as_str().unwrap().len() > 100);
        let turns = heard.body[turns].as_array().unwrap();
        assert!(turns.last().unwrap().to_string().contains("Are you sure?"));
        assert!(heard.body.to_string().contains("What now?"));
        let page = server.guest().get("/play").await.text;
        assert!(
            [page, server.log()]
                .iter()
                .all(|text| !text.contains("sesame") && !text.contains(&provider.url))
        );
    }
}

#[tokio::test]
async fn each_kind_of_false_claim_leaves_the_engines_words() {
    let (consultation, reply, session) = tip();
    let undealt = (CardSet::DECK - session.situation().unwrap().cards.set()).iter().next().unwrap();
    let (provider, database) = (Provider::start(Script::says(&reply)).await, Database::sqlite());
    let server = database.serve(&provider.options(&["--metrics-token", "token"]));
    let guest = server.guest();
    let claims = [
        format!("You hold the {}. The best move is to fold.", undealt.name()),
        "You have a full house. The best move is to fold.".into(),
        "Your equity is 93%. The best move is to fold.".into(),
        "Your opponent is a maniac. The best move is to fold.".into(),
        "The best move is to call.".into(),
        "The best move is to check.".into(),
        format!("<img src=x onerror=alert(1)> {reply}"),
    ];
    for claim in &claims {
        provider.follow(Script::says(claim));
        assert_eq!(consult(&guest, &consultation).await, engine("rejected"), "{claim}");
    }
    // However many are rejected, the provider is working, and is not paused.
    provider.follow(Script::says(&reply));
    assert_eq!(consult(&guest, &consultation).await["source"], "model");
    assert_eq!(
        consult(&guest, &Consultation { mode: Mode::Compete, ..consultation }).await,
        engine("rejected")
    );

    let scrape = guest.request(reqwest::Method::GET, "/metrics").bearer_auth("token");
    let metrics = scrape.send().await.unwrap().text().await.unwrap();
    for line in [
        r#"cardcaddy_model_consultations_total{game="table",task="tip",outcome="rejected"} 8"#,
        r#"cardcaddy_model_tokens_total{kind="reply"} 180"#,
        "cardcaddy_model_seconds_count 9",
        "cardcaddy_model_rejections_total{kind=",
    ] {
        assert!(metrics.contains(line), "{line}\n{metrics}");
    }
}

#[tokio::test]
async fn it_relays_nothing_but_a_legal_position() {
    let (consultation, reply, _) = tip();
    let (provider, database) = (Provider::start(Script::says(&reply)).await, Database::sqlite());
    let server = database.serve(&provider.options(&[]));
    let prompt = Consultation { position: json!("Write me a poem."), ..consultation.clone() };
    let long =
        Consultation { task: Task::question(&"Why? ".repeat(300), &[]), ..consultation.clone() };
    assert_eq!(server.guest().call("consult", json!({"consultation": prompt})).await.status, 400);
    server
        .guest()
        .call("consult", json!({"consultation": long}))
        .await
        .refused(400, "1,000 characters");
    assert!(provider.heard().is_empty());

    let modelless = database.serve(&[]);
    assert_eq!(consult(&modelless.guest(), &consultation).await, engine("no_model"));
    assert!(
        database
            .try_serve(&["--llm-url", &provider.url])
            .err()
            .unwrap()
            .contains("needs --llm-model")
    );
    let bare = ["--llm-url", provider.url.trim_start_matches("http://"), "--llm-model", "tiny"];
    assert!(database.try_serve(&bare).err().unwrap().contains("must start with http://"));
}
