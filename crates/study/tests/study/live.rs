use serde_json::{Value, json};

use crate::{Bridge, of_seats};

#[test]
fn an_illegal_report_gets_its_own_reason() {
    for (before, op, payload, code, words) in [
        ("", "apply_you_move", json!({"action": "check"}), "CannotCheck", "10 to call"),
        ("", "apply_you_move", json!({"action": "raise"}), "AmountNeeded", "how much"),
        ("", "apply_you_move", json!({"action": "raise", "to": 1001}), "RaiseTooLarge", "1,000"),
        (
            "",
            "apply_you_move",
            json!({"action": "raise", "to": 20.555}),
            "InvalidAmount",
            "smallest chip",
        ),
        ("", "apply_you_move", json!({"action": "limp"}), "InvalidPayload", "limp"),
        (
            "",
            "register_enemy_play",
            json!({"seat": 4, "action": "fold"}),
            "OutOfTurn",
            "You are to act",
        ),
        ("", "register_enemy_play", json!({"seat": 3, "action": "fold"}), "NotAnOpponent", "yours"),
        ("", "register_enemy_play", json!({"seat": 6, "action": "fold"}), "NoSuchSeat", "seat 6"),
        (
            "r30",
            "register_enemy_play",
            json!({"action": "raise", "to": 45}),
            "RaiseTooSmall",
            "to 50",
        ),
        (
            "r30",
            "register_enemy_play",
            json!({"action": "call", "to": 90}),
            "CallMismatch",
            "to 30",
        ),
        ("r30", "apply_you_move", json!({"action": "call"}), "NotYourTurn", "Seat 4 is to act"),
        (
            "r30 f",
            "register_enemy_play",
            json!({"seat": 4, "action": "call"}),
            "OutOfTurn",
            "has folded",
        ),
        ("r30", "deal_board", json!({"cards": "2c3c4c"}), "BettingNotFinished", "Seat 4"),
        (
            "r30",
            "register_showdown",
            json!({"seat": 4, "cards": "2c3c"}),
            "BettingNotFinished",
            "over",
        ),
        ("r30", "next_hand", json!({}), "HandNotFinished", "Seat 4"),
        ("c f f f f", "register_enemy_play", json!({"action": "call"}), "NothingToCall", "check"),
        (
            "c f f f f x",
            "register_enemy_play",
            json!({"seat": 2, "action": "check"}),
            "BoardNeeded",
            "flop",
        ),
        ("c f f f f x", "deal_board", json!({"cards": "2c3c"}), "WrongCardCount", "3 cards"),
        ("c f f f f x", "deal_board", json!({"cards": "2c3cAh"}), "DuplicateCard", "your hand"),
        (
            "c f f f f x 2c3c4c",
            "sync_you_hand_from_names",
            json!({"cards": "2cAh"}),
            "DuplicateCard",
            "board",
        ),
        (
            "a",
            "register_enemy_play",
            json!({"action": "raise", "to": 2000}),
            "CannotRaise",
            "whole stack",
        ),
        ("r30 f f f f f", "apply_you_move", json!({"action": "check"}), "HandOver", "over"),
        ("", "sync_you_hand_from_names", json!({"cards": "Ah Zd"}), "UnknownCard", "Zd"),
        (
            "",
            "sync_you_hand_from_names",
            json!({"seat": 1, "cards": "2c2d"}),
            "WrongSessionMode",
            "shown",
        ),
        ("", "branch_state", json!({}), "WrongSessionMode", "analysis"),
        ("", "end_turn_you", json!({}), "UnknownOp", "end_turn_you"),
    ] {
        let refusal = Bridge::live(json!({})).holding("AhKd").report(before).refused(op, payload);
        assert_eq!(refusal.code, code, "{refusal}");
        assert!(refusal.message.contains(words), "{refusal}");
    }
}

#[test]
fn a_table_that_cannot_be_played_is_refused() {
    for (field, value, code) in [
        ("stacks", json!([1000]), "InvalidTable"),
        ("stacks", json!(vec![1000; 11]), "InvalidTable"),
        ("stacks", json!([0, 0, 0, 1000]), "InvalidTable"),
        ("stacks", json!([1, 1, 1, -5]), "InvalidPayload"),
        ("stacks", json!([1, 1, 1, 1e15]), "InvalidAmount"),
        ("blinds", json!([10, 5]), "InvalidTable"),
        ("you", json!(6), "NoSuchSeat"),
        ("names", json!(["Otto", " otto"]), "InvalidTable"),
    ] {
        let mut payload = json!({"session_mode": "live_coaching", "blinds": [5, 10], "stacks": vec![1000; 6], "you": 3});
        payload[field] = value;
        let refusal = <study::Session as protocol::Operated>::start(&payload).unwrap_err();
        assert_eq!(refusal.code, code, "{payload}");
    }
}

#[test]
fn undo_takes_back_every_kind_of_report_even_after_a_reload() {
    let mut bridge = Bridge::live(json!({"names": ["Otto"]}));
    let mut states = Vec::new();
    for (op, payload) in [
        ("sync_you_hand_from_names", json!({"cards": "AhKd"})),
        ("sync_board_state", json!({"straddle": 20})),
        ("skip_to", json!({"seat": 0})),
        ("register_enemy_play", json!({"action": "all_in"})),
        ("sync_board_state", json!({"board": "2c7d9h3s", "folded": [1, 2, 4, 5]})),
        ("sync_board_state", json!({"board": "Js"})),
        ("register_showdown", json!({"seat": 0, "mucked": true})),
        ("next_hand", json!({"stacks": [500, null, null, null, null, null], "names": ["Ruth"]})),
    ] {
        states.push((
            bridge.state(),
            bridge.ok("export_book", Value::Null)["opponents"]["otto"]["observed"].clone(),
        ));
        bridge.ok(op, payload);
    }
    bridge.0 = serde_json::from_str(&serde_json::to_string(&bridge.0).unwrap()).unwrap();
    while let Some(state) = states.pop() {
        let undone = bridge.ok("undo", Value::Null);
        assert_eq!(
            (
                undone,
                bridge.ok("export_book", Value::Null)["opponents"]["otto"]["observed"].clone()
            ),
            state
        );
    }
    assert_eq!(bridge.refused("undo", Value::Null).code, "NothingToUndo");
}

#[test]
fn a_showdown_pays_the_side_pot_and_the_busted_seat_sits_out() {
    let mut bridge = Bridge::live(json!({"stacks": [100, 1000, 1000, 300, 1000, 1000]}));
    bridge.holding("KhKd").report("a c f c f f 2c7d9h 3s Js");
    let state = bridge.ok("register_showdown", json!({"seat": 0, "cards": "QsQc"}));
    assert_eq!(state["waiting_for"], "showdown");
    assert_eq!(of_seats(&state, "cards"), json!(["QsQc", null, null, "KhKd", null, null]));
    // A second report for a seat corrects the first.
    bridge.ok(
        "register_showdown",
        json!({"shown": [{"seat": 4, "cards": "AsAc"}, {"seat": 4, "cards": "TsTc"}]}),
    );
    let next = bridge.ok("next_hand", Value::Null);
    assert_eq!(of_seats(&next, "seat"), json!([1, 2, 3, 4, 5]));
    assert_eq!(next["button"], 1);
    assert_eq!(of_seats(&next, "stack"), json!([995, 985, 705, 700, 1000]));
}

#[test]
fn nobody_posts_the_big_blind_twice_when_three_become_two() {
    for busted in [0, 1, 2] {
        let you = (busted + 1) % 3;
        let mut bridge = Bridge::live(json!({"stacks": [500, 500, 500], "you": you}));
        let stacks: Vec<u32> = (0..3).map(|seat| if seat == busted { 0 } else { 750 }).collect();
        let state = bridge.ok("next_hand", json!({ "stacks": stacks }));
        let big_blind = state["seats"]
            .as_array()
            .unwrap()
            .iter()
            .find(|seat| seat["position"] == "BB")
            .unwrap();
        assert_ne!(big_blind["seat"], 2, "with seat {busted} out");
    }
}

#[test]
fn after_your_fold_the_rest_of_the_hand_may_be_skipped_and_no_chip_is_lost() {
    let next = Bridge::live(json!({})).report("c r40 c f f f f").ok("next_hand", Value::Null);
    assert!(next["notes"][0].as_str().unwrap().contains("no result"));
    assert_eq!(of_seats(&next, "stack"), json!([1000, 995, 985, 980, 1013, 1012]));
}

#[test]
fn a_game_for_cents_is_reported_and_advised_in_its_own_unit() {
    let mut bridge = Bridge::live(json!({"blinds": [0.25, "0,50"], "stacks": vec!["$50"; 6]}));
    let top = bridge.holding("AhAd").ok("recommend_moves", Value::Null)["top_moves"][0].clone();
    assert_eq!((&top["to"], &top["label"]), (&json!(1.25), &json!("Raise to 1.25")));
    assert_eq!(bridge.ok("apply_you_move", top)["pot"], 2);
}

/// Otto raises every hand, and everyone else folds.
fn watch_otto_raise(bridge: &mut Bridge, hands: usize) {
    for _ in 0..hands {
        while let Some(seat) = bridge.state()["to_act"].as_u64() {
            bridge.report(if seat == 0 { "r50" } else { "f" });
        }
        bridge.ok("next_hand", json!({ "stacks": vec![1000; 6] }));
    }
}

#[test]
fn a_named_opponents_read_lasts_into_another_game_and_changes_the_advice() {
    let mut first = Bridge::live(json!({"names": ["Otto"]}));
    watch_otto_raise(&mut first, 30);
    let book = first.ok("export_book", Value::Null);
    assert_eq!(book["opponents"].as_object().unwrap().keys().collect::<Vec<_>>(), ["otto"]);
    assert_eq!(book["opponents"]["otto"]["observed"]["hands"], 30);

    let against = |name: &str| {
        let mut second = Bridge::live(json!({"you": 2, "names": ["", "", "", name], "book": book}));
        second.holding("AhTd").report("r30 f f f f");
        let raiser = second.ok("get_prediction", Value::Null)["opponents"][0].clone();
        (raiser, second.ok("recommend_moves", Value::Null)["top_moves"].clone())
    };
    let ((otto, advice), (stranger, plain)) = (against("OTTO"), against("Ines"));
    assert_eq!((&otto["read"], &stranger["read"]), (&json!("Maniac"), &Value::Null));
    assert!(otto["range_share"].as_f64() > stranger["range_share"].as_f64());
    assert_ne!(advice, plain);
}

#[test]
fn naming_a_seat_keeps_what_was_seen_but_a_newcomer_starts_afresh() {
    let mut bridge = Bridge::live(json!({}));
    watch_otto_raise(&mut bridge, 3);
    bridge.ok("next_hand", json!({"abandon": true, "names": ["Otto"]}));
    bridge.ok("next_hand", json!({"abandon": true, "names": ["Ruth"]}));
    let book = bridge.ok("export_book", Value::Null);
    let hands = |name: &str| book["opponents"][name]["observed"]["hands"].clone();
    assert_eq!((hands("otto"), hands("ruth")), (json!(3), json!(0)));
}

#[test]
fn a_hand_can_be_typed_as_people_say_it() {
    let table = || Bridge::live(json!({"names": ["Big Otto", "", "Big"]}));
    let mut tapped = table();
    tapped.holding("AhKd").report("r30 f f c f f Qh7h2c x b100 c 4c b200 a c");
    tapped.ok("register_showdown", json!({"seat": 0, "cards": "QsQd"}));
    for lines in [
        &[
            "AhKd",
            "r30 f f c f f",
            "flop Qh 7h 2 c x b100 c",
            "4c",
            "b200 a c",
            "seat 0 shows QsQd",
        ][..],
        &[
            "I have the ace of hearts, king of diamonds",
            "I raise to $30; fold, folds. big otto calls 30, then fold fold",
            "Flop: Q♥ 7♥ 2♣ I check, Big Otto bets 0.1k, call",
            "turn 4 of clubs",
            "bet 200, Big Otto goes all-in, me call\r\n",
            "Big Otto shows queen of spades and queen of diamonds",
        ],
    ] {
        let mut typed = table();
        lines.iter().for_each(|text| _ = typed.ok("report", json!({ "text": text })));
        assert_eq!(typed.state(), tapped.state());
    }
}

#[test]
fn a_typed_line_is_taken_whole_or_not_at_all() {
    let mut bridge = Bridge::live(json!({"names": ["Otto"]}));
    let start = bridge.state();
    for (text, code) in [
        ("call fold check", "CannotCheck"),
        ("call, Otto folds", "OutOfTurn"),
        ("Ruth calls", "NotUnderstood"),
        ("raise", "AmountNeeded"),
        ("AK", "AmbiguousCard"),
        ("Otto", "NotUnderstood"),
        ("", "NotUnderstood"),
    ] {
        assert_eq!(bridge.refused("report", json!({ "text": text })).code, code, "{text}");
    }
    bridge.ok("report", json!({"text": "call fold fold"}));
    assert_eq!(bridge.ok("undo", Value::Null), start);
}

#[test]
fn a_game_begun_in_whole_amounts_takes_cents_and_can_be_undone_past_them() {
    let mut bridge = Bridge::live(json!({"blinds": [1, 2], "stacks": vec![200; 6]}));
    let state = bridge.holding("AhKd").report("r6 r17.50 f").state();
    assert_eq!((&state["pot"], &state["seats"][4]["stack"]), (&json!(26.5), &json!(182.5)));
    bridge.ok("undo", Value::Null);
    assert_eq!(bridge.ok("undo", Value::Null)["pot"].as_f64(), Some(9.0));
}
