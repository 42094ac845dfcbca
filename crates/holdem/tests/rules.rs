#![cfg(test)]

use holdem::cards::Dealt;
use holdem::notation::{self, NotationError};
use holdem::odds::PotOdds;
use holdem::rules::{RaiseLimits, Rulebook};
use holdem::{Action, Event, Hand, HandRecord, RuleError, Seat, Setup, Street, Turn};

fn hand(line: &str) -> Hand {
    notation::hand(line).unwrap()
}

fn refusal(line: &str) -> RuleError {
    match notation::hand(line) {
        Err(NotationError::Rule(error)) => error,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

/// The hand of `line` with its set-up changed before `events` are played.
fn adjusted(line: &str, change: impl FnOnce(&mut HandRecord), events: &str) -> Hand {
    let mut record = hand(line).into_record();
    change(&mut record);
    let mut hand = Hand::replay(&record).unwrap();
    notation::play(&mut hand, events).unwrap();
    hand
}

fn raise_limits(hand: &Hand) -> Option<(u64, u64)> {
    hand.table().choices().unwrap().raise.map(|RaiseLimits { min, max }| (min, max))
}

fn to_call(hand: &Hand) -> u64 {
    hand.table().choices().unwrap().to_call
}

fn stacks(hand: &Hand) -> Vec<u64> {
    hand.outcome().unwrap().finishing_stacks
}

fn turn_of(index: usize) -> Turn {
    Turn::Player(Seat::new(index))
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    let line = "1/2 | 200 200 16 200 19 200 | a c a c f f";
    assert_eq!((to_call(&hand(line)), raise_limits(&hand(line))), (3, None));
    assert_eq!(refusal(&format!("{line} r50")), RuleError::BettingNotReopened);
}

#[test]
fn short_all_ins_that_add_up_to_a_full_raise_reopen_it() {
    assert_eq!(raise_limits(&hand("1/2 | 200 200 200 14 18 200 | r10 a a c f f")), Some((26, 200)));
    assert_eq!(raise_limits(&hand("1/2 | 200 200 200 14 17 200 | r10 a a c f f")), None);
}

#[test]
fn a_short_all_in_as_the_first_bet_does_not_reopen_it_for_who_has_checked() {
    let events = "c c x Kd9h4h x a c";
    assert_eq!(raise_limits(&hand(&format!("50/100 | 900 130 900 | {events}"))), None);
    let lenient = adjusted(
        "50/100 | 900 130 900 |",
        |record| record.setup.rulebook = Rulebook::PokerKit,
        events,
    );
    assert_eq!(raise_limits(&lenient), Some((130, 800)));
}

#[test]
fn the_least_raise_repeats_the_last_and_resets_each_street() {
    assert_eq!(
        refusal("50/100 | 5000 5000 5000 | r300 r499"),
        RuleError::RaiseTooSmall { to: 499, min: 500 }
    );
    assert_eq!(raise_limits(&hand("50/100 | 5000 5000 5000 | r300 c c Kd9h4h")), Some((100, 4700)));
}

#[test]
fn an_all_in_for_less_than_a_full_raise_is_legal() {
    assert_eq!(raise_limits(&hand("1/2 | 29 200 200 | r22")), Some((29, 29)));
    assert_eq!(refusal("1/2 | 29 200 200 | r22 r30"), RuleError::RaiseTooLarge { to: 30, max: 29 });
}

#[test]
fn heads_up_the_button_posts_the_small_blind_and_acts_first_then_last() {
    let start = hand("5/10 | 100 100 |");
    assert_eq!((start.table().turn(), start.table().player(Seat::new(1)).bet), (turn_of(1), 5));
    assert_eq!(hand("5/10 | 100 100 | c x Kd9h4h").table().turn(), turn_of(0));
    assert_eq!(hand("10/10 | 100 100 |").table().turn(), turn_of(1));
}

#[test]
fn the_big_blind_may_check_or_raise_after_a_limp() {
    let limped = hand("5/10 | 100 100 100 | f c");
    assert_eq!(
        (limped.table().turn(), to_call(&limped), raise_limits(&limped)),
        (turn_of(1), 0, Some((20, 100)))
    );
}

#[test]
fn a_blind_all_in_by_posting_is_never_asked_to_act() {
    let played = hand("5/10 | 100:KsKd 6:AsAd 100:7c2d | c c 3h8d9c x x Jh x x 4s x x");
    assert!(played.table().steps().iter().all(|step| step.seat() != Seat::new(1)));
    assert_eq!(stacks(&played), [98, 18, 90]);
    assert_eq!(stacks(&hand("5/10 | 3:AsAd 100:KsKd | 3h8d9c Jh 4s")), [6, 97]);
}

#[test]
fn a_short_big_blind_is_still_called_in_full() {
    let short = hand("50/100 | 900 60 900 |");
    assert_eq!((to_call(&short), raise_limits(&short)), (100, Some((200, 900))));
}

#[test]
fn against_all_in_opponents_there_is_only_a_call_or_no_decision() {
    assert_eq!(refusal("5/10 | 500 500 80 | a f r200"), RuleError::NobodyToRaise);
    assert_eq!(hand("5/10 | 500 500 80 | a f c Kd9h4h").table().turn(), Turn::Deal(Street::Turn));
    assert_eq!(hand("5/10 | 500 500 8 | c f").table().turn(), Turn::Deal(Street::Flop));
}

#[test]
fn a_short_stack_wins_only_the_main_pot() {
    assert_eq!(
        stacks(&hand("5/10 | 300:KsKd 300:QsQd 100:AsAd | a a c 3h8d9c Jh 4s")),
        [400, 0, 300]
    );
}

#[test]
fn the_odd_chip_goes_to_the_first_winner_left_of_the_button() {
    let split = hand("5/10 | 100 100:2c3d 100:2d3c | c f x AsKsQd x x Jh x x Tc x x");
    assert_eq!(split.outcome().unwrap().awards[0].shares, [(Seat::new(1), 13), (Seat::new(2), 12)]);
}

#[test]
fn folded_chips_cut_no_extra_layers() {
    let line =
        "50/100 | 10000 10000 10000 10000:2c3d 10000:2d3c 10000:2h3h | c a c c f f f AsKsQd Jh Tc";
    let mut record = hand(line).into_record();
    record.setup.seats[0].blind = 100;
    let outcome = Hand::replay(&record).unwrap().outcome().unwrap();
    assert_eq!((outcome.awards.len(), outcome.awards[0].amount()), (1, 30_300));
    assert_eq!(outcome.finishing_stacks[3..], [10_100; 3]);
}

#[test]
fn two_odd_chips_go_one_each() {
    let events = "c c f x AsKsQd x x x Jh x x x Tc x x x";
    let line = "2/5 | 50 50:2c3d 50:2d3c 50:2h3h |";
    assert_eq!(stacks(&hand(&format!("{line} {events}"))), [48, 51, 51, 50]);
    assert_eq!(
        stacks(&adjusted(line, |record| record.setup.rulebook = Rulebook::PokerKit, events)),
        [48, 52, 50, 50]
    );
}

#[test]
fn an_uncalled_bet_goes_back_and_is_not_in_the_price() {
    let line = "5/10 | 1000 230 | c x Kd9h4h b254";
    assert_eq!(hand(line).table().pot_odds(Seat::new(1)), Some(PotOdds { call: 220, to_win: 240 }));
    let called = hand(&format!("{line} c"));
    assert_eq!((called.table().returned(), called.table().pot()), (Some((Seat::new(0), 34)), 460));
}

#[test]
fn pot_odds_are_absent_with_nothing_to_call() {
    assert_eq!(hand("5/10 | 100 100 | c").table().pot_odds(Seat::new(0)), None);
}

#[test]
fn a_straddle_moves_the_action_and_doubles_the_least_raise() {
    let straddled =
        adjusted("5/10 | 500 500 500 500 |", |record| record.setup.seats[2].blind = 20, "");
    assert_eq!((straddled.table().turn(), raise_limits(&straddled)), (turn_of(3), Some((40, 500))));
}

#[test]
fn a_posted_blind_is_live_but_does_not_move_the_action() {
    let posted =
        adjusted("5/10 | 500 500 500 500 |", |record| record.setup.seats[3].post = 10, "c");
    assert_eq!((posted.table().turn(), to_call(&posted)), (turn_of(3), 0));
}

#[test]
fn a_player_all_in_for_part_of_the_ante_wins_that_part_from_each() {
    let antes =
        |record: &mut HandRecord| record.setup.seats.iter_mut().for_each(|seat| seat.ante = 5);
    let played = adjusted("5/10 | 100 100:KsKd 2:AsAd |", antes, "f 3h8d9c Jh 4s");
    assert_eq!(stacks(&played), [90, 106, 6]);
}

#[test]
fn a_big_blind_ante_is_dead_money_posted_after_the_blind() {
    let big_blind_ante = |record: &mut HandRecord| {
        record.setup.seats[1].ante = 10;
        record.setup.dead_antes = true;
    };
    let played = adjusted("5/10 | 100 14:KsKd 3:AsAd |", big_blind_ante, "c f 3h8d9c Jh 4s");
    assert_eq!(stacks(&played), [95, 9, 13]);
}

#[test]
fn a_hand_run_twice_pays_half_on_each_board_after_the_rake() {
    let run_twice = |record: &mut HandRecord| {
        record.second_board = Some("3h8d9cKh5s".parse().unwrap());
        record.rake = 5;
    };
    assert_eq!(
        stacks(&adjusted("5/10 | 100:AsAd 100:KsKd |", run_twice, "a c 3h8d9c Jh 4s")),
        [98, 97]
    );
}

#[test]
fn a_mucked_hand_loses_and_an_unknown_one_cannot_be_judged() {
    let mut played = hand("5/10 | 100 100:7c2d | a c 3h8d9c Jh 4s");
    assert_eq!(played.outcome(), Err(RuleError::UnknownAtShowdown(Seat::new(0))));
    played.apply(Event::Muck { seat: Seat::new(0) }).unwrap();
    assert_eq!(stacks(&played), [0, 200]);
    assert_eq!(
        played.apply(Event::Muck { seat: Seat::new(1) }),
        Err(RuleError::LastHandMucked(Seat::new(1)))
    );
}

#[test]
fn impossible_events_are_refused_by_name() {
    assert_eq!(refusal("5/10 | 100 100 | x"), RuleError::CannotCheck(5));
    assert_eq!(refusal("5/10 | 100 100 | c c"), RuleError::NothingToCall);
    assert_eq!(refusal("5/10 | 100 100 | Kd9h4h"), RuleError::OutOfTurn(turn_of(1)));
    assert_eq!(refusal("5/10 | 100:KdKc 100 | c x Kd9h4h").to_string(), "Kd is dealt twice");
    assert_eq!(refusal("5/10 | 100:KdKc 100:KdQc |").to_string(), "Kd is dealt twice");
    assert_eq!(refusal("5/10 | 100 0 |"), RuleError::EmptyStack(Seat::new(1)));
    assert_eq!(refusal("5/10 | 100 |"), RuleError::PlayerCount(1));
    assert_eq!(hand("5/10 | 100 100 | c").outcome(), Err(RuleError::Unfinished(turn_of(0))));
}

#[test]
fn a_record_from_a_newer_version_is_refused() {
    let record = HandRecord {
        format: 99,
        ..HandRecord::new(Setup::new(5, 10, &[100, 100]), vec![Dealt::Unknown; 2])
    };
    assert_eq!(Hand::replay(&record), Err(RuleError::NewerFormat(99)));
}

#[test]
fn a_stored_record_of_format_one_opens_whole() {
    let stored = r#"{"format":1,"setup":{"seats":[{"name":"You","chair":0,"stack":100,"blind":10},
        {"name":"Otto","chair":3,"stack":100,"blind":5}],"big_blind":10},"hole_cards":["AhKd","????"],
        "events":[{"play":{"seat":1,"action":{"raise_to":30},"think_ms":800}},
        {"play":{"seat":0,"action":"fold","answer_shown":true}}],"context":{"id":"a","hero":0,"equity_seed":7}}"#;
    let record: HandRecord = serde_json::from_str(stored).unwrap();
    assert_eq!(stacks(&Hand::replay(&record).unwrap()), [90, 110]);
    let plays: Vec<_> =
        record.plays().map(|play| (play.action, play.think_ms, play.answer_shown)).collect();
    assert_eq!(plays, [(Action::RaiseTo(30), Some(800), false), (Action::Fold, None, true)]);
}

fn as_recorded(line: &str, events: &str) -> Hand {
    adjusted(line, |record| record.setup.rulebook = Rulebook::Recorded, events)
}

#[test]
fn a_recorded_raise_may_be_any_size_that_the_stack_allows() {
    let mut played = as_recorded("5/10 | 100 100 100 |", "r12 r13");
    assert_eq!(played.table().level(), 13);
    assert!(played.act(Action::RaiseTo(13)).is_err() && played.act(Action::RaiseTo(101)).is_err());
}

#[test]
fn only_a_recorded_player_may_fold_when_all_in() {
    let (line, events) = ("5/10 | 100 8:AsAd 100:7c2d |", "r30 f");
    let fold = Event::Play(holdem::Play::new(Seat::new(1), Action::Fold));
    assert!(adjusted(line, |_| {}, events).apply(fold.clone()).is_err());
    let mut played = as_recorded(line, events);
    played.apply(fold.clone()).unwrap();
    assert_eq!(played.outcome().unwrap().nets, [-5, -8, 13]);
    assert!(played.apply(fold).is_err());
}

#[test]
fn a_dead_blind_and_house_money_are_in_the_main_pot_and_are_no_bet() {
    let add = |record: &mut HandRecord| {
        (record.setup.seats[2].dead_blind, record.setup.house_money) = (5, 50);
    };
    let line = "5/10 | 20:AsAd 100:KsKd 105:QsQd |";
    let odds = adjusted(line, add, "").table().pot_odds(Seat::new(2));
    assert_eq!(odds, Some(PotOdds { call: 10, to_win: 70 }));
    assert_eq!(stacks(&adjusted(line, add, "a c c 3h8d9c Jh 4s")), [115, 160, 0]);
}

#[test]
fn without_a_small_blind_the_first_seat_is_the_big_blind() {
    let move_blind = |record: &mut HandRecord| {
        (record.setup.seats[0].blind, record.setup.seats[1].blind) = (10, 0);
    };
    let played = adjusted("5/10 | 100 100 100 |", move_blind, "");
    let table = played.table();
    let names: Vec<_> = table.seats().map(|seat| table.position(seat).abbreviation()).collect();
    assert_eq!((names, table.turn()), (vec!["BB", "CO", "BTN"], turn_of(1)));
}

#[test]
fn a_site_may_spread_the_rake_but_not_choose_the_winner() {
    let line = "5/10 | 100:AsAd 300:KsKd 300:QsQd |";
    let mut played = adjusted(line, |record| record.rake = 14, "a c c 3h8d9c Jh 4s");
    assert_eq!(played.settle_as_paid(&[286, 400, 0]).unwrap().nets, [186, 100, -300]);
    assert!(played.record().payouts.is_empty());
    let spread = played.settle_as_paid(&[294, 392, 0]).unwrap();
    assert_eq!(spread.awards.iter().map(|award| award.amount()).collect::<Vec<_>>(), [294, 392]);
    assert_eq!(played.settle_as_paid(&[294, 391, 1]), Err(RuleError::Overpaid(Seat::new(2))));
    assert_eq!(played.settle_as_paid(&[686, 0, 0]), Err(RuleError::Overpaid(Seat::new(0))));
    assert_eq!(played.settle_as_paid(&[300, 400, 0]), Err(RuleError::PayoutsUnbalanced));
    assert_eq!(played.outcome(), Ok(spread));

    let mut branch = Hand::replay(&played.record().cut_short(1)).unwrap();
    notation::play(&mut branch, "f f").unwrap();
    assert_eq!(branch.outcome().unwrap().nets, [-5, -10, 15]);
}

#[test]
fn a_hand_run_three_times_pays_a_third_on_each_board() {
    let thrice = |third: &str| {
        let boards = |record: &mut HandRecord| {
            record.second_board = "3h8d9cJhKh".parse().ok();
            record.third_board = third.parse().ok();
        };
        adjusted("5/10 | 150:AsAd 150:KsKd |", boards, "a c 3h8d9c Jh 4s").outcome()
    };
    assert_eq!(thrice("3h8d9cJh2c").unwrap().nets, [50, -50]);
    assert!(matches!(thrice("3h8d9cJhKh"), Err(RuleError::DuplicateCard(_))));
}

#[test]
fn every_seat_has_a_label_of_its_own() {
    let labels = |seats: usize| {
        let hand = holdem::notation::hand(&format!("5/10 | {} |", "100 ".repeat(seats))).unwrap();
        hand.table()
            .seats()
            .map(|seat| hand.table().position_label(seat))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(labels(6), "SB BB UTG HJ CO BTN");
    assert_eq!(labels(7), "SB BB UTG LJ HJ CO BTN");
    assert_eq!(labels(10), "SB BB UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN");
}
