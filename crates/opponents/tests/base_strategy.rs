#![cfg(test)]

use holdem::equity::Matchup;
use holdem::{Action, Deal, HoleCards, Range, Rng, Seat, StartingHand, notation};
use opponents::postflop::Scale;
use opponents::preflop::{Move, Spot};
use opponents::strategy::Approach;
use opponents::{RangeBasis, Ranges, Style};

const SIX_DEEP: &str = "5/10 | 1000 1000 1000 1000 1000 1000 |";

/// The percentage of all combinations with which the base strategy makes each move.
fn chart_shares(line: &str) -> impl Fn(Move) -> f32 + use<> {
    let hand = notation::hand(line).unwrap();
    let chart = Ranges::new(hand.table(), |_| None).chart(
        &Spot::of(hand.table()).unwrap(),
        &Style::BASE,
        RangeBasis::Plain,
    );
    move |wanted| {
        StartingHand::all()
            .filter(|&hand| chart.move_for(hand) == wanted)
            .map(StartingHand::combo_count)
            .sum::<usize>() as f32
            / 13.26
    }
}

/// How often, in 200 tries, the seat to act does something.
fn frequency(line: &str, counts: fn(Action) -> bool) -> f32 {
    let hand = notation::hand(line).unwrap();
    let ranges = Ranges::new(hand.table(), |_| None);
    let choose = |seed| {
        Approach::BASE.choose(hand.view_to_act().unwrap(), &ranges, &mut Rng::new(seed)).action
    };
    (0..200).filter(|&seed| counts(choose(seed))).count() as f32 / 200.0
}

#[test]
fn each_seat_opens_within_its_band_and_never_limps() {
    for (folds, band) in [
        ("", 15.0..=18.0),
        ("f", 18.0..=22.0),
        ("f f", 26.0..=30.0),
        ("f f f", 42.0..=50.0),
        ("f f f f", 35.0..=44.0),
    ] {
        let share = chart_shares(&format!("{SIX_DEEP} {folds}"));
        assert!(band.contains(&share(Move::Raise)), "after {folds:?}: {}", share(Move::Raise));
        assert_eq!(share(Move::Call), 0.0);
    }
}

#[test]
fn the_big_blind_defends_more_against_later_seats_and_smaller_raises() {
    let folds = |events| chart_shares(&format!("{SIX_DEEP} {events}"))(Move::Fold);
    assert!(folds("r25 f f f f") > folds("f f f r25 f") + 10.0);
    assert!(folds("f f f r50 f") > folds("f f f r25 f") + 10.0);
}

#[test]
fn short_tables_open_wider_and_short_stacks_push() {
    assert!(chart_shares("5/10 | 1000 1000 |")(Move::Raise) > 70.0);
    assert_eq!(
        frequency("5/10 | 1000 1000 90:Ac8d |", |action| action == Action::RaiseTo(90)),
        1.0
    );
}

#[test]
fn a_deep_shove_is_called_only_by_the_best_hands() {
    let folded = chart_shares(&format!("{SIX_DEEP} a f f f f"))(Move::Fold);
    assert!((95.0..99.0).contains(&folded), "{folded}");
}

#[test]
fn after_the_flop_it_bets_value_defends_draws_and_gives_up_air() {
    let against_bet = |cards| format!("5/10 | 1000:{cards} 1000 | r25 c Kh9h2c x b33");
    assert_eq!(frequency(&against_bet("Ah5h"), |action| action == Action::Fold), 0.0);
    assert!(frequency(&against_bet("6d4d"), |action| action == Action::Fold) > 0.9);
    assert!(frequency("5/10 | 1000 1000:AsKd | r25 c Kh9h2c x", Action::is_aggressive) > 0.8);
    let river_bluffs = frequency(
        "5/10 | 1000 1000:6h5h | r25 c Kh9h2c x b33 c 3s x b80 c Jd x",
        Action::is_aggressive,
    );
    assert!((0.1..0.9).contains(&river_bluffs), "{river_bluffs}");
}

#[test]
fn a_range_narrows_towards_strength_with_each_bet() {
    let hand =
        notation::hand(&format!("{SIX_DEEP} r25 f f f f c Kh9d2c x b35 c 4s x b90")).unwrap();
    let ranges = Ranges::new(hand.table(), |_| None);
    let weight =
        |cards: &str| ranges.of(Seat::new(2), RangeBasis::Plain).weight(cards.parse().unwrap());
    assert!(weight("AsKs") > 5.0 * weight("8s8c") && weight("8s8c") > weight("7s2d"));
    assert_eq!(weight("KhKd"), 0.0);
}

#[test]
fn the_quick_equity_estimate_stays_near_the_real_one() {
    let range: Range = "30%".parse().unwrap();
    let mut rng = Rng::new(2);
    let mut total_error = 0.0;
    for trial in 0..400 {
        let deal = Deal::shuffled(1, &mut rng);
        let board = holdem::Board::new(&deal.board.cards()[..3 + trial % 3]).unwrap();
        let cards: HoleCards = deal.hole_cards[0];
        let scale = Scale::new(board);
        let quick = scale.equities([&scale.shares_beaten(&range)].into_iter())[cards.index()];
        let real = Matchup::new(&[&Range::only(cards), &range], board)
            .unwrap()
            .estimate(1e5, 5000, &mut rng)
            .unwrap()
            .shares[0];
        let error = (f64::from(quick) - real).abs();
        assert!(
            board.cards_to_come() > 0 || error < 1e-3,
            "on the river it is exact: {cards} on {board}"
        );
        total_error += error;
    }
    assert!(total_error / 400.0 < 0.025, "mean error {}", total_error / 400.0);
}
