//! Model-labelled replies. In `NAME.txt`, `@ N` chooses line N of `NAME.jsonl`, from 0, and may change
//! its `voice`, `mode`, `task` or `played` with a JSON object. Then `+` is a true reply and `-` a false one.
//! `NAME.searches` keeps the findings of each Queen's Blood position, as searching would take most of
//! the test's time, and `NAME.estimates.gz` the advice in each hold'em one. Each is written when it is missing.

mod estimates;

use std::path::Path;

use protocol::{Consultation, Mode, Task};
use queens_blood::{Findings, search};
use serde_json::Value;

use crate::{Prepared, prepare_with};
use estimates::Estimates;

#[derive(Debug, Default)]
struct Score {
    true_passed: usize,
    true_total: usize,
    false_stopped: usize,
    false_total: usize,
}

fn index(header: &str) -> usize {
    header.split(' ').next().unwrap().parse().unwrap()
}

fn prepared(header: &str, positions: &[&str], searches: &[Option<Findings>]) -> Prepared {
    let (index, changes) = (index(header), header.split_once(' ').map_or("{}", |(_, it)| it));
    let mut consultation: Value = serde_json::from_str(positions[index]).unwrap();
    for (field, value) in serde_json::from_str::<serde_json::Map<_, _>>(changes).unwrap() {
        match field.as_str() {
            "played" => {
                consultation["position"]["played"] = value;
                consultation["mode"] = "review".into();
            }
            _ => consultation[field] = value,
        }
    }
    let consultation = serde_json::from_value(consultation).unwrap();
    prepare_with(&consultation, |_| Ok(searches[index].clone().unwrap())).unwrap()
}

fn searches(set: &Path, positions: &[&str]) -> Vec<Option<Findings>> {
    let path = set.with_extension("searches");
    let line = |position: &&str| {
        let consultation: Value = serde_json::from_str(position).unwrap();
        let request = consultation.pointer("/position/request").cloned();
        let findings = request.map(|it| search(&serde_json::from_value(it).unwrap()).unwrap());
        serde_json::to_string(&findings).unwrap() + "\n"
    };
    if !path.exists() {
        std::fs::write(&path, positions.iter().map(line).collect::<String>()).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    kept.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn score(set: &Path) -> Score {
    let read = |ending| std::fs::read_to_string(set.with_extension(ending)).unwrap();
    let name = set.file_stem().unwrap().display();
    let (positions, replies) = (read("jsonl"), read("txt"));
    let positions: Vec<&str> = positions.lines().collect();
    let searches = searches(set, &positions);
    let sections = replies.split("\n@ ").skip(1).map(|section| section.split_once('\n').unwrap());
    let estimates = estimates::kept(&set.with_extension("estimates.gz"), || {
        let is_holdem = |header: &&str| searches[index(header)].is_none();
        let of = |header| Estimates::of(&prepared(header, &positions, &searches).sheet);
        let headers = sections.clone().map(|(header, _)| header).filter(is_holdem);
        headers.map(|header| (header.into(), of(header))).collect()
    });
    let mut score = Score::default();
    for (header, lines) in sections {
        let mut prepared = prepared(header, &positions, &searches);
        if let Some(estimates) = estimates.get(header) {
            estimates.clone().put_in(&mut prepared.sheet);
        }
        for (label, reply) in lines.lines().filter_map(|line| line.split_once(' ')) {
            let checked = prepared.check(&reply.replace("\\n", "\n"));
            let (right, total) = match label {
                "+" => (&mut score.true_passed, &mut score.true_total),
                "-" => (&mut score.false_stopped, &mut score.false_total),
                _ => panic!("unlabelled: {reply}"),
            };
            *total += 1;
            let miss = match (label, checked) {
                ("+", Err(why)) => format!("refused, {}: {why}", why.kind()),
                ("-", Ok(_)) => format!("let through: {reply}"),
                _ => {
                    *right += 1;
                    continue;
                }
            };
            let sheet = std::env::var_os("SHEETS").map(|_| prepared.sheet().join(" "));
            let context = sheet.map(|sheet| format!("\n  Reply: {reply}\n  Sheet: {sheet}"));
            println!("{name} @ {header:.2} {miss}{}", context.unwrap_or_default());
        }
    }
    println!("{name}: {score:?}");
    score
}

#[test]
fn every_set_meets_the_bar() {
    let folder = Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("tests/corpus");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sets = files.filter(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let scores: Vec<Score> = std::thread::scope(|scope| {
        let scoring: Vec<_> = sets.map(|set| scope.spawn(move || score(&set))).collect();
        scoring.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(!scores.is_empty());
    for score in scores {
        assert!(score.true_total + score.false_total >= 135, "{score:?}");
        assert!(100 * score.false_stopped >= 95 * score.false_total, "{score:?}");
        assert!(100 * score.true_passed >= 90 * score.true_total, "{score:?}");
    }
}

#[test]
fn the_top_move_alone_is_a_tip_in_both_games() {
    let positions: Vec<&str> =
        include_str!("../../tests/corpus/development-13.jsonl").lines().collect();
    let kept = include_str!("../../tests/corpus/development-13.searches").lines();
    let searches: Vec<Option<Findings>> =
        kept.map(|it| serde_json::from_str(it).unwrap()).collect();
    let (mut folds, mut hands, mut matches) = (0, 0, 0);
    for (index, position) in positions.iter().enumerate() {
        let consultation: Consultation = serde_json::from_str(position).unwrap();
        if (consultation.mode, consultation.task) != (Mode::Learn, Task::Tip) {
            continue;
        }
        let prepared = prepared(&index.to_string(), &positions, &searches);
        let sheet = prepared.sheet().join(" ");
        let line = &sheet[sheet.find("The top move is ").unwrap()..];
        let top = format!("{}.", line.split(", w").next().unwrap());
        assert_eq!(prepared.check(&top), Ok(top.clone()));
        let is_fold = top == "The top move is folding.";
        assert_eq!(prepared.check("The best move is to fold.").is_ok(), is_fold, "{top}");
        folds += usize::from(is_fold);
        *(if searches[index].is_some() { &mut matches } else { &mut hands }) += 1;
    }
    assert!(folds > 0 && hands > folds && matches > 0);
}
