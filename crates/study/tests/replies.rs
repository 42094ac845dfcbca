//! Snapshots of what hold'em's sessions say. After a change that is meant, run with
//! `INSTA_UPDATE=always` and read the diff.
#![cfg(test)]

use holdem::{Event, Play, notation};
use protocol::{Operated, Request, reply};
use serde_json::{Value, json};
use study::{HeroView, Session, Voice};

const SPOTS: [&str; 7] = [
    "50/100 | 10000 10000 10000:As5s | ",
    "50/100 | 10000 10000:KsKd 10000 | a f",
    "50/100 | 10000 10000:8h7h 10000 | r250 f c Kd9h4h x b150",
    "50/100 | 10000 10000 10000:9s9d | r250 c c 2c9c6c x x",
    "50/100 | 100000 100000:Ts9s 100000 | r2500 f c Kh9d2c x b3000 c 4h x b9000",
    "50/100 | 1500 1500 1500:AhQh | r250 f c Kh9h2c x b300 c 4s x",
    "50/100 | 10000 10000:Ac3d 10000 | r250 f c KdQs9s x x 4h x x 2d",
];

const QUESTIONS: [&str; 7] = [
    "What should I do?",
    "What are my odds?",
    "What might they hold?",
    "Should I call?",
    "What if I raise to 7?",
    "What if I raise to 700?",
    "What did I miss?",
];

fn coaching(decimals: u8) -> String {
    let mut lines = Vec::new();
    for (spot, voice) in SPOTS.into_iter().zip(Voice::ALL.into_iter().cycle()) {
        let hand = notation::hand(spot).unwrap();
        let seat = hand.table().choices().unwrap().seat;
        let mut record = hand.into_record();
        record.context.decimals = decimals;
        let view = HeroView::new(&record, usize::MAX, seat, voice).unwrap();
        lines.push(format!("\n# {}", spot.trim()));
        lines.push(json!(view.recommend(9).unwrap()).to_string());
        lines.extend(view.predict().opponents.into_iter().map(|forecast| forecast.text));
        lines.extend(QUESTIONS.map(|asked| format!("{asked} {}", view.ask(asked).unwrap().text)));
        let ranked = view.situation().unwrap().advice.ranked();
        for candidate in ranked {
            let verdict = view.judge(Play::new(seat, candidate.action)).unwrap();
            lines.push(format!(
                "- {}, {}: {}",
                verdict.label,
                verdict.rating.name(),
                verdict.lesson()
            ));
            lines.extend(verdict.skills.iter().map(|it| format!("    {}: {}", it.id, it.note)));
        }
        record.events.push(Event::Play(Play::new(seat, ranked[1].action)));
        let after = HeroView::new(&record, usize::MAX, seat, voice).unwrap();
        lines.extend(["Why?", "because I had the odds"].map(|said| after.ask(said).unwrap().text));
    }
    lines.join("\n")
}

#[test]
fn coaching_in_chips() {
    insta::assert_snapshot!(coaching(0));
}

#[test]
fn coaching_in_cents() {
    insta::assert_snapshot!(coaching(2));
}

/// Each request of `script`, which has an op and its payload a line, with its whole reply. Last comes
/// the session as it would be stored.
fn transcript(start: Value, script: &str) -> String {
    let (mut session, started) = Session::start(&start).unwrap();
    let mut lines = vec![format!("> start {start}\n{}", reply(Ok(started)))];
    for line in script.lines().map(str::trim) {
        let (op, payload) = line.split_once(' ').unwrap_or((line, "{}"));
        let request = Request { op: op.into(), payload: serde_json::from_str(payload).unwrap() };
        lines.push(format!("> {line}\n{}", reply(session.operate(&request))));
    }
    lines.push(format!("Stored: {}", serde_json::to_string(&session).unwrap()));
    lines.join("\n\n")
}

#[test]
fn live_coaching_on_the_bridge() {
    let start = json!({
        "session_mode": "live_coaching", "coaching_mode": "strategy", "blinds": [0.25, 0.5],
        "stacks": [50, 50, 1250.5], "button": 0, "you": 0, "names": ["", "Otto", "Ruth"],
    });
    let script = r#"recommend_moves
        sync_you_hand_from_names {"cards":"AhKh"}
        recommend_moves
        apply_you_move {"action":"raise","to":0.75}
        apply_you_move {"action":"raise","to":"1.200"}
        apply_you_move {"action":"raise","to":"lots"}
        apply_you_move {"action":"raise","to":1.25}
        skip_to {"seat":2}
        register_enemy_play {"action":"call"}
        deal_board {"cards":"Qh7h2c"}
        report {"text":"Ruth bets 2"}
        get_prediction
        ask {"question":"What if I shove?"}
        apply_you_move {"action":"call"}
        undo
        apply_you_move {"action":"all_in"}
        register_enemy_play {"action":"call"}
        sync_board_state {"board":"Qh7h2c9h3s"}
        register_showdown {"seat":2,"cards":"QsQd"}
        export_snapshot
        export_phh
        share_link
        export_episode
        next_hand
        export_book
        step"#;
    insta::assert_snapshot!(transcript(start, script));
}

#[test]
fn self_play_on_the_bridge() {
    let start = json!({
        "session_mode": "self_play", "seats": ["coach", "lag:hard", "always-call"], "seed": 7,
        "blinds": [0.05, 0.1], "you": 0,
    });
    let script = r#"step {"until":"you"}
        recommend_moves
        get_prediction {"mode":"responses"}
        step {"until":"hand"}
        step {"until":"hand"}
        watch {"seat":1}
        step {"until":"you"}
        ask {"question":"Why?"}
        equity {"players":["AhKh","QsQd"],"board":"Qh7h2c"}"#;
    insta::assert_snapshot!(transcript(start, script));
}

#[test]
fn analysis_on_the_bridge() {
    let start = json!({"session_mode": "analysis", "coaching_mode": "reflective"});
    let script = r#"review
        build_spot {"blinds":[500,1000],"stacks":[100000,100000],"button":0,"you":0,"names":["","Otto"],"cards":["AsKs","8d8c"],"board":"Kd8s2s","actions":[{"action":"raise","to":2500},{"action":"call"},{"action":"bet","to":4000},{"action":"fold"}]}
        review
        branch_state {"at":4,"action":"call"}
        ask {"question":"What did I miss?"}
        step {"until":"you"}
        recommend_moves
        step {"until":"hand"}
        clone_state
        seek {"line":0,"at":1}
        get_prediction {"mode":"ranges"}"#;
    insta::assert_snapshot!(transcript(start, script));
}
