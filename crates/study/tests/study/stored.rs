//! What is saved or sent opens again. The fixtures were written in format 1, and are never regenerated.

use serde_json::{Value, json};
use study::{Analysis, Session, Snapshot, Voice};

use crate::Bridge;

const LINK: &str = "https://example.org/study/hand#AQQBAQIAMgAAAAACBE90dG8BiCcBMgIYGQNZb3UAiCcBGQIvMwUDAX0CAAUDLRsDAwDIAQABAAAAcv8";
const EPISODE: &str = include_str!("../fixtures/episode-1.json");

pub fn opened(bytes: &[u8]) -> Result<Analysis, study::Refusal> {
    let mut analysis = Analysis::new(Voice::Strict);
    analysis.open(bytes).map(|()| analysis)
}

#[test]
fn sessions_stored_in_format_1_carry_on() {
    let sessions: Vec<Session> =
        serde_json::from_str(include_str!("../fixtures/sessions-1.json")).unwrap();
    let [mut live, mut watched, mut analysed] =
        sessions.into_iter().map(Bridge).collect::<Vec<_>>().try_into().ok().unwrap();
    assert_eq!(live.ok("export_book", Value::Null)["opponents"]["otto"]["observed"]["hands"], 1);
    assert_eq!(live.ok("undo", Value::Null)["result"][0], "You win 25.");
    assert_eq!(watched.ok("step", json!({"until": "hand"}))["standings"][0]["hands"], 1);
    assert_eq!(analysed.ok("step", json!({"until": "hand"}))["waiting_for"], "next_hand");
}

#[test]
fn files_and_links_in_format_1_open() {
    let pot = |bytes: &[u8]| {
        opened(bytes)
            .unwrap()
            .line()
            .unwrap()
            .view(study::view::Sight::Own)
            .unwrap()
            .pot
            .to_string()
    };
    assert_eq!(pot(EPISODE.as_bytes()), "25");
    assert_eq!(pot(include_bytes!("../fixtures/snapshot-1.json")), "4.50");
    assert_eq!(pot(LINK.as_bytes()), "4.50");
}

#[test]
fn a_file_opens_the_same_after_an_editor_has_saved_it() {
    let windows = format!("\u{FEFF}{}\r\n", EPISODE.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &wide] {
        assert_eq!(opened(bytes), opened(EPISODE.as_bytes()));
    }
    assert!(opened(&EPISODE.as_bytes()[..200]).unwrap_err().message.contains("cut off"));
}

#[test]
fn a_newer_format_is_refused_as_that() {
    assert_eq!(
        opened(br#"{"format": 2, "game": "holdem", "whatever": 1}"#).unwrap_err().code,
        "NewerFormat"
    );
    let stored =
        include_str!("../fixtures/sessions-1.json").replacen("\"format\":1", "\"format\":2", 1);
    assert!(
        serde_json::from_str::<Vec<Session>>(&stored)
            .unwrap_err()
            .to_string()
            .contains("newer version")
    );
}

#[test]
fn a_link_survives_mail_and_any_damage_is_noticed() {
    let whole = Snapshot::from_code(LINK).unwrap();
    assert_eq!(Snapshot::from_code(&format!("<{}\r\n {}>.", &LINK[..60], &LINK[60..])), Ok(whole));
    let code = LINK.rsplit('#').next().unwrap();
    for at in 0..code.len() {
        let other = if &code[at..=at] == "Z" { "Y" } else { "Z" };
        for damaged in
            [code[..at].to_string(), format!("{}{other}{}", &code[..at], &code[at + 1..])]
        {
            assert_eq!(Snapshot::from_code(&damaged).unwrap_err().code, "InvalidLink");
        }
    }
}

#[test]
fn a_shared_puzzle_has_no_names_no_future_and_no_other_cards() {
    let mut bridge = Bridge::start(json!({"session_mode": "analysis"}));
    bridge.ok("load_hand", json!({ "link": LINK }));
    let link = bridge.ok("share_link", json!({"anonymous": true, "puzzle": true}))["path"].clone();
    let state = bridge.ok("load_hand", json!({ "link": link }));
    assert_eq!(
        (crate::of_seats(&state, "name"), crate::of_seats(&state, "cards")),
        (json!(["You", "BB"]), json!(["AsKs", null]))
    );
    assert_eq!(state["length"], 4);
}

#[test]
fn a_live_game_opens_in_analysis_with_the_advice_that_was_given() {
    let mut live = Bridge::live(json!({}));
    let advice = live.holding("AhKd").ok("recommend_moves", Value::Null);
    let end = live.report("r30 f f f f c 2c7d9h x b40 f").state();
    let episode = live.ok("export_episode", Value::Null);
    assert_eq!(episode["hands"][0]["decisions"][0]["recommendation"], advice);

    let mut analysis = Bridge::start(json!({"session_mode": "analysis"}));
    let (snapshot, phh) =
        (live.ok("export_snapshot", Value::Null), live.ok("export_phh", Value::Null));
    for (op, payload) in [
        ("load_episode", json!({ "episode": episode })),
        ("load_snapshot", snapshot),
        ("load_hand", json!({"text": phh["phh"]})),
    ] {
        let state = analysis.ok(op, payload);
        assert_eq!((&state["log"], &state["seats"]), (&end["log"], &end["seats"]), "{op}");
        analysis.ok("seek", json!({"at": 0}));
        assert_eq!(analysis.ok("recommend_moves", Value::Null), advice, "{op}");
    }
}
