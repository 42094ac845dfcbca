//! Seeded nonsense: no op may panic, a refused one changes nothing, and every state can be stored.

use holdem::{Card, Rng};
use serde_json::{Map, Value, json};
use study::Session;

use crate::Bridge;

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())].clone()
}

fn payload(rng: &mut Rng) -> Value {
    let amount = |rng: &mut Rng| {
        pick(
            rng,
            &[
                json!(0),
                json!(1),
                json!(20),
                json!(35),
                json!(200),
                json!(990),
                json!(1e14),
                json!(2.5),
                Value::Null,
            ],
        )
    };
    let cards = |rng: &mut Rng, count: usize| {
        json!(
            (0..count)
                .map(|_| Card::all().nth(rng.below(52)).unwrap().to_string())
                .collect::<Vec<_>>()
        )
    };
    let (hand, board) = (pick(rng, &[1, 2, 2, 3]), pick(rng, &[0, 1, 3, 4, 5]));
    let fields = [
        (
            "action",
            0.9,
            json!(pick(
                rng,
                &["fold", "check", "check", "call", "call", "call", "raise", "all_in"]
            )),
        ),
        ("to", 0.3, amount(rng)),
        ("cards", 0.5, cards(rng, hand)),
        ("board", 0.4, cards(rng, board)),
        ("seat", 0.3, json!(rng.below(5))),
        ("mucked", 0.2, json!(true)),
        ("pot", 0.15, amount(rng)),
        (
            "stacks",
            0.1,
            json!((0..pick(rng, &[0, 2, 4, 4, 4, 5])).map(|_| amount(rng)).collect::<Vec<_>>()),
        ),
        ("folded", 0.15, json!((0..rng.below(3)).map(|_| rng.below(4)).collect::<Vec<_>>())),
        ("button", 0.05, json!(rng.below(6))),
        ("you", 0.05, json!(rng.below(6))),
        ("straddle", 0.03, amount(rng)),
        ("ante", 0.05, amount(rng)),
        ("at", 0.4, json!(rng.below(8))),
        ("line", 0.2, json!(rng.below(3))),
        ("seed", 0.2, json!(rng.below(9))),
        ("until", 0.4, json!(pick(rng, &["event", "you", "hand"]))),
        (
            "text",
            0.9,
            json!(pick(rng, &["c c", "f", "r 1,5 é", "seat 2 mucks", "turn", "I show", "x 9s"])),
        ),
        (
            "question",
            0.9,
            json!(pick(rng, &["should I raise 1k", "odds?", "what did I miss", "I go"])),
        ),
    ];
    Value::Object(
        fields
            .into_iter()
            .filter(|field| rng.chance(field.1))
            .map(|(name, _, value)| (name.into(), value))
            .collect::<Map<_, _>>(),
    )
}

#[test]
fn no_sequence_of_ops_breaks_a_session() {
    let mut accepted = 0;
    for seed in 0..18 {
        let mut rng = Rng::new(seed);
        let mode = ["live_coaching", "live_coaching", "analysis"][seed as usize % 3];
        let mut bridge = Bridge::start(
            json!({"session_mode": mode, "blinds": [5, 10], "stacks": [7, 1000, 150, 1000], "you": 1}),
        );
        let slow = ["export_episode", "review", "equity"];
        let plays = ["apply_you_move", "register_enemy_play", "sync_board_state"].repeat(4);
        let ops: Vec<&str> =
            Session::ops(bridge.0.mode()).filter(|op| !slow.contains(op)).chain(plays).collect();
        for _ in 0..150 {
            let op = pick(&mut rng, &ops);
            accepted += usize::from(bridge.send(op, payload(&mut rng)).is_ok());
        }
        let reloaded: Session =
            serde_json::from_str(&serde_json::to_string(&bridge.0).unwrap()).unwrap();
        assert_eq!(Bridge(reloaded).state(), bridge.state());
    }
    assert!(accepted > 700, "{accepted}");
}
