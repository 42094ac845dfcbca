use coach::driver::simulation::Simulation;
use serde_json::{Value, json};

use crate::{Bridge, of_seats};

fn watching(seats: &[&str], seed: u64) -> Bridge {
    Bridge::start(json!({"session_mode": "self_play", "seats": seats, "seed": seed}))
}

const MIXED: [&str; 4] = ["coach", "maniac:novice", "station:novice", "always-bet"];

#[test]
fn it_plays_the_hands_that_simulate_plays() {
    let mut bridge = Bridge::start(
        json!({"session_mode": "self_play", "seats": MIXED, "seed": 11, "blinds": [300, 600]}),
    );
    bridge.ok("step", json!({"until": "hand", "count": 15}));
    let study::Session::SelfPlay(game) = &bridge.0 else { panic!() };
    let mut simulation = Simulation::new(MIXED.map(|seat| seat.parse().unwrap()).to_vec(), 11);
    assert_eq!(game.episode().hands.len(), 15);
    for hand in game.episode().hands {
        let simulated = simulation.play_hand().unwrap().into_record();
        assert_eq!(
            (hand.record.events, hand.record.hole_cards),
            (simulated.events, simulated.hole_cards)
        );
    }
}

#[test]
fn stepping_running_and_reloading_give_the_same_game() {
    let (mut stepped, mut run) = (watching(&MIXED, 3), watching(&MIXED, 3));
    let mut end = run.ok("step", json!({"until": "hand", "count": 3}));
    end.as_object_mut().unwrap().remove("last");
    for _ in 0..200 {
        if stepped.state() == end {
            return;
        }
        stepped.ok("step", Value::Null);
        stepped.0 = serde_json::from_str(&serde_json::to_string(&stepped.0).unwrap()).unwrap();
    }
    panic!("the stepped game never reached {end}");
}

#[test]
fn every_decision_has_a_reason_and_none_gives_away_a_hidden_card() {
    let mut bridge = watching(&MIXED, 5);
    let mut own_reasons = 0;
    for _ in 0..120 {
        let state = bridge.ok("step", Value::Null);
        let mut seen = state.to_string();
        if state["waiting_for"] != "next_hand" {
            seen += &bridge.ok("export_snapshot", Value::Null).to_string();
        }
        for seat in (1..4).filter(|&seat| of_seats(&state, "cards")[seat].is_null()) {
            let cards: holdem::HoleCards =
                bridge.clone().ok("watch", json!({ "seat": seat }))["your_cards"]
                    .as_str()
                    .unwrap()
                    .parse()
                    .unwrap();
            assert!(
                !seen.contains(&cards.to_string()) && !seen.contains(&cards.faces()),
                "{cards} in {seen}"
            );
        }
        let last = &state["last"];
        let is_play = !last["seat"].is_null() && !last["text"].as_str().unwrap().contains("showed");
        assert_eq!(last["reason"].is_string(), is_play, "{last}");
        own_reasons +=
            usize::from(last["reason"].as_str().is_some_and(|reason| reason.contains("top move")));
    }
    assert!(own_reasons > 5);
}

#[test]
fn any_number_of_seats_plays_and_the_results_add_up() {
    for seats in 2..=10 {
        let mut bridge = Bridge::start(
            json!({"session_mode": "self_play", "stacks": vec![400; seats], "button": 1, "you": 1}),
        );
        assert_eq!(bridge.state()["button"], 1);
        let state = bridge.ok("step", json!({"until": "hand", "count": 2}));
        let standings = state["standings"].as_array().unwrap();
        assert_eq!((standings.len(), &standings[1]["player"]), (seats, &json!("coach")));
        assert!(
            standings.iter().map(|seat| seat["net_bb"].as_f64().unwrap()).sum::<f64>().abs() < 0.01
        );
    }
}

#[test]
fn an_unknown_bot_is_named() {
    let refusal = <study::Session as protocol::Operated>::start(
        &json!({"session_mode": "self_play", "seats": ["coach", "shark"]}),
    )
    .unwrap_err();
    assert!(refusal.code == "UnknownPlayer" && refusal.message.contains("shark"));
}
