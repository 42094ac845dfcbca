//! Large input, to a program that is allowed little memory.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

/// The limit is on the data segment, which leaves out the program's own file.
fn run_within(megabytes: u32, arguments: &[&str], folder: &Path) -> Output {
    let limited = format!("ulimit -d {}; exec \"$0\" \"$@\"", megabytes * 1000);
    let mut command = Command::new("sh");
    command.args(["-c", &limited, env!("CARGO_BIN_EXE_cardcaddy")]).args(arguments);
    command.stdin(File::open(folder.join("input")).unwrap()).current_dir(folder).output().unwrap()
}

fn holding(text: String) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input"), text).unwrap();
    folder
}

#[track_caller]
fn assert_says(output: &Output, status: i32, words: &str) {
    let said = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert!(
        output.status.code() == Some(status) && said.contains(words),
        "{} {said}",
        output.status
    );
}

#[test]
fn a_hand_that_is_one_huge_array_is_refused_unparsed() {
    let folder = holding(format!("variant = 'NT'\nantes = [{}0]\n", "0,".repeat(10_000_000)));
    assert_says(&run_within(300, &["import", "input"], folder.path()), 1, "over the limit");
}

#[test]
fn a_bridge_line_of_a_million_objects_is_refused_unparsed() {
    let objects = r#"{"a":0},"#.repeat(2_000_000);
    let folder = holding(format!(r#"{{"op":"start","payload":[{objects}0]}}"#));
    assert_says(&run_within(300, &["bridge"], folder.path()), 1, "over the limit");
}

#[test]
fn grading_does_not_hold_every_hand() {
    let hand = "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n\
        players = ['Ann', 'Bo', 'Cy']\n\
        actions = ['d dh p1 7c2d', 'd dh p2 8c3d', 'd dh p3 9c4d', 'p3 f', 'p1 f']";
    // Hands that are alike in everything would be taken for one.
    let numbered =
        |number| format!("[{number}]\n{hand}\nstarting_stacks = [{number}00, 200, 200]\n");
    let folder = holding((1..=60_000).map(numbered).collect());
    assert_says(
        &run_within(60, &["grade", "input", "--player", "Bo"], folder.path()),
        0,
        "Fold trash",
    );
}
