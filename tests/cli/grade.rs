use serde_json::{Value, json};

use crate::run;

/// The share of counted decisions that were mistakes.
fn mistakes(skills: &[Value]) -> f64 {
    let total =
        |field: &str| skills.iter().map(|skill| skill[field].as_f64().unwrap()).sum::<f64>();
    total("incorrect") / (total("incorrect") + total("correct"))
}

#[test]
fn a_novice_station_is_marked_down_and_stays_at_the_first_gate() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.phhs");
    let path = path.to_str().unwrap();
    run(&[
        "simulate",
        "--seats",
        "station:novice",
        "--preset",
        "training-mix",
        "--hands",
        "1000",
        "--seed",
        "1",
        "--out",
        path,
        "--json",
    ])
    .json();
    let graded = run(&["grade", path, "--player", "seat1", "--json"]).json();
    let skills = graded["skills"].as_array().unwrap();
    assert_eq!(
        (skills.len(), &skills[0]["id"], &skills[3]["state"]),
        (15, &json!("fold_trash_hands"), &json!(null))
    );
    assert_eq!((&graded["gate"], &graded["gate_opened_at_hand"]), (&json!(1), &json!([0])));
    let to_graduate = mistakes(&skills[..11]);
    assert!(to_graduate >= 0.35, "{to_graduate}");
    run(&["grade", path, "--player", "nobody"])
        .assert_refused(1, "no hand has a player named \"nobody\"");
    run(&["grade", path, "--player", "seat1", "--level", "pro"])
        .assert_refused(2, "choose from beginner");
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_grades_agree_with_pluribus() {
    let hands = crate::corpus().join("hands/pluribus.phhs");
    let graded = run(&["grade", hands.to_str().unwrap(), "--player", "Pluribus", "--json"]).json();
    let skills = graded["skills"].as_array().unwrap();
    assert!(mistakes(&skills[..3]) <= 0.05 && mistakes(skills) <= 0.15, "{graded}");
    // Its stack is never short.
    assert!(skills[..14].chunks(1).all(|skill| mistakes(skill) <= 0.35), "{graded}");
}
