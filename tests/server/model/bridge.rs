use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use super::provider::{Provider, Script};
use crate::support::{Database, PASSWORD};

/// The result of the last request.
async fn ask(database: &Database, options: &[&str], requests: &[Value]) -> Value {
    let mut command = database.command();
    let mut bridge = command
        .arg("bridge")
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    bridge.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    let output = tokio::task::spawn_blocking(|| bridge.wait_with_output()).await.unwrap().unwrap();
    let replies = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{replies}");
    serde_json::from_str::<Value>(replies.lines().last().unwrap()).unwrap()["result"].clone()
}

#[tokio::test]
async fn ask_uses_the_same_permission_relay_and_check_in_both_games() {
    let op = |op: &str, payload: Value| json!({"op": op, "payload": payload});
    let question = op("ask", json!({"question": "What should I do?"}));
    let holdem = [
        op(
            "start",
            json!({"game": "holdem", "session_mode": "live_coaching", "blinds": [5, 10], "stacks": vec![1000; 6], "button": 0, "you": 3}),
        ),
        op("sync_you_hand_from_names", json!({"cards": "7h 2c"})),
        question.clone(),
    ];
    let queens_blood = [
        op(
            "start",
            json!({"game": "queens_blood", "session_mode": "self_play", "you_deck": "starter", "enemy_deck": "starter"}),
        ),
        op("step", json!({})),
        op("step", json!({})),
        question,
    ];
    let (provider, database) = (
        Provider::start(Script::says("You hold 7♥ 2♣. The best move is to fold.")).await,
        Database::sqlite(),
    );
    let options = provider.options(&[]);
    let (engine, model) =
        (ask(&database, &[], &holdem).await, ask(&database, &options, &holdem).await);
    assert_eq!(
        (&engine["source"], &model["source"], &model["engine_text"]),
        (&json!("engine"), &json!("model"), &engine["text"])
    );
    assert_eq!(ask(&database, &options, &queens_blood).await["fallback"], "rejected");

    assert!(database.admin(&["create-user", "Ann"], PASSWORD).status.success());
    let as_ann = provider.options(&[
        "--guest-coach",
        "closed",
        "--account",
        "ann",
        "--database-url",
        &database.url,
    ]);
    assert_eq!(ask(&database, &as_ann, &holdem).await["source"], "model");
    assert_eq!(database.count("model_usage").await, 2);
    assert!(database.admin(&["revoke", "Ann", "user"], "").status.success());
    let refused = ask(&database, &as_ann, &holdem).await;
    assert_eq!((&refused["fallback"], &refused["text"]), (&json!("forbidden"), &engine["text"]));
    assert_eq!(provider.heard().len(), 3);
}
