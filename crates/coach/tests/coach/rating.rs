use coach::measure::one_against_five;
use coach::measure::rating::{rank_correlation, rating_after};
use coach::progress::{Event, Progress, Rating, Takings, Tally, Weighed};
use holdem::Street;

fn rating(player: &str, decisions: usize) -> Rating {
    let players = one_against_five(player.parse().unwrap(), "tag:medium".parse().unwrap());
    rating_after(players, decisions, 1).unwrap()
}

#[test]
fn folding_everything_rates_below_sound_play_and_guessing_lower_still() {
    let ratings =
        ["random", "always-fold", "tag:medium", "coach"].map(|player| rating(player, 200).value());
    assert!(ratings.is_sorted(), "{ratings:?}");
}

#[test]
fn its_doubt_shrinks_with_play() {
    assert!(2 * rating("fish:novice", 300).doubt() < rating("fish:novice", 10).doubt());
}

fn hand(number: u64, is_mistake: bool, net: i32, luck: i32) -> Event {
    let decision = Weighed {
        street: Street::Turn,
        cost: if is_mistake { 300 } else { 0 },
        stake: 200,
        is_mistake,
    };
    let tally = Tally { unaided: vec![decision], result: Some(Takings { net, luck }), daily: None };
    Event { tally: Some(tally), ..Event::hand(number.to_string(), number, Vec::new()) }
}

#[test]
fn luck_moves_the_results_and_not_the_rating() {
    let [lucky, unlucky] = [(10_000, 4_000), (-10_000, -16_000)]
        .map(|(net, luck)| Progress::from_events(vec![hand(0, false, net, luck)]));
    assert_eq!(lucky.track_record().rating(), unlucky.track_record().rating());
    assert_eq!(lucky.track_record().results(), [[0.0, 0.0], [100.0, 60.0]]);
    assert_eq!(unlucky.track_record().results(), [[0.0, 0.0], [-100.0, 60.0]]);
}

#[test]
fn old_mistakes_fade_and_a_long_record_is_drawn_to_its_end() {
    let progress = Progress::from_events(
        (0..3_000).map(|number| hand(number, number < 500, 100, 0)).collect(),
    );
    let record = progress.track_record();
    assert_eq!(
        [record.accuracy(Street::Turn), record.accuracy(Street::River)],
        [(100, 100), (0, 0)]
    );
    assert!(record.rating().unwrap().value() > 1_900);
    assert_eq!((record.results().len(), record.results().last()), (120, Some(&[3_000.0; 2])));
}

#[test]
fn the_rank_correlation_is_spearmans() {
    let pairs = [[1.0, 10.0], [2.0, 30.0], [3.0, 20.0], [4.0, 900.0]];
    assert!((rank_correlation(&pairs) - 0.8).abs() < 1e-9);
}
