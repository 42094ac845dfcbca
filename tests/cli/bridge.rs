use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::cardcaddy;

#[test]
fn every_line_gets_one_reply_however_it_was_saved() {
    let holdem = r#"{"op":"start","payload":{"game":"holdem","session_mode":"self_play"}}"#;
    let queens_blood = r#"{"op":"start","payload":{"game":"queens_blood","session_mode":"live_coaching","you_deck":"starter"}}"#;
    let (state, chess) = (r#"{"op":"get_state"}"#, r#"{"op":"start","payload":{"game":"chess"}}"#);
    let huge = "x".repeat(20_000_001);
    let input = format!(
        "\u{FEFF}{state}\r\n\r\n {holdem} \r\n{state}\n{{\"op\n{huge}\n{chess}\n{state}\n{queens_blood}\n{state}"
    );
    let mut bridge =
        cardcaddy().arg("bridge").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = bridge.stdin.take().unwrap();
    let writer = std::thread::spawn(move || pipe.write_all(input.as_bytes()));
    let output = bridge.wait_with_output().unwrap();
    writer.join().unwrap().unwrap();

    let replies: Vec<Value> = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let codes: Value = replies.iter().map(|reply| reply["error"]["code"].clone()).collect();
    assert_eq!(
        codes,
        json!([
            "NoSession",
            null,
            null,
            "InvalidRequest",
            "LimitExceeded",
            "InvalidPayload",
            null,
            null,
            null
        ])
    );
    assert!(replies[2] == replies[6] && replies[6] != replies[8]);
    assert_eq!(output.status.code(), Some(1));
}
