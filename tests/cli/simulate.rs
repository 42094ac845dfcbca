use crate::run;

#[test]
fn the_written_hands_replay_to_the_reported_win_rates() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.phhs");
    let path = path.to_str().unwrap();
    let report = run(&[
        "simulate",
        "--seats",
        "coach,base,random",
        "--hands",
        "100",
        "--seed",
        "4",
        "--out",
        path,
        "--json",
    ])
    .json();
    let hands = run(&["replay", path, "--json"]).lines();
    assert_eq!(hands.len(), 100);
    for seat in report["seats"].as_array().unwrap() {
        let players = hands.iter().flat_map(|hand| hand["players"].as_array().unwrap());
        let chips: f64 = players
            .filter(|player| player["name"] == seat["name"])
            .map(|player| player["net"].as_f64().unwrap())
            .sum();
        assert!((chips / 600.0 - seat["bb_per_100"].as_f64().unwrap()).abs() < 1e-6);
        assert!(seat["ci95"].as_f64().unwrap() > 0.0);
    }
    let written = std::fs::read_to_string(path).unwrap();
    assert_eq!(
        (written.matches("finishing_stacks").count(), written.matches("_think_ms").count()),
        (100, 100)
    );
}

#[test]
fn a_seed_repeats_its_run() {
    let simulate = |seed| {
        run(&[
            "simulate",
            "--seats",
            "base,base,always-bet",
            "--hands",
            "50",
            "--seed",
            seed,
            "--json",
        ])
        .json()
    };
    assert_eq!(simulate("1"), simulate("1"));
    assert_ne!(simulate("1"), simulate("2"));
}

#[test]
fn bad_options_are_named() {
    run(&["simulate", "--seats", "base,shark"])
        .assert_refused(2, "\"shark\" is not a kind of seat");
    run(&["simulate", "--seats", "base"]).assert_refused(2, "2 to 10 players, not 1");
    run(&["simulate", "--seats", "base,base", "--hands", "0"]).assert_refused(2, "--hands");
    run(&["simulate", "--seats", "base,base", "--out", "no/such/folder.phhs"])
        .assert_refused(1, "cannot write no/such/folder.phhs");
}
