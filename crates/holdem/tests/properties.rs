#![cfg(test)]

use holdem::rules::Rulebook;
use holdem::{Action, Deal, Event, Hand, HandRecord, Play, Rng, Seat, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Any table: 2 to 10 seats, stacks from under a blind to deep, with antes, straddles and posts.
fn awkward_setup(rng: &mut Rng) -> Setup {
    let deepest = [12, 60, 2000][rng.below(3)];
    let stacks: Vec<u64> = (0..2 + rng.below(9)).map(|_| 1 + rng.below(deepest) as u64).collect();
    let mut setup = Setup::new(5, 10, &stacks);
    setup.dead_antes = rng.chance(0.3);
    setup.rulebook = if rng.chance(0.2) { Rulebook::PokerKit } else { Rulebook::Standard };
    let has_antes = rng.chance(0.5);
    for seat in &mut setup.seats {
        seat.ante = if has_antes { rng.below(4) as u64 } else { 0 };
        if seat.blind == 0 && rng.chance(0.1) {
            (seat.blind, seat.post) = if rng.chance(0.5) { (20, 0) } else { (0, 10) };
        }
    }
    setup
}

/// Plays random legal actions to the end, calling `inspect` before each event.
fn play_out(seed: u64, mut inspect: impl FnMut(&Hand, &mut Rng)) -> Hand {
    let mut rng = Rng::new(seed);
    let setup = awkward_setup(&mut rng);
    let deal = Deal::shuffled(setup.seats.len(), &mut rng);
    let mut hand = Hand::replay(&deal.record(setup)).unwrap();
    for _ in 0..1000 {
        inspect(&hand, &mut rng);
        if let Some(choices) = hand.table().choices() {
            let raise = choices.raise_near(hand.table().level() + rng.below(120) as u64);
            hand.act(
                [Action::Fold, choices.check_or_call(), choices.check_or_call(), raise]
                    [rng.below(4)],
            )
            .unwrap();
        } else if let Some(event) = deal.next_event(hand.table()) {
            hand.apply(event).unwrap();
        } else {
            return hand;
        }
    }
    panic!("the hand did not end");
}

fn chips_at_start(hand: &Hand) -> u64 {
    hand.table().setup().seats.iter().map(|seat| seat.stack).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_hand_ends_and_chips_are_conserved(seed: u64) {
        let hand = play_out(seed, |hand, _| {
            let table = hand.table();
            let behind: u64 = table.seats().map(|seat| table.player(seat).stack).sum();
            assert_eq!(behind + table.pot(), chips_at_start(hand));
        });
        let outcome = hand.outcome().unwrap();
        prop_assert_eq!(outcome.finishing_stacks.iter().sum::<u64>(), chips_at_start(&hand));
        prop_assert!(outcome.awards.iter().flat_map(|award| &award.shares).all(|&(seat, _)| !hand.table().player(seat).folded));
    }

    #[test]
    fn a_refused_event_changes_nothing_and_the_choices_say_what_is_refused(seed: u64) {
        play_out(seed, |hand, rng| {
            let seat = Seat::new(rng.below(11));
            let action = [Action::Check, Action::Call, Action::RaiseTo(rng.below(80) as u64), Action::RaiseTo(u64::MAX)][rng.below(4)];
            let stray = Deal::shuffled(1, rng);
            let offered = hand.table().choices().is_some_and(|choices| choices.seat == seat && match action {
                Action::RaiseTo(to) => choices.raise_near(to) == action,
                _ => choices.check_or_call() == action,
            });
            try_event(hand, Event::Deal(stray.board.cards()[..rng.below(5)].to_vec()));
            try_event(hand, Event::Show { seat, cards: stray.hole_cards[0] });
            try_event(hand, Event::Muck { seat });
            assert_eq!(try_event(hand, Event::Play(Play::new(seat, action))), offered);
        });
    }

    #[test]
    fn a_stored_record_replays_to_the_same_hand(seed: u64) {
        let hand = play_out(seed, |_, _| {});
        let stored: HandRecord = serde_json::from_str(&serde_json::to_string(hand.record()).unwrap()).unwrap();
        prop_assert_eq!(Hand::replay(&stored).unwrap(), hand);
    }
}

/// Whether the event was accepted. A refusal must leave the hand as it was.
fn try_event(hand: &Hand, event: Event) -> bool {
    let mut tried = hand.clone();
    let accepted = tried.apply(event).is_ok();
    assert!(accepted || tried == *hand);
    accepted
}

#[test]
fn a_shuffle_puts_every_card_in_every_place_about_equally() {
    let mut rng = Rng::from_entropy([7; 32]);
    let mut rivers = [0.0f64; 52];
    for _ in 0..52_000 {
        rivers[Deal::shuffled(6, &mut rng).board.cards()[4].index()] += 1.0;
    }
    let chi_square: f64 = rivers.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    assert!(
        chi_square < 88.0,
        "the 99.9th percentile for 51 degrees of freedom is 88, found {chi_square}"
    );
}
