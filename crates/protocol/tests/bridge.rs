#![cfg(test)]

use protocol::{Refusal, Voice, payload, reply};
use serde_json::{Value, json};

#[derive(Debug, serde::Deserialize)]
struct Start {
    #[serde(default)]
    coaching_mode: Voice,
}

#[test]
fn the_voice_is_strict_unless_chosen_and_has_two_spellings() {
    let voice = |value: Value| payload::<Start>(&value).unwrap().coaching_mode;
    assert_eq!(voice(Value::Null), Voice::Strict);
    assert_eq!(voice(json!({"coaching_mode": "strategic"})), Voice::Strategy);
}

#[test]
fn a_bad_payload_names_its_field() {
    let refusal = payload::<Start>(&json!({"coaching_mode": "loud"})).unwrap_err();
    assert!(refusal.message.contains("coaching_mode"), "{refusal}");
}

#[test]
fn a_refusal_has_a_code_and_a_message() {
    assert_eq!(
        reply(Err(Refusal::new("NotYourTurn", "Wait."))),
        json!({"ok": false, "error": {"code": "NotYourTurn", "message": "Wait."}})
    );
}
