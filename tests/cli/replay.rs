use serde_json::json;

use crate::run;

const SAMPLE: &str = "crates/histories/tests/fixtures/three-hands.phhs";
const POKERSTARS: &str = "crates/histories/tests/fixtures/pokerstars.txt";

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
    run(&["replay", "Cargo.toml"]).assert_refused(1, "Cargo.toml: this is not a hand history");
    run(&["replay", "src"]).assert_refused(1, "src: cannot read the file");
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(1 << 30).unwrap();
    run(&["replay", huge.path().to_str().unwrap()]).assert_refused(1, "over the limit of 256 MB");
}

#[test]
fn site_hands_list_everyone_at_the_table_in_money() {
    let ran = run(&["replay", POKERSTARS, "--json"]);
    let first = &ran.lines()[0];
    assert_eq!((ran.status, &first["id"]), (0, &json!("250000000001")));
    assert_eq!(first["players"][0], json!({"name": "Zoë", "net": 3.89}));
    assert_eq!(first["players"][3], json!({"name": "away", "net": 0.0}));
    let table = run(&["replay", POKERSTARS]).stdout;
    assert!(
        table.starts_with("Hand 250000000001\n  Zoë             3.89\n  ace            -0.10\n")
    );
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn every_reference_net_is_printed_and_the_broken_hands_are_refused() {
    let mut refused = 0;
    for site in ["pokerstars", "ggpoker"] {
        let folder = crate::corpus().join("hands").join(site);
        let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
        let rows: Vec<Vec<&str>> =
            table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
        for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
            let lines =
                run(&["replay", folder.join(rows[0][0]).to_str().unwrap(), "--json"]).lines();
            refused += lines.iter().filter(|line| line["error"].is_string()).count();
            for row in rows.iter().filter(|row| row[8] == "ok") {
                let hand = lines.iter().find(|line| line["id"] == row[1]).unwrap();
                let player =
                    hand["players"].as_array().unwrap().iter().find(|it| it["name"] == row[2]);
                let expected =
                    row[3].parse::<f64>().unwrap() / if row[4] == "cents" { 100.0 } else { 1.0 };
                assert_eq!(player.unwrap()["net"].as_f64(), Some(expected), "{row:?}");
            }
        }
    }
    assert_eq!(refused, 6);
}
