use holdem::{HoleCards, Range, Rng, StartingHand};
use study::calculator::{Calculation, Question, notation, read_range, top_share, with_hand};

fn question(players: &[&str], board: &str) -> Question {
    Question {
        players: players.iter().map(|&text| text.into()).collect(),
        board: Some(board.into()),
    }
}

#[test]
fn the_picker_writes_short_notation() {
    let range = read_range("AA KK QQ 77 66 AKs AQs A5s A4s A3s KQo:0.5 7h6h").unwrap();
    assert_eq!(notation(&range), "QQ+, 77-66, AQs+, A5s-A3s, 7h6h, KQo:0.5");
    assert_eq!(
        notation(&with_hand(
            read_range("QQ+").unwrap(),
            StartingHand::from_name("KK").unwrap(),
            false
        )),
        "AA, QQ"
    );
    assert_eq!(Ok(top_share(0.2)), read_range("20%"));
}

#[test]
fn any_range_reads_back_from_its_notation() {
    let mut rng = Rng::new(1);
    for _ in 0..40 {
        let share = rng.between(0.05, 1.0);
        let mut range = StartingHand::all()
            .fold(Range::empty(), |range, hand| with_hand(range, hand, rng.chance(share)));
        range.set(HoleCards::all()[rng.below(1326)], 0.25);
        assert_eq!(read_range(&notation(&range)), Ok(range));
    }
}

#[test]
fn a_small_question_is_exact_and_a_large_one_converges() {
    let exact =
        Calculation::start(&question(&["AsAh,KsKh", "AsAd,QsQh"], "2c 3d 7h 8s jack of clubs"))
            .unwrap();
    assert!(exact.estimate().exact && (exact.estimate().equities[0] - 2.0 / 3.0).abs() < 1e-9);

    let mut sampled =
        Calculation::start(&question(&["ace of spades, ace of hearts", ""], "")).unwrap();
    let first = sampled.estimate().margin();
    (0..8).for_each(|_| assert!(sampled.refine()));
    assert!(sampled.estimate().margin() < first / 2.5);
    // Aces win 85.2% against a random hand.
    assert!((sampled.estimate().equities[0] - 0.852).abs() < 2.0 * sampled.estimate().margin());
}

#[test]
fn a_bad_question_names_the_player() {
    let refusal =
        |players: &[&str], board| Calculation::start(&question(players, board)).err().unwrap();
    assert!(refusal(&["AA", "AZs"], "").message.starts_with("Player 2: \"AZs\""));
    assert_eq!(refusal(&["AhKh", "QQ"], "Ah2c3c").code, "DuplicateCard");
    assert_eq!(refusal(&["AA", "AA", "AA"], "").code, "InvalidRange");
}
