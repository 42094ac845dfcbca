use coach::charts::{CHOICES, ChartSpot, Choice, Faced, HandChart, shorthand};
use coach::reasons::Family;
use holdem::{Range, Seat, StartingHand};

fn spot(seat: usize, stack: u64, faced: Faced) -> ChartSpot {
    ChartSpot { seat: Seat::new(seat), stack, faced, ..ChartSpot::default() }
}

fn move_for(spot: ChartSpot, hand: &str) -> Option<Choice> {
    HandChart::of(spot).unwrap().move_for(StartingHand::from_name(hand).unwrap())
}

pub fn every_spot(players: usize, stack: u64) -> Vec<ChartSpot> {
    let table = ChartSpot { players, stack, ..ChartSpot::default() };
    let seated = table.seats().into_iter().map(|seat| ChartSpot { seat, ..table });
    seated
        .flat_map(|spot| {
            spot.possibilities().into_iter().map(move |faced| ChartSpot { faced, ..spot })
        })
        .collect()
}

#[test]
fn later_seats_open_wider_and_a_short_stack_goes_all_in() {
    let opens = |seat| HandChart::of(spot(seat, 100, Faced::Nothing)).unwrap().share(Choice::Raise);
    assert!(opens(2) < opens(3) && opens(3) < opens(4) && opens(4) < opens(5));
    assert_eq!(move_for(spot(2, 100, Faced::Nothing), "K7o"), Some(Choice::Fold));
    assert_eq!(move_for(spot(5, 10, Faced::Nothing), "A5o"), Some(Choice::AllIn));
}

#[test]
fn only_what_can_happen_is_offered() {
    let faced = |seat, stack| spot(seat, stack, Faced::Nothing).possibilities();
    assert!(!faced(1, 100).contains(&Faced::Nothing), "the big blind is never first in");
    assert!(!faced(2, 100).contains(&Faced::Raise(Seat::new(5))), "the button acts after UTG");
    assert!(faced(2, 100).contains(&Faced::Reraise(Seat::new(5))));
    assert!(!faced(5, 100).contains(&Faced::AllIn(Seat::new(2))));
    assert!(faced(5, 10).contains(&Faced::AllIn(Seat::new(2))));
    for before in every_spot(9, 100) {
        for after in [ChartSpot { players: 2, ..before }, ChartSpot { stack: 10, ..before }] {
            assert!(after.mended().table().is_some(), "{after:?}");
        }
    }
}

#[test]
fn a_chart_against_a_reraise_holds_only_hands_that_raised() {
    let reraised = spot(2, 100, Faced::Reraise(Seat::new(5)));
    assert_eq!(move_for(reraised, "72o"), None);
    assert_eq!(move_for(reraised, "AA"), Some(Choice::Raise));
}

#[test]
fn shorthand_reads_back_as_the_same_hands() {
    let hands = |names: &str| {
        names.split(' ').map(|name| StartingHand::from_name(name).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(shorthand(&hands("A4s AA KQo AKs KK AQs A5s 77")), "KK+, 77, AQs+, A5s–A4s, KQo");
    for spot in every_spot(6, 100).into_iter().chain(every_spot(2, 15)) {
        let chart = HandChart::of(spot).unwrap();
        for hands in
            CHOICES.map(|choice| chart.hands(choice)).into_iter().filter(|hands| !hands.is_empty())
        {
            let range: Range = shorthand(&hands).replace('–', "-").parse().unwrap();
            let is_in = |hand: &StartingHand| hand.combos().all(|cards| range.weight(cards) == 1.0);
            assert_eq!(StartingHand::all().filter(is_in).collect::<Vec<_>>(), hands);
        }
    }
}

#[test]
fn a_family_is_told_in_few_words() {
    let chart = HandChart::of(spot(2, 100, Faced::Nothing)).unwrap();
    assert_eq!(chart.for_family(Family::BigPair), [(Choice::Raise, "all".into())]);
    assert_eq!(
        chart.for_family(Family::TwoBigCards).last(),
        Some(&(Choice::Fold, "the rest".into()))
    );
}
