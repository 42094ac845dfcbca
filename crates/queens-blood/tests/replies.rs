//! Snapshots of the bridge's whole replies, in each mode. After a change that is meant, run with
//! `INSTA_UPDATE=always` and read the diff.
#![cfg(test)]

use protocol::{Operated, Request, reply};
use queens_blood::Session;
use serde_json::{Value, json};

/// `script` has an op and its payload a line. A reply's `state` is long, so only its board is shown:
/// `get_state` gives the rest.
fn transcript(start: Value, script: &str) -> String {
    let shown = |mut reply: Value| {
        if let Some(state) = reply.pointer_mut("/result/state") {
            *state = state["board_text"].take();
        }
        reply
    };
    let (mut session, started) = Session::start(&start).unwrap();
    let mut lines = vec![format!("> start {start}\n{}", shown(reply(Ok(started))))];
    for line in script.lines().map(str::trim) {
        let (op, payload) = line.split_once(' ').unwrap_or((line, "{}"));
        let request = Request { op: op.into(), payload: serde_json::from_str(payload).unwrap() };
        lines.push(format!("> {line}\n{}", shown(reply(session.operate(&request)))));
    }
    lines.join("\n\n")
}

#[test]
fn live_coaching() {
    let start =
        json!({"session_mode": "live_coaching", "you_deck": "starter", "enemy_profile": "Regina"});
    let script = r#"sync_you_hand_from_names {"cards":["001","Levikron","grassl","Elphadunk","Magic Pot"]}
        sync_you_hand_from_names {"cards":["001","Levrikon","grassl","Elphadunk","Magic Pot"]}
        recommend_mulligan
        apply_you_mulligan {"returned":["Magic Pot"],"drawn":["Mu"]}
        recommend_moves {"top_n":2,"budget":5000}
        apply_you_move {"card_id":"008","lane_index":1,"col_index":2}
        apply_you_move {"card_id":"008","lane_index":1,"col_index":0}
        register_enemy_play {"card":"Levrikon","lane_index":1,"col_index":4}
        register_you_draw {"card":"Queen Bee"}
        get_prediction
        apply_you_move {"card":"Levrikon","tile":"MID-2"}
        register_enemy_play {"card":"Crystalline Crab","tile":"MID-4","observed":{"powers":{"MID-4":2}}}
        correct_tile {"tile":"TOP-4","shows":"E2"}
        undo
        get_card {"card":"Archdragon"}
        step
        get_state
        review_episode {"budget":5000}
        export_episode"#;
    insta::assert_snapshot!(transcript(start, script));
}

#[test]
fn self_play() {
    let start = json!({
        "session_mode": "self_play", "coaching_mode": "strategy", "you_deck": "starter",
        "enemy_deck": "Ned", "seed": 7,
    });
    let script = r#"step {"budget":5000}
        step {"budget":5000}
        recommend_moves {"top_n":2,"budget":5000}
        ask {"question":"Who is winning?","budget":5000}
        end_turn_you
        end_turn_enemy
        get_state
        export_snapshot
        export_episode"#;
    insta::assert_snapshot!(transcript(start, script));
}

#[test]
fn analysis() {
    let start = json!({"session_mode": "analysis", "coaching_mode": "reflective"});
    let script = r#"load_snapshot {"board":["[Y:Flan][N0][N0][N0][E:Ogre]","[Y:Mu][Y2][E3][N0][E:Flan]","[Y:Ogre][N0][N0][N0][E:Flan]"],"you_hand":["Stone Golem","Levrikon"],"enemy_hand":["Mythril Golem"]}
        recommend_moves {"top_n":2}
        apply_you_move {"card":"Stone Golem","tile":"MID-2"}
        step
        ask {"question":"What did I miss?","budget":5000}
        clone_state
        branch_state {"step":0}
        switch_branch {"branch":0}
        get_state
        export_snapshot"#;
    insta::assert_snapshot!(transcript(start, script));
}
