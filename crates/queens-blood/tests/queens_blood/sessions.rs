use queens_blood::decks::{Deck, starter_deck};
use queens_blood::{Phase, Snapshot};
use serde_json::json;

use super::*;

const DECK: &str =
    "2 Archdragon, 2 Mandragora, 2 Levrikon, 2 Mu, 2 Queen Bee, 2 Ogre, 2 Flan, Tifa";

pub fn live() -> Session {
    let mut session = start(json!({ "session_mode": "live_coaching", "you_deck": DECK }));
    let hand = json!({ "cards": ["Archdragon", "Mandragora", "Levrikon", "Mu", "Ogre"] });
    assert_eq!(run(&mut session, "sync_you_hand_from_names", hand)["warnings"], json!([]));
    session
}

pub fn self_play(extra: Value) -> Session {
    let mut payload = json!({ "session_mode": "self_play", "you_deck": "starter", "enemy_deck": DECK, "seed": 4 });
    payload.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    start(payload)
}

pub fn at(name: &str, tile: &str) -> Value {
    json!({ "card": name, "tile": tile })
}

#[test]
fn a_deck_has_fifteen_cards_and_no_tokens_and_extra_copies_only_warn() {
    let begin =
        |deck: &str| Session::start(&json!({ "session_mode": "live_coaching", "you_deck": deck }));
    assert_eq!(begin("14 Mu").unwrap_err().code, "DeckSize");
    assert_eq!(begin("15 Mu, Ogre").unwrap_err().code, "DeckSize");
    assert_eq!(begin("14 Mu, Moogle").unwrap_err().code, "TokenInDeck");
    assert_eq!(begin("13 Mu, 2 Tifa").unwrap().1["warnings"].as_array().unwrap().len(), 2);
}

#[test]
fn nobody_draws_on_a_first_turn_unless_the_setting_says_so() {
    for (draws, second_hand) in [(false, 5), (true, 6)] {
        let mut session =
            self_play(json!({ "first": "enemy", "rules": { "second_player_draws": draws } }));
        assert_eq!(session.view(Side::Enemy).hand.len(), 5);
        run(&mut session, "end_turn_enemy", json!({}));
        assert_eq!(session.view(Side::You).hand.len(), second_hand);
        run(&mut session, "step", json!({ "budget": 0 }));
        assert_eq!(session.view(Side::Enemy).hand.len(), 6, "a side that passed still draws");
    }
}

#[test]
fn two_passes_in_a_row_end_the_game_and_a_play_resets_the_count() {
    let mut session = live();
    run(&mut session, "end_turn_you", Value::Null);
    run(&mut session, "register_enemy_play", at("Flan", "mid-5"));
    assert_eq!(run(&mut session, "end_turn_you", Value::Null)["state"]["game_over"], false);
    assert_eq!(run(&mut session, "end_turn_enemy", Value::Null)["state"]["winner"], "enemy");
    assert_eq!(refused(&mut session, "apply_you_move", at("Levrikon", "mid-1")), "GameOver");
}

#[test]
fn a_full_board_does_not_end_the_game_and_an_empty_deck_costs_nothing() {
    let mut session = start(json!({ "session_mode": "analysis" }));
    run(
        &mut session,
        "load_snapshot",
        json!({ "board": "[Y:Ogre]".repeat(15), "you_hand": ["Gigantoad"], "to_move": "enemy" }),
    );
    run(&mut session, "end_turn_enemy", Value::Null);
    assert_eq!(
        run(&mut session, "apply_you_move", at("Gigantoad", "mid-1"))["state"]["game_over"],
        false
    );
}

#[test]
fn a_dealt_mulligan_draws_first_and_puts_the_returned_cards_at_the_bottom() {
    let mut session = self_play(json!({}));
    let Snapshot { hands: [Some(hand), _], decks: [deck, _], .. } = session.game().snapshot()
    else {
        panic!()
    };
    run(&mut session, "apply_you_mulligan", json!({ "hand_indices": [0, 1] }));
    let after = session.game().snapshot();
    assert_eq!(after.hands[0], Some([&hand[2..], &deck[..2]].concat()));
    assert_eq!(after.decks[0], [&deck[2..], &hand[..2]].concat());
    assert_eq!(refused(&mut session, "apply_you_mulligan", json!({})), "MulliganOver");
}

#[test]
fn a_live_match_tracks_tokens_and_asks_for_each_draw() {
    let mut session = live();
    run(&mut session, "apply_you_move", at("Mandragora", "mid-1"));
    run(&mut session, "register_enemy_play", at("Cait Sith", "mid-5"));
    let view = session.view(Side::You);
    assert_eq!((view.hand.last(), &view.opponent.tokens), (Some(&card("146")), &cards("Moogle")));
    assert_eq!(session.game().phase(Side::You), Phase::Draw);
    let advice = run(&mut session, "recommend_moves", json!({ "budget": 0 }));
    assert!(advice["notes"][0].as_str().unwrap().contains("What card did you draw"));
    let synced = run(
        &mut session,
        "sync_you_hand_from_names",
        json!({ "cards": "Archdragon, Levrikon, Mu, Ogre, Cloud" }),
    );
    assert_eq!(
        synced["warnings"].as_array().unwrap().len(),
        3,
        "size, stranger and token: {synced}"
    );
}

#[test]
fn the_live_enemy_has_no_cards_anywhere() {
    let mut session = live();
    assert_eq!(
        refused(&mut session, "get_state", json!({ "persona": "enemy" })),
        "HiddenInformation"
    );
    assert_eq!(refused(&mut session, "step", json!({})), "WrongSessionMode");
    let snapshot = session.game().snapshot();
    assert_eq!((&snapshot.hands[1], snapshot.decks[1].len()), (&None, 0));
}

#[test]
fn observed_effects_are_checked_against_the_engines() {
    let mut session = live();
    let board = text_board::write(&board("mid-2 Y:Levrikon, mid-3 E1, top-1 Y1"));
    run(&mut session, "sync_board_state", json!({ "board": board, "to_move": "enemy" }));
    for (observed, differences) in [
        (json!({ "destroyed": ["MID-2"], "powers": { "mid-3": 3 }, "spawned": [] }), 0),
        (json!({ "destroyed": ["levrikon"] }), 0),
        (json!({ "destroyed": [] }), 1),
        (json!({ "destroyed": ["Mu"], "powers": { "mid-3": 4 }, "added_to_hand": ["Moogle"] }), 4),
    ] {
        let mut play = at("Archdragon", "mid-3");
        play["observed"] = observed;
        let made = run(&mut session.clone(), "register_enemy_play", play);
        assert_eq!(
            made["differences"].as_array().unwrap().len(),
            differences,
            "{}",
            made["differences"]
        );
        assert_eq!(
            (&made["desync"], &made["confirm_tiles"]),
            (&json!(differences > 0), &json!(["MID-2"]))
        );
    }
}

#[test]
fn a_resync_takes_the_state_s_own_board_and_forgets_a_misreported_card() {
    let mut session = live();
    run(&mut session, "end_turn_you", Value::Null);
    let mut board =
        run(&mut session, "register_enemy_play", at("Flan", "mid-5"))["state"]["board"].take();
    assert_eq!(run(&mut session, "check_board_state", json!({ "board": board }))["desync"], false);
    board[1][4]["card_id"] = json!("Crawler");
    assert_eq!(run(&mut session, "sync_board_state", json!({ "board": board }))["desync"], true);
    assert_eq!(session.view(Side::You).opponent.played, cards("Crawler"));
}

#[test]
fn against_the_engine_its_cards_stay_hidden_and_undo_returns_to_your_turn() {
    let mut session = self_play(json!({ "human": "enemy" }));
    for (op, payload) in [
        ("get_state", json!({ "persona": "you" })),
        ("apply_you_move", at("Mu", "mid-1")),
        ("export_snapshot", json!({})),
    ] {
        assert_eq!(refused(&mut session, op, payload), "HiddenInformation");
    }
    run(&mut session, "step", json!({ "budget": 0 }));
    assert_eq!(refused(&mut session, "undo", json!({})), "NothingToUndo");
    let before = session.clone();
    run(&mut session, "end_turn_enemy", json!({}));
    run(&mut session, "step", json!({ "budget": 0 }));
    run(&mut session, "undo", json!({}));
    assert_eq!(session, before);
}

#[test]
fn an_exported_match_opens_in_analysis_with_everything_visible() {
    let mut session = self_play(json!({}));
    while run(&mut session, "step", json!({ "budget": 500 }))["state"]["game_over"] == false {}
    let mut study = start(json!({ "session_mode": "analysis" }));
    let episode = run(&mut session, "export_episode", Value::Null);
    let state = run(&mut study, "load_episode", json!({ "episode": episode }))["state"].take();
    assert_eq!(study.game(), session.game());
    assert_eq!(state["enemy_hand"].as_array().unwrap().len(), session.view(Side::Enemy).hand.len());
    run(&mut study, "branch_state", json!({ "step": 4 }));
    assert_eq!(study.game(), session.game_at(4));
    let snapshot = run(&mut study, "export_snapshot", Value::Null);
    run(&mut study, "switch_branch", json!({ "branch": 0 }));
    assert_eq!(study.game(), session.game());
    run(&mut study, "load_snapshot", snapshot);
    assert_eq!(study.game().snapshot(), session.game_at(4).snapshot());
}

#[test]
fn stored_matches_and_decks_of_format_1_still_open() {
    let stored: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    for kept in stored["matches"].as_array().unwrap() {
        let session: Session = serde_json::from_value(kept["episode"].clone()).unwrap();
        assert_eq!(text_board::write(session.game().board()), kept["board_text"]);
        assert_eq!(json!(session), kept["episode"]);
        let mut newer = kept["episode"].clone();
        newer["version"] = json!(2);
        assert!(
            serde_json::from_value::<Session>(newer).unwrap_err().to_string().contains("format 2")
        );
    }
    assert_eq!(serde_json::from_value::<Deck>(stored["deck"].clone()).unwrap(), starter_deck());
}

#[test]
fn analysis_opens_pasted_text_and_a_move_from_the_past_branches() {
    let mut played = live();
    run(&mut played, "apply_you_move", at("Levrikon", "mid-1"));
    let board = *played.game().board();
    let open = |text: &str| Session::analysis_of_text(text, Default::default(), Rules::default());
    let episode = format!("\u{feff}{:#}\r\n", json!(played));
    for text in [&episode, &json!(played.game().snapshot()).to_string(), &text_board::write(&board)]
    {
        assert_eq!(*open(text).unwrap().game().board(), board);
    }
    assert_eq!(open(&episode[..60]).unwrap_err().code, "InvalidEpisode");
    let mut study = open(&episode).unwrap();
    let other = queens_blood::Entry::Move { side: Side::You, played: play("Archdragon top-1") };
    study.apply_at(1, other).unwrap();
    assert_eq!((study.episode().branch, study.entries().len()), (1, 2));
    assert_eq!(study.episode().branches[0], played.entries());
}

#[test]
fn a_retry_knows_no_more_than_the_review_and_the_engine_answers_it() {
    let mut session = self_play(json!({}));
    while run(&mut session, "step", json!({ "budget": 500 }))["state"]["game_over"] == false {}
    let decision = session.decisions(Side::You, 500).remove(1);
    let mut retry = session.retry(decision.step, Side::You).unwrap();
    assert_eq!(retry.request(Side::You, 500), decision.request);
    assert!(retry.check_access(Side::Enemy).is_err());
    run(&mut retry, "end_turn_you", Value::Null);
    run(&mut retry, "step", json!({ "budget": 500 }));
    assert_eq!(retry.entries().len(), decision.step + 2);
}
