use coach::driver::simulation::Simulation;
use coach::driver::{HandInPlay, Participants, Player};
use holdem::cards::Dealt;
use holdem::{Board, Card, CardSet, Deal, Event, Hand, HandRecord, HoleCards, Rng, Seat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SEATS: [&str; 12] = [
    "base",
    "coach",
    "random",
    "fit-or-fold",
    "nit:novice",
    "tag:hard",
    "lag:ultra",
    "maniac:novice",
    "station:beginner",
    "fish",
    "old-man",
    "monster-tag:ultra",
];

/// The hand so far, with every card that `seat` cannot see dealt afresh.
fn redealt(hand: &Hand, seat: Seat, players: &[Player], rng: &mut Rng) -> HandInPlay {
    let (own, board) = (hand.view(seat).unwrap().cards, hand.table().board());
    let mut unseen: Vec<Card> = (CardSet::DECK - own.set() - board.set()).iter().collect();
    rng.shuffle(&mut unseen);
    let board = Board::new(&[board.cards(), &unseen[..board.cards_to_come()]].concat()).unwrap();
    let mut hole_cards: Vec<HoleCards> = unseen[5..]
        .chunks(2)
        .take(players.len())
        .map(|pair| HoleCards::new(pair[0], pair[1]).unwrap())
        .collect();
    hole_cards[seat.index()] = own;
    let record = HandRecord {
        hole_cards: hole_cards.iter().copied().map(Dealt::Both).collect(),
        ..hand.record().clone()
    };
    HandInPlay::new(
        &record,
        Deal { hole_cards, board },
        Participants { players: players.to_vec(), seed: 9, ..Participants::default() },
    )
    .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cards_that_a_seat_cannot_see_change_neither_its_decision_nor_its_advice(seed: u64, count in 2..=6usize) {
        let mut rng = Rng::new(seed);
        let players: Vec<Player> = (0..count).map(|_| SEATS[rng.below(SEATS.len())].parse().unwrap()).collect();
        // By the twelfth hand there are reads in force.
        let mut simulation = Simulation::new(players.clone(), seed);
        let played = (0..12).map(|_| simulation.play_hand().unwrap()).reduce(|_, last| last).unwrap();
        let mut hand = Hand::before_events(played.record()).unwrap();
        for event in &played.record().events {
            if let Event::Play(play) = event {
                let [mut one, mut other] = [(); 2].map(|()| redealt(&hand, play.seat, &players, &mut rng));
                prop_assert_eq!(one.peek(), other.peek());
                prop_assert_eq!(one.situation().unwrap(), other.situation().unwrap());
            }
            hand.apply(event.clone()).unwrap();
        }
    }
}
