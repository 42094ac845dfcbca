use serde_json::json;

use crate::run;

#[test]
fn simulated_players_are_read_for_what_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.phhs");
    let path = path.to_str().unwrap();
    let report = run(&[
        "simulate",
        "--seats",
        "maniac:medium,old-man:medium",
        "--preset",
        "Regular Grind",
        "--hands",
        "200",
        "--out",
        path,
        "--json",
    ])
    .json();
    assert_eq!(report["seats"].as_array().unwrap().len(), 6);
    let lines = run(&["stats", path, "--json"]).lines();
    assert_eq!(
        [&lines[0]["read"]["archetype"], &lines[1]["read"]["archetype"]],
        [&json!("maniac"), &json!("old-man")]
    );
    assert!(lines.iter().all(
        |line| line["hands"] == json!(200) && line["think_ms"]["samples"].as_u64() > Some(100)
    ));
}

#[test]
fn a_few_hands_give_counts_but_no_read_even_beside_a_bad_file() {
    let ran = run(&[
        "stats",
        "missing.phh",
        "crates/histories/tests/fixtures/three-hands.phhs",
        "--json",
    ]);
    let zoe = ran.lines().into_iter().find(|line| line["name"] == json!("Zoë")).unwrap();
    assert_eq!(
        [&zoe["vpip"], &zoe["af"], &zoe["read"]],
        [&json!({"count": 1, "chances": 1}), &json!(null), &json!(null)]
    );
    assert!(ran.status == 1 && ran.stderr.contains("missing.phh: cannot read the file"));
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_pluribus_players_have_their_reference_counts() {
    let hands = crate::corpus().join("hands");
    let lines = run(&["stats", hands.join("pluribus.phhs").to_str().unwrap(), "--json"]).lines();
    let reference = std::fs::read_to_string(hands.join("stats.tsv")).unwrap();
    assert_eq!(lines.len(), reference.lines().count() - 1);
    for row in reference.lines().skip(1) {
        let [name, hands, _walks, chances, vpip, pfr] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let line = lines.iter().find(|line| line["name"] == json!(name)).unwrap();
        let found = [
            &line["hands"],
            &line["vpip"]["chances"],
            &line["vpip"]["count"],
            &line["pfr"]["count"],
        ];
        assert_eq!(found.map(ToString::to_string), [hands, chances, vpip, pfr], "{name}");
    }
}

#[test]
fn a_sites_hand_counts_once_however_many_exports_have_it() {
    let file = "crates/histories/tests/fixtures/pokerstars.txt";
    let hero = run(&["stats", file, file, "--json"]).lines().remove(0);
    assert_eq!((&hero["name"], &hero["hands"]), (&json!("Hero"), &json!(3)));
}
