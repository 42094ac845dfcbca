use holdem::{Action, Event, Play, Seat};
use narration::{hand, prepare};
use protocol::{Mode, Operated, SessionMode, Task};
use queens_blood::decks::starter_deck;
use queens_blood::{Entry, Setup, Side};
use serde_json::json;

use crate::{consulting, flush_draw};

#[test]
fn out_of_turn_a_question_is_about_the_last_decision() {
    let mut record = flush_draw();
    assert_eq!(consulting(&record, Task::Tip).mode, Mode::Learn);
    assert_eq!(consulting(&record, Task::question("What did I miss?", &[])).mode, Mode::Review);
    record.events.push(Event::Play(Play::new(Seat::new(1), Action::Fold)));
    let prepared = prepare(&consulting(&record, Task::question("Why?", &[]))).unwrap();
    assert!(prepared.messages().system.contains("Your move was folding."));
    assert_eq!(prepared.check("Well played: folding was best.").unwrap_err().kind(), "ranking");
}

#[test]
fn a_game_in_cents_is_told_and_checked_in_its_own_unit() {
    let mut record = flush_draw();
    record.context.decimals = 2;
    let prepared = prepare(&consulting(&record, Task::question("How much?", &[]))).unwrap();
    assert!(prepared.messages().system.contains("The pot is 0.90"));
    assert!(prepared.check("Otto bet $0.30, and the pot is $0.90.").is_ok());
    assert_eq!(prepared.check("The pot is 90.").unwrap_err().kind(), "number");
}

#[test]
fn a_live_hand_whose_cards_are_not_reported_has_nothing_to_consult_about() {
    let table = json!({"session_mode": "live_coaching", "blinds": [5, 10], "stacks": [1000, 1000, 1000], "button": 0, "you": 0});
    let (session, _) = study::Session::start(&table).unwrap();
    assert_eq!(hand::of_session(&session, Task::Tip).unwrap_err().code, "NoDecision");
}

#[test]
fn a_match_is_consulted_only_through_the_players_own_eyes() {
    let deck = starter_deck().cards;
    let setup = Setup {
        enemy_deck: deck.clone(),
        human: Some(Side::You),
        ..Setup::new(SessionMode::SelfPlay, deck)
    };
    let mut session = setup.begin().unwrap();
    let review = Task::Review { explanation: String::new() };
    assert_eq!(
        narration::queens_blood::of_session(&session, Side::Enemy, Task::Tip).unwrap_err().code,
        "HiddenInformation"
    );
    assert_eq!(
        narration::queens_blood::of_session(&session, Side::You, review.clone()).unwrap_err().code,
        "NoDecision"
    );
    let mut tip = narration::queens_blood::of_session(&session, Side::You, Task::Tip).unwrap();
    tip.position["request"]["budget"] = json!(50_000_000);
    assert_eq!(prepare(&tip).unwrap_err().code, "OverLimit");
    let played = session.view(Side::You).legal_moves()[0];
    session.apply(Entry::Move { side: Side::You, played }).unwrap();
    let prepared =
        prepare(&narration::queens_blood::of_session(&session, Side::You, review).unwrap())
            .unwrap();
    assert!(prepared.messages().system.contains(&format!("You played {played}.")));
}
