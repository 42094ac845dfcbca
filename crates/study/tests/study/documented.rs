//! The transcripts in the manual run as they stand.

use protocol::{Operated, Request, reply};
use serde_json::Value;
use study::{Code, Session, SessionMode};

const MANUAL: &str = include_str!("../../../../docs/bridge-holdem.md");

/// The manual leaves fields out of a reply, but shows every item of a list that it shows.
fn abridges(shown: &Value, whole: &Value) -> bool {
    match (shown, whole) {
        (Value::Object(shown), Value::Object(whole)) => shown
            .iter()
            .all(|(name, shown)| whole.get(name).is_some_and(|whole| abridges(shown, whole))),
        (Value::Array(shown), Value::Array(whole)) => {
            shown.len() == whole.len()
                && shown.iter().zip(whole).all(|(shown, whole)| abridges(shown, whole))
        }
        _ => shown == whole,
    }
}

#[test]
fn each_modes_transcript_gives_the_replies_shown() {
    let mut modes = Vec::new();
    for transcript in
        MANUAL.split("```jsonl\n").skip(1).map(|block| block.split("```").next().unwrap())
    {
        let lines: Vec<Value> = transcript
            .lines()
            .filter(|line| !line.is_empty())
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        let (mut session, started) = Session::start(&lines[0]["payload"]).unwrap();
        assert!(abridges(&lines[1], &reply(Ok(started))));
        for pair in lines[2..].chunks(2) {
            let request: Request = serde_json::from_value(pair[0].clone()).unwrap();
            let whole = reply(session.operate(&request));
            assert!(abridges(&pair[1], &whole), "{}\nshown: {}\ngiven: {whole}", pair[0], pair[1]);
        }
        modes.push(session.mode());
    }
    assert_eq!(modes, SessionMode::ALL);
}

#[test]
fn every_op_and_error_code_is_in_the_manual() {
    let ops = SessionMode::ALL.into_iter().flat_map(Session::ops);
    for name in ops.chain(Code::ALL.iter().map(|code| code.name())) {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
    }
}
