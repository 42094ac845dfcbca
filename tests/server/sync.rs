use cardcaddy::api::items::{Document, Item, Receipt};
use cardcaddy::api::progress::Synced;
use coach::progress::{Event, Happening, Level, Progress, Thresholds};
use coach::skills::GATES;
use holdem::Rng;
use serde_json::{Value, json};

use crate::support::{Client, Database, hands};

pub fn document(id: &str, changed_at: u64, body: Option<&str>) -> Item {
    Item::Document(Document {
        format: 1,
        kind: "test".into(),
        id: id.into(),
        changed_at,
        body: body.map(String::from),
    })
}

fn bare(event: Event) -> Item {
    Item::Logged { event, record: None }
}

fn events(items: &[Item]) -> Vec<Event> {
    items
        .iter()
        .filter_map(
            |item| if let Item::Logged { event, .. } = item { Some(event.clone()) } else { None },
        )
        .collect()
}

/// The server's tables must say what a browser works out from the whole log.
pub async fn assert_agrees(client: &Client, thresholds: &Thresholds) -> Progress {
    let (saved, folded) =
        (client.progress().await, Progress::under(thresholds, events(&client.everything().await)));
    let tabled = saved.skills.iter().map(|skill| {
        json!([
            skill.id,
            skill.state,
            [skill.total_correct, skill.total_opportunities],
            [skill.window_correct, skill.window_opportunities]
        ])
    });
    let expected =
        folded.skills().map(|own| json!([own.skill().id, own.state(), own.totals(), own.recent()]));
    assert_eq!(tabled.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_eq!(
        (saved.hands, json!(saved.effective_level)),
        (folded.hands().into(), json!(folded.effective_level()))
    );
    let open: Vec<_> =
        saved.gates.iter().filter(|gate| gate.unlocked).map(|gate| gate.passed).collect();
    let gates = &GATES[..folded.open_gate().number.into()];
    assert_eq!(open, gates.iter().map(|gate| folded.has_passed(gate)).collect::<Vec<_>>());
    folded
}

#[tokio::test]
async fn progress_is_a_fold_in_order_of_play_whatever_the_order_of_arrival() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let (steady, erratic) = (server.player("Steady").await, server.player("Erratic").await);
        let mut log = hands(300).to_vec();
        log.insert(0, bare(Event::starting_level(Level::Intermediate, 1_800_000_000_000)));
        for batch in log[..240].chunks(40).chain(log[240..].chunks(3)) {
            steady.save(batch).await;
        }
        let progress = assert_agrees(&steady, &Thresholds::default()).await;
        assert!(progress.hands() == 300 && progress.has_passed(&GATES[0]));
        let checkpoints = format!("progress_checkpoints WHERE user_id = '{}'", steady.id);
        assert_eq!(database.count(&checkpoints).await, 2);

        // One late hand falls after the kept checkpoint, and the others before it.
        let late = [log.remove(290), log.remove(100), log.remove(0)];
        Rng::new(5).shuffle(&mut log[200..]);
        for batch in log.chunks(50).chain(late.chunks(1)) {
            erratic.save(batch).await;
            assert_agrees(&erratic, &Thresholds::default()).await;
        }
        let first_gate = async |client: &Client| client.progress().await.skills[..3].to_vec();
        assert_eq!(first_gate(&erratic).await, first_gate(&steady).await);
    }
}

#[tokio::test]
async fn a_bad_item_is_refused_without_blocking_those_behind_it() {
    type Damage = fn(&mut Value);
    let damages: [(Damage, &str); 10] = [
        (
            |item| item["record"]["hole_cards"][0] = item["record"]["hole_cards"][1].clone(),
            "breaks the rules",
        ),
        (|item| item["record"]["events"].as_array_mut().unwrap().swap(0, 1), "breaks the rules"),
        (|item| item["record"]["events"].as_array_mut().unwrap().truncate(2), "breaks the rules"),
        (|item| item["event"]["id"] = json!("another"), "differs from its record"),
        (|item| item["event"]["at"] = json!(5), "differs from its record"),
        (|item| item["event"]["at"] = json!(u64::MAX), "not a date"),
        (|item| item["event"]["id"] = json!("a\0b"), "an id must be"),
        (|item| item["record"] = json!(null), "with its record"),
        (|item| item["record"]["context"]["practice_from"] = json!(9), "skips some decisions"),
        (|item| item["record"]["setup"] = json!(3), "cannot be read"),
    ];
    let damaged = |damage: Damage| {
        let mut item = json!(hands(1)[0]);
        damage(&mut item["logged"]);
        item.to_string()
    };
    let mut bad: Vec<(String, &str)> =
        damages.map(|(damage, cause)| (damaged(damage), cause)).into();
    let unearned = Event::gate_passed(&GATES[3], &events(hands(1))[0]);
    bad.extend([
        ("{".into(), "cannot be read"),
        (" ".repeat(400_001), "over 400 KB"),
        (json!(bare(unearned)).to_string(), "no hand that passed it"),
        (json!(document("a", 1, Some("{"))).to_string(), "not JSON"),
    ]);
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        let mut items: Vec<String> = bad.iter().map(|(item, _)| item.clone()).collect();
        items.extend([
            damaged(|item| item["event"]["format"] = json!(2)),
            json!(hands(2)[1]).to_string(),
        ]);
        let answer = ann.call("sync", json!({"account": ann.id, "items": items, "after": 0})).await;
        let receipts = serde_json::from_value::<Synced>(answer.ok()).unwrap().receipts;
        for (receipt, (_, cause)) in receipts.iter().zip(&bad) {
            assert!(
                matches!(receipt, Receipt::Refused(reason) if reason.contains(cause)),
                "{receipt:?} {cause}"
            );
        }
        assert_eq!(receipts[bad.len()..], [Receipt::Later, Receipt::Accepted]);
        assert_eq!(ann.everything().await, hands(2)[1..]);
    }
}

#[tokio::test]
async fn the_server_keeps_its_own_grades_and_the_first_of_two_versions() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        let mut flattered = hands(20).to_vec();
        for item in &mut flattered {
            let Item::Logged { event, .. } = item else { continue };
            event.happening = Happening::Hand { grader: 99, outcomes: Vec::new() };
        }
        ann.save(&flattered).await;
        assert_eq!(ann.everything().await, hands(20));
        let graded = format!("hands WHERE grader = {}", coach::grading::GRADER_VERSION);
        assert_eq!(database.count(&graded).await, 20);
        assert!(database.count("graded_decisions").await >= 15);

        let Item::Logged { event, record: Some(mut record) } = hands(1)[0].clone() else {
            panic!()
        };
        record.setup.seats[0].name = "Changed".into();
        ann.save(&[Item::Logged { event, record: Some(record) }]).await;
        assert_eq!(ann.everything().await, hands(20));
    }
}

#[tokio::test]
async fn the_later_change_to_a_document_wins_in_any_order() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        let many: Vec<Item> = (0..45).map(|id| document(&id.to_string(), 1, Some("0"))).collect();
        ann.save(&many).await;
        let latest = [document("deck", 9, Some("\"new \\u0000\"")), document("gone", 7, None)];
        ann.save(&[document("gone", 5, Some("1")), latest[0].clone(), latest[1].clone()]).await;
        ann.save(&[document("deck", 8, Some("\"old\"")), document("gone", 6, Some("2"))]).await;
        assert_eq!(ann.everything().await, [&many[..], &latest].concat());

        let ahead = ann.sync(&[document("more", 1, Some("0"))], 49).await;
        assert!(ahead.rewound && ahead.cursor == 0 && !ann.sync(&[], 49).await.rewound);
    }
}

#[tokio::test]
async fn changed_thresholds_re_evaluate_stored_outcomes_and_close_no_gate() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let ann = server.player("Ann").await;
        ann.save(hands(250)).await;
        let before = ann.progress().await;
        assert!(before.gates[0].passed);

        let strict = "\u{FEFF}[fold_trash_hands]\r\ncount = 900\r\n";
        std::fs::write(database.file("strict.toml"), strict).unwrap();
        let server = database.serve(&["--skill-thresholds", "strict.toml"]);
        let ann = ann.at(&server.url);
        ann.save(&hands(251)[250..]).await;
        assert_agrees(&ann, &toml::from_str(strict).unwrap()).await;
        let after = ann.progress().await;
        assert!(before.skills[0].state != "practicing" && after.skills[0].state == "practicing");
        assert_eq!(after.gates[..2], before.gates[..2]);
        assert!(ann.get("/play").await.text.contains("900"));

        std::fs::write(database.file("strict.toml"), "[raise_or_fold]\nconut = 3").unwrap();
        let log = database.try_serve(&["--skill-thresholds", "strict.toml"]).err().unwrap();
        assert!(log.contains("line 2: unknown field `conut`"), "{log}");
    }
}
