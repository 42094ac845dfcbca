use serde_json::json;

use crate::run;

/// The nuts or nothing against a bluff-catcher, with a pot-sized bet, is worth three quarters of the pot.
const POLAR: [&str; 11] = [
    "solve",
    "--board",
    "2c3d7h8sJc",
    "--first",
    "AA,QQ",
    "--second",
    "KK",
    "--bets",
    "100%",
    "--stack",
    "100",
];

#[test]
fn a_described_game_gives_its_value_and_the_strategy_after_any_line() {
    let after = |line, more: &[&str]| {
        run(&[&POLAR[..], &["--exploitability", "0.01", "--after", line], more].concat())
    };
    let solved = after("Bet 100", &["--json"]).json();
    assert!((solved["ev"][0].as_f64().unwrap() - 75.0).abs() < 0.05, "{solved}");
    assert_eq!(solved["strategy"]["actions"], json!(["fold", "call"]));
    let text = after("", &[]).stdout;
    assert!(
        text.lines().any(|line| line.starts_with("QQ") && line.matches("50%").count() == 2),
        "{text}"
    );
    after("bet 99", &[]).assert_refused(1, "not one of: check, bet 100");
    after("check, check", &[]).assert_refused(1, "ends the street");
    run(&["solve", "--board", "2c3d7h"]).assert_refused(2, "--first");
    run(&["solve", "games.jsonl", "--pot", "5"]).assert_refused(2, "cannot be used with");
}

#[test]
fn each_game_of_a_file_is_solved_or_refused_however_the_file_was_saved() {
    let game = json!({
        "id": "sure", "board": "2c3d7h8sJc", "pot": 10, "stack": 5, "ranges": [{"AhAd": 1}, {"KhKd": 1}],
        "tree": {"": ["check"], "check": ["check"]},
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = format!("\u{FEFF}{game}\r\n\r\n{{\"id\":\"cut\"}}\r\n{game}");
    std::fs::write(&file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    let ran = run(&["solve", file.path().to_str().unwrap(), "--json"]);
    let lines = ran.lines();
    assert_eq!((ran.status, &lines[0]["ev"], &lines[0]), (1, &json!([10.0, 0.0]), &lines[2]));
    assert!(
        lines[1]["id"] == "cut"
            && lines[1]["error"].as_str().unwrap().contains("line 3: missing field `board`")
    );
}
