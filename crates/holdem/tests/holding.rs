#![cfg(test)]

use holdem::Range;
use holdem::holding::{Holding, Outs, Pressure, Strength};

fn holding(cards: &str, board: &str) -> Holding {
    Holding::of(cards.parse().unwrap(), board.parse().unwrap()).unwrap()
}

fn outs(cards: &str, board: &str) -> Outs {
    Outs::of(cards.parse().unwrap(), board.parse().unwrap()).unwrap()
}

#[test]
fn a_class_needs_the_players_own_cards() {
    for (cards, board, words) in [
        ("AcQd", "8h8s3c", "no pair of your own"),
        ("AcQd", "8h6h3hJh", "ace high"),
        ("Ac2d", "5h6s7c8d", "ace high"),
        ("Ac2d", "5h6s7c8d9h", "playing the board"),
        ("2c2d", "KhKs9c9d4h", "no pair of your own"),
        ("Ac3d", "8h8s3c", "pair of threes"),
        ("Jd5d", "AsTs3c", "jack high"),
        ("7h3h", "4d4sJh3s", "pair of threes"),
        ("9c9d", "8h8s3c", "overpair"),
        ("AcKd", "Kh9s4c", "top pair"),
        ("Kc5c", "Kh9s4d", "top pair, weak kicker"),
        ("TcTd", "Kh9s4c", "pocket tens"),
        ("4d2d", "Kh9s4c", "bottom pair"),
        ("Kd9d", "Kh9s4c", "two pair"),
        ("4d4h", "Kh9s4c", "set"),
        ("Ad8d", "8h8s3c", "three of a kind"),
        ("3h2c", "Kh9h4h7h", "low flush"),
        ("8h7h", "Kd9h4h", "flush draw"),
        ("8c7d", "Kd9h6s", "straight draw"),
        ("Ac2d", "Kd4h3s", "gutshot"),
        ("Ah9h", "Kh9d4h", "middle pair + flush draw"),
        ("8h7h", "Kd9h4h2c2s", "no pair of your own"),
    ] {
        assert_eq!(holding(cards, board).in_words(), words, "{cards} on {board}");
    }
}

#[test]
fn strength_depends_on_the_kicker_the_board_and_the_action() {
    for (cards, board, pressure, strength) in [
        ("Kc5c", "KdQs9s4h2d", Pressure::None, Strength::Strong),
        ("Kc5c", "KdQs9s4h2d", Pressure::Extreme, Strength::Medium),
        ("AcKc", "KdQs9s4h2d", Pressure::Heavy, Strength::Strong),
        ("AcKc", "KdQs9s4s2s", Pressure::None, Strength::Medium),
        ("9c9d", "KdQs9s4h2d", Pressure::Extreme, Strength::Strong),
        ("4c3c", "KdQs9s4h2d", Pressure::Bet, Strength::Weak),
        ("Ac3c", "KdKs9s", Pressure::None, Strength::Air),
    ] {
        assert_eq!(holding(cards, board).strength(pressure), strength, "{cards} on {board}");
    }
}

#[test]
fn outs_are_counted_as_the_books_count_them() {
    for (cards, board, count) in [
        ("8h7h", "Kd9h4h", 9),
        ("8c7d", "Kd9h6s", 8),
        ("8h7h", "Kd9h6h", 15),
        ("Ah5h", "Kh9h2c", 12),
        ("AcKd", "7h4s2c", 6),
        ("9c8d", "Kh9s2c", 5),
        ("5c5d", "Kh9s2c", 2),
    ] {
        assert_eq!(outs(cards, board).count(), count, "{cards} on {board}");
    }
    assert_eq!(outs("8h7h", "Kd9h4h").chance_within(1), 1.0 - 38.0 / 47.0);
    assert_eq!(Outs::of("8h7h".parse().unwrap(), "Kd9h4h2c2s".parse().unwrap()), None);
}

#[test]
fn an_out_that_still_loses_is_not_clean() {
    let sets: Range = "KK,99".parse().unwrap();
    let clean =
        outs("Ah5h", "Kh9h2c").clean("Ah5h".parse().unwrap(), "Kh9h2c".parse().unwrap(), &[&sets]);
    assert_eq!(clean.count(), 8, "neither an ace nor the heart that pairs the board wins");
}
