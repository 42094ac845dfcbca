use protocol::{SessionMode, Voice};
use queens_blood::decks::starter_deck;
use queens_blood::{Briefing, Entry, MulliganAdvice, Setup, search};
use serde_json::json;

use super::search::position;
use super::*;

const FIGHT: &str = "mid-2 Y1, mid-3 E:Levrikon, top-1 Y1, mid-4 E1, top-5 E1";

#[test]
fn every_voice_keeps_the_ranking_and_only_strategy_adds_marked_heuristics() {
    let request = position(FIGHT, "Archdragon, Queen Bee, Elphadunk", None);
    let findings = search(&request).unwrap();
    let [strict, strategy, reflective] =
        Voice::ALL.map(|voice| Briefing::new(&request, &findings, voice, None).recommendation(3));
    let best = &strict.top_moves[0];
    assert_eq!((&*best.summary, best.lane_delta.mid), ("Archdragon on MID-2", 5));
    assert_eq!(best.tags[..2], ["wins_lane_mid", "destroys_card"]);
    assert_eq!(
        best.reasoning[..2],
        ["Takes the middle lane, 3 to 0.", "Destroys the enemy's Levrikon on MID-3."]
    );
    assert_eq!((&strict.top_moves, strict.plan.next_turns.len()), (&reflective.top_moves, 0));
    for (plain, coached) in strict.top_moves.iter().zip(&strategy.top_moves) {
        let (heuristic, facts) = coached.reasoning.split_last().unwrap();
        assert_eq!((&plain.summary, &plain.reasoning[..]), (&coached.summary, facts));
        assert!(heuristic.starts_with("Strategically"));
    }
    assert!(!strategy.plan.next_turns.is_empty());
    let is_marked = |line: &String| {
        line.starts_with("Heuristically") || line.starts_with("The engine evaluation says")
    };
    assert!(strategy.plan.next_turns.iter().all(is_marked));
}

#[test]
fn questions_are_answered_from_the_findings() {
    let request = position(FIGHT, "Archdragon, Queen Bee, Elphadunk", None);
    let findings = search(&request).unwrap();
    for (question, expected) in [
        ("What should I play?", "ranks Archdragon on MID-2 first"),
        ("Why not the bee?", "below Archdragon on MID-2"),
        ("What about archdragon top 1?", "ranks Archdragon on TOP-1"),
        ("Elphadunk on Mid(2)?", "Elphadunk costs 2, and MID-2 has 1 pawn"),
        ("Should I pass?", "ranks Pass"),
        ("What does Bahamut Arisen do?", "Bahamut Arisen: cost 3"),
        ("what does cappawire do", "Did you mean Capparwire?"),
        ("Who is winning?", "You score 0 and the enemy 2"),
        ("What is in the enemy's hand?", "I do not guess which"),
        ("What will my opponent do?", "Likely enemy push lane"),
        ("What does enfeebled mean?", "below its base"),
        ("Tell me a joke", "I can give the best move"),
    ] {
        let answer = Briefing::new(&request, &findings, Voice::Strict, None).answer(question);
        assert!(answer.contains(expected), "{question}: {answer}");
    }
}

#[test]
fn a_review_finds_the_turn_that_threw_the_game() {
    let mut session = start(json!({ "session_mode": "analysis", "coaching_mode": "reflective" }));
    let board = text_board::write(&board("mid-2 Y2, mid-3 E3"));
    let hands = json!({ "board": board, "you_hand": ["Stone Golem", "Levrikon", "Ogre"], "enemy_hand": ["Mythril Golem"] });
    run(&mut session, "load_snapshot", hands);
    run(&mut session, "apply_you_move", json!({ "card": "Stone Golem", "tile": "mid-2" }));
    run(&mut session, "register_enemy_play", json!({ "card": "Mythril Golem", "tile": "mid-3" }));
    let budget = json!({ "budget": 20_000 });
    let review = run(&mut session, "review_episode", budget.clone());
    let worst = &review["costliest"][0];
    assert_eq!((&worst["played"], &worst["step"]), (&json!(play("Stone Golem mid-2")), &json!(0)));
    assert!(worst["lines"][1].as_str().unwrap().contains("look for a capture"), "{worst}");
    assert_eq!(run(&mut session, "recommend_moves", budget)["notes"][0], worst["lines"][0]);
}

fn mulligan(hand: &str) -> MulliganAdvice {
    let mut session = Setup::new(SessionMode::LiveCoaching, starter_deck().cards).begin().unwrap();
    session.apply(Entry::Hand { cards: cards(hand) }).unwrap();
    MulliganAdvice::of(&session.view(Side::You))
}

#[test]
fn the_mulligan_returns_dead_cards_and_plans_for_keeping_them() {
    let heavy = mulligan("Magic Pot, Mu, Mu, Elphadunk, J-Unit Sweeper");
    assert_eq!(heavy.returned().len(), 5);
    assert!(heavy.if_kept.contains("must pass"));
    let light = mulligan("Levrikon, Security Officer, Grasslands Wolf, Elphadunk, Magic Pot");
    assert_eq!(light.summary, "Return Magic Pot.");
    // Five of the ten cards left cost 1.
    assert!(light.reasons.contains(&"Drawing 1 finds a card of cost 1 50% of the time.".into()));
}
