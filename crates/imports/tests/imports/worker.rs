use imports::worker::{Batch, Graded, Page, Request, Worker};
use imports::{Search, Subject};
use serde::de::DeserializeOwned;

use crate::{GGPOKER, PHH, POKERSTARS, hands};

fn ask<T: DeserializeOwned>(worker: &mut Worker, request: Request, bytes: &str) -> T {
    serde_json::from_str(&worker.answer(&serde_json::to_string(&request).unwrap(), bytes.into()))
        .unwrap()
}

fn import(worker: &mut Worker, text: &str) -> Batch {
    ask::<()>(worker, Request::Begin { name: "hands.txt".into() }, text);
    ask(worker, Request::Read { now: 5 }, "")
}

fn records(batch: &Batch) -> String {
    batch.records.iter().map(|record| format!("{}\n", record.json)).collect()
}

#[test]
fn what_one_visit_stores_the_next_finds_skips_and_exports() {
    let first = import(&mut Worker::default(), POKERSTARS);
    let rows = &first.rows.as_ref().unwrap().json;
    let mut worker = Worker::default();
    let newer = rows.replace("\"format\":1", "\"format\":2");
    assert_eq!(
        ask::<usize>(&mut worker, Request::List, &format!("{rows}\n{rows}\n{{\n{newer}")),
        2
    );
    let search = Search { text: "QQ+".into(), ..Search::default() };
    let page: Page = ask(&mut worker, Request::Search { search, skip: 1, take: 9 }, "");
    assert_eq!(
        (page.listed, page.found, page.rows.len(), page.big_blinds_won),
        (3, 2, 1, Some(45.0))
    );

    let (text, count): (String, u64) =
        ask(&mut worker, Request::Export { first: 1 }, &records(&first));
    assert_eq!((hands(&[&text]), count), (hands(&[POKERSTARS]), 3));

    let second = import(&mut worker, &format!("{POKERSTARS}{GGPOKER}"));
    assert_eq!((second.records.len(), second.tally.duplicates, second.share), (2, 3, None));
    let graded = ask(&mut worker, Request::Grade { with_coach: true }, "");
    assert!(
        matches!(graded, Graded::Done { report, .. } if (report.hands, report.graded_hands) == (5, 5))
    );
}

#[test]
fn a_player_can_be_chosen_afterwards_and_nothing_is_graded_without_the_coach() {
    let mut worker = Worker::default();
    let batch = import(&mut worker, PHH);
    let graded = ask(&mut worker, Request::Grade { with_coach: true }, "");
    assert!(matches!(graded, Graded::Nobody(players) if players.contains(&("Zoë".into(), 1))));
    ask::<usize>(&mut worker, Request::Survey(Subject::Named("Zoë".into())), &records(&batch));
    let graded = ask(&mut worker, Request::Grade { with_coach: false }, "");
    assert!(
        matches!(graded, Graded::Done { report, .. } if (report.hands, report.graded_hands) == (1, 0))
    );
}
