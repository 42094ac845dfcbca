use holdem::{Action, Rng};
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

/// 0.25/0.50, with you in seat 5. Seat 3 is first to act.
fn for_cents(events: &str) -> Bridge {
    let table = json!({"blinds": [0.25, 0.5], "stacks": vec![50; 6], "you": 5});
    Bridge::live(table).holding("9h9d").report(events).clone()
}

#[test]
fn a_stack_seen_after_the_pot_was_paid_is_the_next_hands_stack() {
    let won = for_cents("r1.50 f r20 f f f c Qh7h2c x b5 f");
    assert_eq!(won.clone().state()["seats"][5]["stack"], 70.75);
    // The second is a rebuy.
    for (seat, stack) in [(5, 70.0), (3, 100.0)] {
        let (mut bridge, mut stacks) = (won.clone(), vec![Value::Null; 6]);
        stacks[seat] = json!(stack);
        let state = bridge.ok("sync_board_state", json!({ "stacks": stacks }));
        assert_eq!(state["seats"][seat]["stack"].as_f64(), Some(stack));
        assert_eq!(
            (&state["log"], &state["waiting_for"]),
            (&won.clone().state()["log"], &json!("next_hand"))
        );
        let next = bridge.ok("next_hand", Value::Null)["seats"][seat].take();
        assert_eq!(next["stack"].as_f64().unwrap() + next["bet"].as_f64().unwrap(), stack);
    }
}

#[test]
fn the_pot_tells_who_folded_or_else_the_player_is_asked() {
    let (flop, mut bridge) = ("Qh7h2c", for_cents("r1.50 f c"));
    let state = bridge.clone().ok("sync_board_state", json!({"board": flop, "pot": 3.75}));
    assert_eq!(state["log"][0], "Seat 3 raised to 1.50.");
    assert_eq!(of_seats(&state, "folded"), json!([true, true, true, false, true, false]));

    let asked = for_cents("r1.50").refused("sync_board_state", json!({"board": flop, "pot": 3.75}));
    assert!(asked.message.contains("Say who has folded"), "{asked:?}");
    assert_eq!(
        bridge.refused("sync_board_state", json!({"board": flop})).code,
        "BettingNotFinished"
    );
}

#[test]
fn an_assumed_move_gets_no_verdict() {
    let verdict = |bridge: &mut Bridge| {
        let episode = serde_json::from_value(bridge.ok("export_episode", Value::Null));
        let mut analysis = study::Analysis::new(Voice::Strict);
        analysis.load_episode(&episode.unwrap()).unwrap();
        let study::Session::LiveCoaching(live) = &bridge.0 else { panic!() };
        (
            live.hero_view().unwrap().last_verdict().is_some(),
            analysis.line().unwrap().verdict_at(2).is_some(),
        )
    };
    let mut assumed = for_cents("r1.50 f");
    assumed.ok("sync_board_state", json!({"board": "Qh7h2c", "folded": [0, 1, 2, 4]}));
    assert_eq!(verdict(&mut assumed), (false, false));
    assert_eq!(verdict(&mut for_cents("r1.50 f c f f f Qh7h2c")), (true, true));
}

/// What the reporter makes of a play: mostly the truth, and otherwise nothing or something else.
fn as_reported(action: Action, rng: &mut Rng) -> Option<Value> {
    let action = match (rng.below(10), action) {
        (0, _) => return None,
        (1, Action::RaiseTo(to)) => Action::RaiseTo([to + 10, to * 10, to / 2][rng.below(3)]),
        (1, _) => [Action::Fold, Action::Call, Action::Check, Action::RaiseTo(200)][rng.below(4)],
        _ => action,
    };
    Some(match action {
        Action::Fold => json!({"action": "fold"}),
        Action::Check => json!({"action": "check"}),
        Action::Call => json!({"action": "call"}),
        Action::RaiseTo(to) => json!({"action": "raise", "to": to}),
    })
}

/// The reporter drops and garbles plays, may stop altogether, and looks up at the start of each street.
#[test]
fn a_resync_catches_up_with_any_hand_however_it_was_reported() {
    let seats = ["maniac:novice", "station:novice", "fish:novice", "lag", "random", "tag"]
        .map(String::from)
        .to_vec();
    let stacks = [300, 1000, 650, 1000, 2000, 80];
    let mut checked = 0;
    for seed in 0..400 {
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
        let mut rng = Rng::new(seed);
        let mut attention = rng.below(24);
        while !real.is_hand_over() {
            real.step(Until::Event, 1).unwrap();
            let truth = json!(real.view().unwrap());
            match real.snapshot().record.events.last().unwrap() {
                holdem::Event::Play(play) if attention > 0 => {
                    attention -= 1;
                    let is_yours = bridge.state()["waiting_for"] == "you";
                    let op = if is_yours { "apply_you_move" } else { "register_enemy_play" };
                    // After one slip, even the truth may be refused.
                    as_reported(play.action, &mut rng).map(|report| bridge.send(op, report));
                }
                holdem::Event::Deal(_) if !truth["to_act"].is_null() => {
                    let folded: Vec<usize> =
                        (0..6).filter(|&seat| truth["seats"][seat]["folded"] == true).collect();
                    let seen = json!({"board": truth["board"], "pot": truth["pot"], "stacks": of_seats(&truth, "stack"), "folded": folded});
                    let state = bridge.ok("sync_board_state", seen);
                    for field in ["board", "pot", "to_act", "legal"] {
                        assert_eq!(state[field], truth[field], "{field} with seed {seed}");
                    }
                    for field in ["stack", "folded"] {
                        assert_eq!(
                            of_seats(&state, field),
                            of_seats(&truth, field),
                            "{field} with seed {seed}"
                        );
                    }
                    checked += 1;
                }
                holdem::Event::Play(_) => {}
                _ => break,
            }
        }
    }
    assert!(checked > 400, "{checked}");
}
