use serde_json::json;

use crate::run;

const SAMPLE: &str = "crates/histories/tests/fixtures/three-hands.phhs";

#[test]
fn nets_are_in_the_files_own_unit() {
    let ran = run(&["replay", SAMPLE, "--json"]);
    assert_eq!((ran.status, ran.lines().len()), (0, 3));
    assert_eq!(ran.lines()[0]["players"][0], json!({"name": "Zoë", "net": 100}));
    assert_eq!(
        ran.lines()[1],
        json!({"id": "2", "players": [{"name": "p1", "net": -0.75}, {"name": "p2", "net": 0.75}]})
    );
    assert!(run(&["replay", SAMPLE]).stdout.starts_with("Hand 1\n  Zoë     100\n  Two    -300\n"));
}

#[test]
fn what_is_refused_is_reported_and_the_rest_still_replays() {
    let folder = tempfile::tempdir().unwrap();
    let broken = folder.path().join("broken.phhs");
    std::fs::write(
        &broken,
        std::fs::read_to_string(SAMPLE).unwrap().replace("p3 cbr 100", "p3 cbr 101"),
    )
    .unwrap();
    let ran = run(&["replay", "missing.phh", broken.to_str().unwrap(), "--json"]);
    let lines = ran.lines();
    assert_eq!((ran.status, lines.len()), (1, 4));
    assert!(lines[0]["error"].as_str().unwrap().starts_with("missing.phh: cannot read the file"));
    assert!(lines[1]["error"].as_str().unwrap().contains("broken.phhs: line 12: action 4"));
    assert_eq!(lines[3]["players"][1]["net"], json!(7));
}

#[test]
fn a_file_that_is_no_history_is_named() {
    run(&["replay", "Cargo.toml"]).assert_refused(1, "Cargo.toml: this is not a PHH hand history");
    run(&["replay", "src"]).assert_refused(1, "src: cannot read the file");
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(1 << 30).unwrap();
    run(&["replay", huge.path().to_str().unwrap()]).assert_refused(1, "over the limit of 256 MB");
}
