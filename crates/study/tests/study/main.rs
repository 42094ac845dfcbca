#![cfg(test)]

mod analysis;
mod calculator;
mod coaching;
mod deep_review;
mod documented;
mod imported;
mod live;
mod recollection;
mod resync;
mod self_play;
mod stored;
mod typed_input;
mod unruly;

use protocol::{Operated, Request};
use serde_json::{Value, json};
use study::{Refusal, Session};

/// A session, driven as the bridge drives it.
#[derive(Clone)]
struct Bridge(Session);

impl Bridge {
    fn start(payload: Value) -> Self {
        Self(Session::start(&payload).unwrap().0)
    }

    /// Six seats of 1,000 at 5/10, with the button in seat 0 and you under the gun in seat 3.
    fn live(changes: Value) -> Self {
        let mut payload = json!({"session_mode": "live_coaching", "blinds": [5, 10], "stacks": vec![1000; 6], "button": 0, "you": 3});
        payload.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Self::start(payload)
    }

    fn analysing(line: &str) -> Self {
        let mut bridge = Self::start(json!({"session_mode": "analysis"}));
        let mut record = holdem::notation::hand(line).unwrap().into_record();
        record.context.hero = Some(holdem::Seat::new(0));
        bridge.ok("load_hand", json!({ "record": record }));
        bridge
    }

    /// Every refusal is checked to have changed nothing.
    fn send(&mut self, op: &str, payload: Value) -> Result<Value, Refusal> {
        let before = self.0.clone();
        let reply = self.0.operate(&Request { op: op.into(), payload: payload.clone() });
        assert!(
            reply.is_ok() || json!(self.0) == json!(before),
            "{op} {payload} was refused, but changed the session"
        );
        reply
    }

    fn ok(&mut self, op: &str, payload: Value) -> Value {
        self.send(op, payload.clone())
            .unwrap_or_else(|refusal| panic!("{op} {payload}: {refusal:?}"))
    }

    fn refused(&mut self, op: &str, payload: Value) -> Refusal {
        self.send(op, payload).unwrap_err()
    }

    fn state(&mut self) -> Value {
        self.ok("get_state", Value::Null)
    }

    /// Reports events in `holdem::notation`, each for whoever is to act.
    fn report(&mut self, events: &str) -> &mut Self {
        for word in events.split_whitespace() {
            let op = if self.state()["waiting_for"] == "you" {
                "apply_you_move"
            } else {
                "register_enemy_play"
            };
            match (word, word.strip_prefix(['b', 'r'])) {
                ("f", _) => self.ok(op, json!({"action": "fold"})),
                ("x", _) => self.ok(op, json!({"action": "check"})),
                ("c", _) => self.ok(op, json!({"action": "call"})),
                ("a", _) => self.ok(op, json!({"action": "all_in"})),
                (_, Some(to)) => self.ok(op, json!({"action": "raise", "to": to})),
                (cards, None) => self.ok("deal_board", json!({ "cards": cards })),
            };
        }
        self
    }

    fn holding(&mut self, cards: &str) -> &mut Self {
        self.ok("sync_you_hand_from_names", json!({ "cards": cards }));
        self
    }
}

/// One field of every seat in a state.
fn of_seats(state: &Value, field: &str) -> Value {
    state["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
}
