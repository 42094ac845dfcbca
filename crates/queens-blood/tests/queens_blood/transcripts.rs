//! Runs the transcripts in the bridge's manual. A reply there shows some of the real one's fields.

use queens_blood::{Code, op_names};

use super::*;

const MANUAL: &str = include_str!("../../../../docs/bridge-queens-blood.md");

fn is_part_of(shown: &Value, real: &Value) -> bool {
    match (shown, real) {
        (Value::Object(shown), Value::Object(real)) => shown
            .iter()
            .all(|(key, value)| real.get(key).is_some_and(|real| is_part_of(value, real))),
        (Value::Array(shown), Value::Array(real)) => {
            shown.len() == real.len()
                && shown.iter().zip(real).all(|(shown, real)| is_part_of(shown, real))
        }
        _ => shown == real,
    }
}

#[test]
fn the_manuals_transcripts_run_as_written() {
    let mut modes = Vec::new();
    for block in MANUAL.split("```jsonl\n").skip(1) {
        let lines: Vec<&str> = block.lines().take_while(|line| *line != "```").collect();
        let mut session: Option<Session> = None;
        for exchange in lines.chunks(2) {
            let request: Request = serde_json::from_str(exchange[0]).unwrap();
            let outcome = match &mut session {
                Some(session) => attempt(session, &request.op, request.payload),
                None => Session::start(&request.payload).map(|(started, result)| {
                    modes.push(started.mode());
                    session = Some(started);
                    result
                }),
            };
            let real = protocol::reply(outcome);
            assert!(
                is_part_of(&serde_json::from_str(exchange[1]).unwrap(), &real),
                "{}\n{real}",
                exchange[0]
            );
        }
        assert!(session.unwrap().game().turn().is_over(), "a transcript is a whole match");
    }
    assert_eq!(modes, protocol::SessionMode::ALL);
}

#[test]
fn the_manual_lists_every_op_and_code() {
    for name in op_names().chain(Code::ALL.iter().map(|code| code.name())) {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
    }
}
