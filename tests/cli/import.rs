use serde_json::json;

use crate::run;

const FIXTURES: &str = "crates/histories/tests/fixtures";
const POKERSTARS: &str = "crates/histories/tests/fixtures/pokerstars.txt";
const PHH: &str = "crates/histories/tests/fixtures/three-hands.phhs";

#[test]
fn a_folder_of_every_format_ends_in_the_leak_report() {
    let imported = run(&["import", FIXTURES, POKERSTARS, "--json"]).json();
    let counts = ["files", "imported", "duplicates", "refused_hands"].map(|name| &imported[name]);
    assert_eq!(counts, [&json!(5), &json!(9), &json!(3), &json!(0)]);
    let report = &imported["report"];
    assert_eq!((&report["player"], &report["hands"]), (&json!("Hero"), &json!(6)));
    assert_eq!(report["skills"].as_array().unwrap().len(), 15);
    let text = run(&["import", FIXTURES]).stdout;
    assert!(text.starts_with("Imported 9 hands from 4 files.\n\nHero: 6 hands at "), "{text}");
    assert!(text.contains("Fold trash hands") && text.contains("Costliest hands"), "{text}");
}

#[test]
fn what_is_written_out_imports_as_the_same_hands_and_overwrites_no_input() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("all.phhs");
    let out = out.to_str().unwrap();
    let first = run(&["import", FIXTURES, "--out", out, "--json"]).json();
    assert_eq!(run(&["import", out, "--json"]).json()["report"], first["report"]);
    assert_eq!(run(&["import", FIXTURES, out, "--json"]).json()["duplicates"], json!(9));
    run(&["import", folder.path().to_str().unwrap(), "--out", out])
        .assert_refused(2, "would overwrite");
}

#[test]
fn what_is_refused_is_named_and_the_rest_is_reported_on() {
    let ran = run(&["import", "missing.txt", POKERSTARS, "--json"]);
    assert!(ran.status == 1 && ran.stderr.contains("missing.txt: cannot read the file"));
    let imported = &ran.lines()[0];
    assert_eq!((&imported["refused_files"], &imported["report"]["hands"]), (&json!(1), &json!(3)));
    run(&["import", POKERSTARS, "--grade", "some"]).assert_refused(2, "write a number, or all");
}

#[test]
fn files_that_name_no_hero_need_a_player() {
    let ran = run(&["import", PHH]);
    assert!(ran.status == 0 && ran.stderr.contains("--player chooses one, such as p1, p2"));
    assert_eq!(
        run(&["import", PHH, "--player", "Zoë", "--json"]).json()["report"]["hands"],
        json!(1)
    );
    let ran = run(&["import", PHH, "--player", "nobody"]);
    assert!(ran.status == 1 && ran.stderr.contains("no hand has a player named \"nobody\""));
}

#[test]
fn a_slip_in_the_arguments_destroys_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let copy = |from: &str, name: &str| {
        std::fs::copy(from, folder.path().join(name)).unwrap();
        folder.path().join(name).to_str().unwrap().to_string()
    };
    let (library, history) = (copy(PHH, "library.phhs"), copy(POKERSTARS, "monday.txt"));
    for inputs in [&["typo.txt"][..], &["typo.txt", POKERSTARS]] {
        let ran = run(&[&["import", "--out", &library], inputs].concat());
        assert!(
            ran.status == 1 && ran.stderr.contains("library.phhs is unchanged"),
            "{}",
            ran.stderr
        );
    }
    // What a shell makes of `--out *.txt`.
    run(&["import", "--out", &history, POKERSTARS]).assert_refused(2, "is not a PHH file");
    run(&["simulate", "--seats", "tag,fish", "--out", &history])
        .assert_refused(2, "is not a PHH file");
    for (kept, original) in [(&library, PHH), (&history, POKERSTARS)] {
        assert_eq!(std::fs::read(kept).unwrap(), std::fs::read(original).unwrap());
    }

    run(&["import", POKERSTARS, "--out", &library, "--json"]).json();
    assert_eq!(run(&["import", POKERSTARS, &library, "--json"]).json()["duplicates"], 3);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
