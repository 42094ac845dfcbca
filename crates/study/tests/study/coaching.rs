use holdem::{Hand, Seat};
use serde_json::{Value, json};
use study::{HeroView, Voice};

use crate::Bridge;

fn on_the_flop(voice: &str) -> Bridge {
    Bridge::live(json!({"coaching_mode": voice, "names": ["Otto"]}))
        .holding("AhQd")
        .report("c f f r40 f f c Qh7h2c")
        .clone()
}

#[test]
fn a_voice_changes_the_words_and_never_the_moves() {
    let [strict, strategy, reflective] = ["strict", "strategic", "reflective"]
        .map(|voice| on_the_flop(voice).ok("recommend_moves", Value::Null));
    assert_eq!(strict["top_moves"].as_array().unwrap().len(), 3);
    assert!(
        strict["top_moves"] == strategy["top_moves"]
            && strict["top_moves"] == reflective["top_moves"]
    );
    assert!(
        !strict.to_string().contains("Strategically")
            && !strict.to_string().contains("Looking back")
    );
    assert!(strategy["notes"][0].as_str().unwrap().starts_with("The engine evaluation says"));
    assert!(strategy["notes"][1].as_str().unwrap().starts_with("Strategically"));
    assert!(reflective["notes"][0].as_str().unwrap().starts_with("Looking back: Calling 30"));
}

#[test]
fn every_top_move_can_be_played_as_it_is_given() {
    for events in ["", "c f f a f f", "c f f r40 f f c Qh7h2c", "r300 f f c f f Qh7h2c x b300"] {
        let mut bridge = Bridge::live(json!({}));
        let moves = bridge
            .holding("AhQd")
            .report(events)
            .ok("recommend_moves", json!({"top_n": 9}))["top_moves"]
            .clone();
        for (place, top) in moves.as_array().unwrap().iter().enumerate() {
            let verdict = bridge.clone().ok("apply_you_move", top.clone())["verdict"].clone();
            assert_eq!((&verdict["label"], &verdict["cost"]), (&top["label"], &top["margin"]));
            assert_eq!(verdict["rating"] == "best", place == 0, "{verdict}");
        }
    }
}

#[test]
fn a_wild_size_is_not_praised_as_the_top_move() {
    let verdict = Bridge::live(json!({}))
        .holding("AhQd")
        .ok("apply_you_move", json!({"action": "all_in"}))["verdict"]
        .clone();
    assert!(verdict["rating"] == "mistake" && verdict["cost"].as_f64() > Some(1.0), "{verdict}");
}

#[test]
fn the_plan_is_what_the_engine_then_recommends() {
    let mut bridge = on_the_flop("strict");
    let advice = bridge.ok("recommend_moves", Value::Null);
    let plan = advice["plan"]["next_turns"][0].as_str().unwrap();
    let (supposed, answer) = plan.split_once(", the top move becomes ").unwrap();
    bridge.ok("apply_you_move", advice["top_moves"][0].clone());
    bridge.report(&format!("r{}", supposed.rsplit(' ').next().unwrap()));
    let top = bridge.ok("recommend_moves", Value::Null)["top_moves"][0].clone();
    let verdict =
        bridge.ok("apply_you_move", top)["verdict"]["text"].as_str().unwrap().to_lowercase();
    assert_eq!(verdict, answer.replace('.', " was the top move."));
}

#[test]
fn the_predicted_folds_are_the_ones_that_the_advice_counts_on() {
    for (cards, rest) in [
        ("7s7d", "x"),
        ("7s7d", "b15"),
        ("7s7d", "x b20 r60"),
        ("QsQd", "x b20 c 8s x b70 c 3d x"),
        ("QsQd", "x b20 c 8s x b70 c 3d b60"),
    ] {
        let events = &format!("r30 f f f f c Qh7h2c {rest}");
        let mut bridge = Bridge::live(json!({}));
        let ranked = bridge.holding(cards).report(events).ok("recommend_moves", Value::Null);
        let top = &ranked["top_moves"][0];
        let prediction = bridge.ok("get_prediction", json!({"mode": "responses"}));
        let folds = 100.0 * prediction["opponents"][0]["response"]["fold"].as_f64().unwrap();
        assert_eq!(prediction["after"], top["label"]);
        assert!(
            top["reasoning"][0].as_str().unwrap().contains(&format!("fold about {folds:.0}%")),
            "{folds} {top}"
        );
    }
}

#[test]
fn a_suggested_move_is_placed_in_the_ranking() {
    let ask = |question: &str| {
        on_the_flop("strict").ok("ask", json!({ "question": question }))["text"]
            .as_str()
            .unwrap()
            .to_string()
    };
    assert!(ask("Should I fold?").starts_with("Folding is "));
    assert!(ask("what if I bet 900").starts_with("Betting 900 is a mistake"));
    assert!(ask("What if I call?").starts_with("There is no bet to call"));
    assert!(ask("What might Otto hold?").starts_with("Otto might hold"));
    assert_eq!(
        on_the_flop("strict").refused("ask", json!({"question": "?".repeat(501)})).code,
        "OverLimit"
    );
}

#[test]
fn advice_waits_for_your_cards_and_your_turn() {
    let mut bridge = Bridge::live(json!({}));
    assert_eq!(bridge.refused("recommend_moves", Value::Null).code, "CardsUnknown");
    assert_eq!(
        bridge.holding("AhKd").report("c").refused("recommend_moves", Value::Null).code,
        "NotYourTurn"
    );
}

#[test]
fn a_vantage_holds_nothing_that_its_seat_had_not_seen() {
    let known = |other: &str, river: &str| {
        let mut record = holdem::notation::hand(&format!(
            "5/10 | 1000:AhKd 1000:{other} | c x 2c7d9h x x 3s x b10 c {river} x x"
        ))
        .unwrap()
        .into_record();
        (record.rake, record.context.id) =
            (river.len() as u64 + other.bytes().map(u64::from).sum::<u64>() % 5, other.into());
        HeroView::new(&record, 8, Seat::new(0), Voice::Strict).unwrap()
    };
    let (one, other) = (known("QsQc", "Js"), known("5h4h", "Ac"));
    assert_eq!(one.record(), other.record());
    assert!(Hand::replay(one.record()).unwrap().view_to_act().is_some());
}
