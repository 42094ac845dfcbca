use holdem::record::ReadInForce;
use holdem::{Action, Seat, notation};
use study::analysis::{DeepReview, Solution};
use study::{Analysis, Snapshot, Voice};

const TO_THE_RIVER: &str = "r30 c Kh7d2c x b40 c 9s x x 3h";

/// You are the big blind, and the opponent may have been read as surely of one type.
fn analysis(cards: &str, events: &str, at: usize, read: Option<&str>) -> Analysis {
    let mut record = notation::hand(&format!("5/10 | {cards} | {events}")).unwrap().into_record();
    record.context.hero = Some(Seat::new(0));
    let read = read.map(|id| ReadInForce {
        seat: Seat::new(1),
        hands_observed: 500,
        per_mille: [(id.into(), 1000)].into(),
    });
    record.context.reads.extend(read);
    let mut analysis = Analysis::new(Voice::Strict);
    analysis.load(&[Snapshot::of(&record)]).unwrap();
    analysis.look(None, Some(at), None).unwrap();
    analysis
}

fn solved(analysis: &Analysis) -> Vec<Solution> {
    let line = analysis.line().unwrap();
    let mut review = DeepReview::start(line, line.solvable().unwrap()).unwrap();
    while review.progress() < 1.0 {
        let before = review.progress();
        review.advance();
        assert!(review.progress() >= before);
    }
    review.solutions().to_vec()
}

fn value(solution: &Solution, action: Action) -> f32 {
    solution.held.as_ref().unwrap().1.values
        [solution.moves.iter().position(|own| own.action == action).unwrap()]
}

#[test]
fn the_nuts_call_for_the_whole_pot_whatever_size_was_bet_and_the_other_hand_changes_nothing() {
    let solutions = |theirs: &str| {
        solved(&analysis(
            &format!("1000:KsKd 400:{theirs}"),
            &format!("{TO_THE_RIVER} x b77 f"),
            12,
            None,
        ))
    };
    let [solution] = &solutions("QsQd")[..] else { panic!() };
    assert!(
        (value(solution, Action::Call) - 21.7).abs() < 0.01
            && value(solution, Action::Fold).abs() < 0.01
    );
    assert!(
        solution.moves[0].was_played && solution.held.as_ref().unwrap().1.frequencies[0] < 0.01
    );
    assert_eq!(solution.moves.last().unwrap().action, Action::RaiseTo(330));
    assert_eq!(solutions("5c4d"), std::slice::from_ref(solution));
}

#[test]
fn a_bluff_is_worth_less_against_a_station_and_a_value_bet_more() {
    let gain = |cards: &str| {
        let solutions = solved(&analysis(
            &format!("1000:{cards} 1000"),
            // A station that had bet would be strong, so here it only calls.
            "r30 c Kh7d2c b20 c 9s b20 c 3h b140",
            9,
            Some("station"),
        ));
        let [sound, read] = [0, 1].map(|which| {
            value(&solutions[which], Action::RaiseTo(140)) - value(&solutions[which], Action::Check)
        });
        read - sound
    };
    assert!(gain("6s5s") < -1.0 && gain("KsQs") > 1.0, "{} {}", gain("6s5s"), gain("KsQs"));
}

#[test]
fn a_turn_is_solved_and_a_flop_or_a_three_way_street_is_not_offered() {
    let heads_up = |at| analysis("200:AsAd 200", TO_THE_RIVER, at, None);
    let offered: Vec<_> = (0..=10).map(|at| heads_up(at).line().unwrap().solvable()).collect();
    assert_eq!(offered, [&[None; 7][..], &[Some(7), Some(7), Some(7), Some(10)]].concat());
    assert!(solved(&heads_up(7))[0].exploitability <= 0.5);
    let three_way = analysis("200:AsAd 200 200", "c c x Kh7d2c x x x 9s b20 f", 10, None);
    assert_eq!(three_way.line().unwrap().solvable(), None);
    assert_eq!(DeepReview::start(three_way.line().unwrap(), 10).err().unwrap().code, "OutOfRange");
}
