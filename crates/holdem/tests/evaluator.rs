#![cfg(test)]

use std::collections::HashSet;

use holdem::cards::parse_cards;
use holdem::evaluator::best_five;
use holdem::{Card, CardSet, HandValue, Rng, evaluate};

fn cards(text: &str) -> CardSet {
    parse_cards(text).unwrap().into_iter().collect()
}

fn for_each_hand(deck: &[Card], size: usize, held: CardSet, visit: &mut impl FnMut(CardSet)) {
    if size == 0 {
        return visit(held);
    }
    for (index, &card) in deck.iter().enumerate() {
        for_each_hand(&deck[index + 1..], size - 1, held.with(card), visit);
    }
}

fn deck() -> Vec<Card> {
    Card::all().collect()
}

#[test]
fn all_seven_card_hands_give_the_known_count_in_each_category() {
    let mut counts = [0u32; 9];
    for_each_hand(&deck(), 7, CardSet::EMPTY, &mut |hand| {
        counts[evaluate(hand).category() as usize] += 1
    });
    assert_eq!(
        counts,
        [
            23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184,
            224_848, 41_584
        ]
    );
    assert_eq!(counts.iter().sum::<u32>(), 133_784_560);
}

#[test]
fn five_cards_have_7462_distinct_values() {
    let mut values = HashSet::new();
    for_each_hand(&deck(), 5, CardSet::EMPTY, &mut |hand| _ = values.insert(evaluate(hand)));
    assert_eq!(values.len(), 7462);
}

#[test]
fn seven_cards_are_worth_their_best_five() {
    let mut rng = Rng::new(1);
    let mut deck = deck();
    for _ in 0..20_000 {
        rng.shuffle(&mut deck);
        let seven: CardSet = deck[..7].iter().copied().collect();
        let mut best = HandValue::default();
        for_each_hand(&deck[..7], 5, CardSet::EMPTY, &mut |five| best = best.max(evaluate(five)));
        let five = best_five(seven, CardSet::EMPTY);
        assert_eq!((evaluate(seven), five.len()), (best, 5), "{seven:?}");
        assert_eq!(evaluate(five.into_iter().collect()), best, "{seven:?}");
    }
}

#[test]
fn the_wheel_beats_a_set_and_loses_to_a_six_high_straight() {
    let on_board = |hole| evaluate(cards("3c4h5s9dKc") | cards(hole));
    assert!(on_board("KdKh") < on_board("As2d") && on_board("As2d") < on_board("6d2h"));
}

#[test]
fn a_flush_is_decided_by_its_fifth_card() {
    assert!(evaluate(cards("QdJd9dKc6d Qc7d")) > evaluate(cards("QdJd9dKc6d Ah5d")));
}

#[test]
fn a_third_pair_and_a_sixth_card_do_not_play() {
    assert_eq!(evaluate(cards("6cQcAd6sAc TdJs")), evaluate(cards("6cQcAd6sAc 3s3d")));
}

#[test]
fn hands_are_named_as_a_dealer_would() {
    for (hand, name) in [
        ("AhJd8c4s2d", "ace high"),
        ("6h6d8c4s2d", "a pair of sixes"),
        ("KhKd9c9s2d2c", "two pair, kings and nines"),
        ("Ah2d3c4s5d", "a straight, five high"),
        ("9h9d9cKsKdKc", "a full house, kings over nines"),
        ("AhKhQhJhTh", "a royal flush"),
    ] {
        assert_eq!(evaluate(cards(hand)).in_words(), name);
    }
}
