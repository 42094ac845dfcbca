use queens_blood::{Code, Rng, op_names};
use serde_json::json;

use super::sessions::{live, self_play};
use super::*;

#[test]
fn each_mistake_has_its_own_code() {
    let mut session = live();
    let play =
        |card: &str, lane: i32| json!({ "card_id": card, "lane_index": lane, "col_index": 0 });
    for (op, payload, code) in [
        ("apply_you_move", play("020", 3), "TileOutOfRange"),
        ("apply_you_move", play("020", -1), "TileOutOfRange"),
        ("apply_you_move", play("Tifa", 0), "CardNotInHand"),
        ("apply_you_move", json!({ "hand_index": 5, "tile": "mid-1" }), "CardNotInHand"),
        (
            "apply_you_move",
            json!({ "card_id": "020", "hand_index": 1, "tile": "mid-1" }),
            "CardNotInHand",
        ),
        ("apply_you_move", json!({ "card_id": "020" }), "InvalidPayload"),
        ("register_enemy_play", play("020", 0), "NotEnemyTurn"),
        ("register_you_draw", json!({ "card": "Mu" }), "NoDrawDue"),
        ("apply_you_mulligan", json!({ "returned": ["Mu"] }), "MulliganMismatch"),
        ("apply_you_mulligan", json!({ "returned": "2 Mu", "drawn": "2 Flan" }), "CardNotInHand"),
        ("recommend_moves", json!({ "coaching_mode": "strategy" }), "VoiceLocked"),
        ("sync_board_state", json!({ "board": "[Y1]".repeat(14) }), "InvalidBoard"),
        ("sync_board_state", json!({ "board": "[Y4]".repeat(15) }), "InvalidBoard"),
        (
            "sync_board_state",
            json!({ "board": "[N0]".repeat(15), "hand": ["Levikron"] }),
            "UnknownCard",
        ),
        ("correct_tile", json!({ "tile": "mid-1", "shows": "Y1:Mu(0)" }), "InvalidBoard"),
        ("ask", json!({ "question": "why ".repeat(300) }), "LimitExceeded"),
        ("clone_state", json!({}), "WrongSessionMode"),
        ("deal", json!({}), "UnknownOp"),
    ] {
        assert_eq!(refused(&mut session, op, payload.clone()), code, "{op} {payload}");
    }
}

/// Replaces one value, somewhere in the tree, with one that does not belong.
fn damage(value: &mut Value, rng: &mut Rng) {
    let children: Vec<&mut Value> = match value {
        Value::Array(items) if !items.is_empty() => items.iter_mut().collect(),
        Value::Object(fields) if !fields.is_empty() => fields.values_mut().collect(),
        _ => {
            let odd = json!([
                null,
                0,
                2,
                3,
                255,
                -1,
                999,
                32767,
                -32768,
                65535,
                "",
                "166",
                "enemy",
                "é(",
                "BOT-5",
                [],
                ["110"]
            ]);
            *value = odd[rng.below(17)].clone();
            return;
        }
    };
    damage(rng.shuffled(children).swap_remove(0), rng);
}

#[test]
fn damaged_payloads_are_refused_with_a_known_code_or_played_without_a_panic() {
    let mut rng = Rng::new(1, 0);
    let stored: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    let mut midgame = self_play(json!({}));
    (0..8).for_each(|_| drop(run(&mut midgame, "step", json!({ "budget": 0 }))));
    let board = run(&mut midgame, "get_state", Value::Null)["board"].take();
    let samples = [
        ("load_snapshot", json!(midgame.game().snapshot())),
        ("load_snapshot", json!({ "board": board, "you_hand": ["Yuffie", "Shiva"] })),
        ("load_episode", stored["matches"][0]["episode"].clone()),
        ("load_episode", json!(midgame)),
    ];
    let (mut loaded, mut turned_away) = (0, 0);
    for round in 0..600 {
        let mut session = start(json!({ "session_mode": "analysis" }));
        let (op, mut payload) = samples[round % samples.len()].clone();
        damage(&mut payload, &mut rng);
        if let Err(refusal) = attempt(&mut session, op, payload) {
            assert!(Code::ALL.iter().any(|code| code.name() == refusal.code));
            turned_away += 1;
            continue;
        }
        loaded += 1;
        for op in rng.shuffled(op_names().collect()).into_iter().take(3).chain(["step"]) {
            drop(attempt(&mut session, op, json!({ "budget": 100 })));
        }
    }
    assert!(loaded > 30 && turned_away > 30, "{loaded} loaded, {turned_away} refused");
}
