use holdem::HoleCards;
use serde_json::{Value, json};

use crate::{Bridge, of_seats};

const PLAYED: &str = "5/10 | 1000:AhKh 1000:QsQd | r30 c Qh7h2c x b40 c 9s x b100 c 3h b300 c";

#[test]
fn a_verdict_does_not_depend_on_hidden_cards_or_the_result() {
    let yours = |line: &str| {
        let decisions = Bridge::analysing(line).ok("review", Value::Null)["decisions"].clone();
        decisions
            .as_array()
            .unwrap()
            .iter()
            .filter(|decision| decision["seat"] == 0)
            .take(5)
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(yours(PLAYED).len(), 5);
    assert_eq!(yours(PLAYED), yours(&PLAYED.replace("QsQd", "5c4d").replace("3h", "Jd")));
}

#[test]
fn equity_by_street_uses_every_known_card() {
    let review = Bridge::analysing(PLAYED).ok("review", Value::Null);
    let streets = review["equity"].as_array().unwrap();
    assert!(streets.iter().all(|street| street["exact"] == true));
    // On the turn seven hearts win: the 9 and the 2 of hearts fill the set.
    assert_eq!(
        (&streets[2]["shares"][0]["equity"], &streets[3]["shares"][0]["equity"]),
        (&json!(0.1591), &json!(1.0))
    );
}

#[test]
fn an_unknown_hand_counts_as_its_range_and_gets_no_verdict() {
    let review =
        Bridge::analysing("5/10 | 1000:AhKh 1000 | r30 c Qh7h2c x b40 f").ok("review", Value::Null);
    assert!(
        review["equity"][1]["exact"] == false
            && review["equity"][1]["shares"][1]["cards"].is_null()
    );
    assert!(review["decisions"].as_array().unwrap().iter().all(|decision| decision["seat"] == 0));
}

#[test]
fn a_branch_keeps_the_real_cards_and_leaves_the_hand_alone() {
    let mut bridge = Bridge::analysing(PLAYED);
    let original = bridge.state();
    bridge.ok("branch_state", json!({"at": 5, "action": "all_in"}));
    let end = bridge.ok("step", json!({"until": "hand"}));
    assert_eq!(
        (&end["board"], &end["pot"], &end["origin"]),
        (&original["board"], &json!(2000), &json!({"line": 0, "at": 5}))
    );
    let mut back = bridge.ok("seek", json!({"line": 0}));
    back["lines"] = json!(1);
    assert_eq!(back, original);
}

#[test]
fn a_change_in_the_middle_starts_a_branch() {
    let mut bridge = Bridge::analysing(PLAYED);
    bridge.ok("seek", json!({"at": 5}));
    let state = bridge.ok("sync_board_state", json!({"board": "Qh7h2h"}));
    assert_eq!(
        (&state["line"], &state["length"], &state["board"][2]),
        (&json!(1), &json!(5), &json!("2h"))
    );
    assert_eq!(bridge.ok("undo", Value::Null)["length"], 13);
}

#[test]
fn a_clone_is_independent() {
    let mut bridge = Bridge::analysing("5/10 | 1000:AhKh 1000:QsQd | r30");
    bridge.ok("clone_state", Value::Null);
    assert_eq!(bridge.report("f").state()["waiting_for"], "next_hand");
    assert_eq!(bridge.ok("seek", json!({"line": 0}))["waiting_for"], "you");
}

#[test]
fn unknown_cards_are_drawn_to_fit_the_betting() {
    let mut bridge = Bridge::analysing("5/10 | 1000:7h6h 1000 | r25 r90 r240");
    let mut drawn = Vec::new();
    for seed in 0..30 {
        bridge.ok("seek", json!({"line": 0}));

        bridge.ok("branch_state", json!({"seed": seed, "action": "call"}));
        let state = bridge.ok("step", Value::Null);
        assert_eq!(state["drawn"], json!([1]));
        drawn.push(of_seats(&state, "cards")[1].as_str().unwrap().parse::<HoleCards>().unwrap());
    }
    let strong = drawn.iter().filter(|cards| cards.starting_hand().percentile() < 0.25).count();
    drawn.sort();
    drawn.dedup();
    assert!(strong >= 22 && drawn.len() > 15, "{strong} {drawn:?}");
}

#[test]
fn a_play_out_is_the_same_in_steps_as_at_once() {
    let start = Bridge::analysing("5/10 | 1000:AhKh 1000 1000 | r30 c");
    let (mut stepped, end) = (start.clone(), start.clone().ok("step", json!({"until": "hand"})));
    while stepped.send("step", Value::Null).is_ok() {}
    assert_eq!(stepped.state(), end);
}

#[test]
fn a_spot_that_cannot_happen_names_the_action() {
    let mut bridge = Bridge::start(json!({"session_mode": "analysis"}));
    assert_eq!(bridge.refused("review", Value::Null).code, "NothingLoaded");
    let spot = |more: Value| {
        let mut spot = json!({"blinds": [5, 10], "stacks": [500, 500], "you": 0});
        spot.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        spot
    };
    let refusal = bridge
        .refused("build_spot", spot(json!({"actions": [{"action": "call"}, {"action": "call"}]})));
    assert_eq!(refusal.message, "Action 2: There is nothing to call: check or bet.");
    assert_eq!(
        bridge.refused("build_spot", spot(json!({"board": "2c3c4c"}))).code,
        "BettingNotFinished"
    );
    assert_eq!(
        bridge.refused("build_spot", spot(json!({"cards": ["AhKh", "AhQd"]}))).code,
        "DuplicateCard"
    );
}

/// The real hand has an id, and the opponent's cards were never seen.
fn branched() -> study::Snapshot {
    let mut real = holdem::notation::hand("5/10 | 1000:7h6h 1000 | r25 r90 r240 f").unwrap();
    real.rename("pokerstars-1".into());
    let mut record = real.into_record();
    record.context.hero = Some(holdem::Seat::new(0));
    let mut bridge = Bridge::start(json!({"session_mode": "analysis"}));
    bridge.ok("load_hand", json!({ "record": record }));
    bridge.ok("branch_state", json!({"at": 3, "action": "call"}));
    bridge.ok("step", json!({"until": "hand"}));
    serde_json::from_value(bridge.ok("export_snapshot", Value::Null)).unwrap()
}

#[test]
fn a_branch_does_not_pass_for_the_hand_that_it_came_from() {
    assert!(!branched().phh().unwrap().contains("pokerstars-1"));
}

#[test]
fn drawn_cards_stay_marked_and_ungraded_however_a_branch_is_shared() {
    let branch = branched();
    for text in [
        format!("/study/hand#{}", branch.anonymous().unwrap().to_code()),
        branch.phh().unwrap(),
        json!(branch).to_string(),
    ] {
        let opened = crate::stored::opened(text.as_bytes()).unwrap();
        let line = opened.line().unwrap();
        assert_eq!(line.drawn(), [1], "{text}");
        let graded: Vec<usize> =
            (0..line.events()).filter(|&at| line.verdict_at(at).is_some()).collect();
        let is_yours = |&at: &usize| matches!(line.record().events[at], holdem::Event::Play(play) if play.seat.index() == 0);
        assert!(graded.len() >= 2 && graded.iter().all(is_yours), "{text}");
    }
}
