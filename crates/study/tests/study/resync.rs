use holdem::Rng;
use serde_json::{Value, json};
use study::self_play::Lineup;
use study::{SelfPlay, Until, Voice};

use crate::{Bridge, of_seats};

fn after(events: &str) -> Bridge {
    Bridge::live(json!({"names": ["Otto"]})).holding("AhKd").report(events).clone()
}

#[test]
fn a_wrong_board_card_is_corrected_and_the_betting_kept() {
    let mut right = after("r30 f f c f f Qh7h2c b40");
    let mut state =
        after("r30 f f c f f Qh7d2c b40").ok("sync_board_state", json!({"board": "Qh7h2c"}));
    let notes = state.as_object_mut().unwrap().remove("notes").unwrap();
    assert_eq!(notes, json!(["The board was Q♥ 7♦ 2♣, and is now Q♥ 7♥ 2♣."]));
    assert_eq!(state, right.state());
}

#[test]
fn a_wrong_stack_is_corrected_even_if_it_had_made_a_call_all_in() {
    let mut bridge = Bridge::live(json!({"stacks": [20, 1000, 1000, 1000, 1000, 1000]}));
    bridge.report("r30 f f c f f");
    let state = bridge.ok(
        "sync_board_state",
        json!({"stacks": [170, null, null, null, null, null], "board": "2c3d9s"}),
    );
    assert_eq!(
        (&state["pot"], &state["seats"][0]["stack"], &state["waiting_for"]),
        (&json!(75), &json!(170), &json!("you"))
    );
}

#[test]
fn a_bet_typed_too_large_shrinks_to_fit_the_pot() {
    let state = after("r300 f f c f f Qh7h2c").ok("sync_board_state", json!({"pot": 75}));
    assert_eq!(state["log"][0], "You raised to 30.");
    assert_eq!(of_seats(&state, "stack"), json!([970, 995, 990, 970, 1000, 1000]));
}

#[test]
fn a_player_folded_by_mistake_comes_back() {
    let mut bridge = after("r30 f f f f f");
    assert_eq!(bridge.refused("sync_board_state", json!({"board": "Qh7h2c"})).code, "CannotResync");
    let state = bridge.ok("sync_board_state", json!({"board": "Qh7h2c", "folded": [1, 2, 4, 5]}));
    assert_eq!((&state["pot"], &state["seats"][0]["folded"]), (&json!(75), &json!(false)));
}

#[test]
fn stacks_alone_tell_who_called_and_what_the_pot_is() {
    let state = after("r30").ok(
        "sync_board_state",
        json!({"board": "Qh7h2c", "stacks": [900, 995, 990, 900, 1000, 1000]}),
    );
    assert_eq!(state["pot"], 215);
    assert_eq!(of_seats(&state, "folded"), json!([false, true, true, false, true, true]));
}

#[test]
fn a_wrong_button_starts_the_betting_again_with_your_cards() {
    let state = after("r30 f").ok("sync_board_state", json!({"button": 3}));
    assert_eq!(
        (&state["your_cards"], &state["to_act"], &state["pot"]),
        (&json!("AhKd"), &json!(0), &json!(15))
    );
}

#[test]
fn what_cannot_be_true_is_refused() {
    for (payload, code) in [
        (json!({"pot": 3}), "CannotResync"),
        (json!({"pot": 1_000_000}), "CannotResync"),
        (json!({"board": "Qh7hAh"}), "DuplicateCard"),
        (json!({"board": "Qh7h"}), "WrongCardCount"),
        (json!({"stacks": [1, 2]}), "InvalidTable"),
        (json!({"folded": [0, 1, 2, 3, 4, 5]}), "CannotResync"),
    ] {
        assert_eq!(
            after("r30 f f c f f Qh7h2c").refused("sync_board_state", payload.clone()).code,
            code,
            "{payload}"
        );
    }
}

#[test]
fn betting_that_was_assumed_teaches_nothing_about_a_player() {
    let hands_seen = |bridge: &mut Bridge| {
        bridge.report("b40 f").ok("next_hand", Value::Null);
        bridge.ok("export_book", Value::Null)["opponents"]["otto"]["observed"]["hands"].clone()
    };
    let mut patched = after("r30");
    patched.ok("sync_board_state", json!({"board": "Qh7h2c", "folded": [1, 2, 4, 5]}));
    assert_eq!(
        (hands_seen(&mut after("r30 f f c f f Qh7h2c")), hands_seen(&mut patched)),
        (json!(1), json!(0))
    );
}

/// The reporter stops at a random point of a real hand, and looks up again at the start of a later street.
#[test]
fn a_resync_catches_up_with_any_hand_however_much_was_missed() {
    let seats = ["maniac:novice", "station:novice", "fish:novice", "lag", "random", "tag"]
        .map(String::from)
        .to_vec();
    let stacks = [300, 1000, 650, 1000, 2000, 80];
    let mut checked = 0;
    for seed in 0..150 {
        let lineup = Lineup {
            seats: seats.clone(),
            seed,
            you: 3,
            button: Some(0),
            stacks: Some(stacks.map(Into::into).to_vec()),
            ..Lineup::default()
        };
        let mut real = SelfPlay::new(&lineup, Voice::Strict).unwrap();
        let mut bridge = Bridge::live(json!({ "stacks": stacks }));
        let mut attention = Rng::new(seed).below(12);
        while !real.is_hand_over() {
            real.step(Until::Event, 1).unwrap();
            let truth = json!(real.view().unwrap());
            match real.snapshot().record.events.last().unwrap() {
                holdem::Event::Play(play) if attention > 0 => {
                    attention -= 1;
                    bridge.report(&match play.action {
                        holdem::Action::Fold => "f".into(),
                        holdem::Action::Check => "x".into(),
                        holdem::Action::Call => "c".into(),
                        holdem::Action::RaiseTo(to) => format!("r{to}"),
                    });
                }
                holdem::Event::Deal(_) if !truth["to_act"].is_null() => {
                    let folded: Vec<usize> =
                        (0..6).filter(|&seat| truth["seats"][seat]["folded"] == true).collect();
                    let seen = json!({"board": truth["board"], "pot": truth["pot"], "stacks": of_seats(&truth, "stack"), "folded": folded});
                    let state = bridge.ok("sync_board_state", seen);
                    for field in ["board", "pot", "to_act", "legal"] {
                        assert_eq!(state[field], truth[field], "{field} with seed {seed}");
                    }
                    assert_eq!(of_seats(&state, "stack"), of_seats(&truth, "stack"));
                    checked += 1;
                }
                holdem::Event::Play(_) => {}
                _ => break,
            }
        }
    }
    assert!(checked > 150, "{checked}");
}
