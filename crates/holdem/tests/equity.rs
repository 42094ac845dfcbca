#![cfg(test)]

use holdem::equity::{EquityError, Matchup};
use holdem::{Range, Rng};

fn matchup(players: &str, board: &str) -> Result<Matchup, EquityError> {
    let ranges: Vec<Range> = players.split('|').map(|range| range.parse().unwrap()).collect();
    Matchup::new(&ranges.iter().collect::<Vec<_>>(), board.parse().unwrap())
}

fn exact(players: &str, board: &str) -> Vec<f64> {
    matchup(players, board).unwrap().exact().unwrap().shares
}

fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance),
        "{found:?} is not {expected:?}"
    );
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn the_reference_equities_match() {
    let corpus =
        std::env::var_os("CARDCADDY_CORPUS").expect("CARDCADDY_CORPUS should name the corpus");
    let table =
        std::fs::read_to_string(std::path::Path::new(&corpus).join("equity/equity.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [players, board, shares] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let expected: Vec<f64> = shares.split('|').map(|share| share.parse().unwrap()).collect();
        assert_close(&exact(players, board), &expected, 1e-6);
    }
}

#[test]
fn nine_outs_on_the_turn_win_nine_times_in_44() {
    assert_close(&exact("8h7h|AsAd", "Kh3h2cQd"), &[9.0 / 44.0, 35.0 / 44.0], 1e-12);
}

#[test]
fn a_tie_among_three_is_a_third_each() {
    assert_close(&exact("2c3c|2d3d|2h3h", "AsKsQsJsTs"), &[1.0 / 3.0; 3], 1e-12);
}

#[test]
fn a_clash_discards_the_whole_deal() {
    let clashing = matchup("AsAh,KsKh|AsAd,QsQh", "2c3d7h8sJc").unwrap();
    assert_close(&clashing.exact().unwrap().shares, &[2.0 / 3.0, 1.0 / 3.0], 1e-12);
    assert_close(
        &clashing.sampled(100_000, &mut Rng::new(1)).unwrap().shares,
        &[2.0 / 3.0, 1.0 / 3.0],
        0.006,
    );
}

#[test]
fn weights_count() {
    assert_close(&exact("KsKh|AA:0.25,QQ", "2c3d7h8sJc"), &[0.8, 0.2], 1e-12);
}

#[test]
fn suit_symmetry_does_not_change_the_answer() {
    let one_suit_pair_at_a_time =
        ["KsKh", "KsKd", "KdKc"].map(|kings| exact(&format!("AsAh|{kings}"), "")[0]);
    let [same, one_shared, none_shared] = one_suit_pair_at_a_time;
    assert_close(&exact("AA|KK", "")[..1], &[(same + 4.0 * one_shared + none_shared) / 6.0], 1e-9);
}

#[test]
fn sampling_agrees_with_enumeration_and_repeats_from_its_seed() {
    let three_way = matchup("AhQh|TT+,AK:0.5|76s,87s,98s,44", "Kd9h4h").unwrap();
    let sampled = three_way.sampled(200_000, &mut Rng::new(7)).unwrap();
    assert_close(
        &sampled.shares,
        &three_way.exact().unwrap().shares,
        4.0 * sampled.standard_error(0),
    );
    assert_eq!(sampled, three_way.sampled(200_000, &mut Rng::new(7)).unwrap());
    assert_eq!(sampled.trials, Some(200_000));
}

#[test]
fn short_and_long_runs_are_both_unbiased_where_ranges_overlap() {
    let four_way =
        matchup("AK,AQ:0.3,KK|AA,AK:0.6,QQ:0.1|9s9c|AQ,KQs:0.5,AhJh", "Kd9h4h2c").unwrap();
    let (expected, mut rng) = (four_way.exact().unwrap().shares, Rng::new(5));
    for trials in [1_999, 399_800] {
        let mut mean = [0.0; 4];
        for _ in 0..399_800 / trials {
            let shares = four_way.sampled(trials, &mut rng).unwrap().shares;
            for (mean, share) in mean.iter_mut().zip(shares) {
                *mean += share * trials as f64 / 399_800.0;
            }
        }
        assert_close(&mean, &expected, 0.003);
    }
}

#[test]
fn ranges_that_barely_coexist_are_sampled_without_favouring_the_first() {
    let crowded = matchup(&["TT+"; 10].join("|"), "").unwrap();
    assert_close(&crowded.sampled(20_000, &mut Rng::new(3)).unwrap().shares, &[0.1; 10], 0.015);
}

#[test]
fn impossible_deals_are_refused() {
    let error = |players: &str, board| matchup(players, board).err().unwrap();
    assert_eq!(error("AA|AA|AA", ""), EquityError::CannotCoexist);
    assert_eq!(error(&["JJ+"; 9].join("|"), ""), EquityError::CannotCoexist);
    assert_eq!(error("AhKh|AhQd", "").to_string(), "Ah appears twice");
    assert_eq!(error("KK|AA", "AhAdAc"), EquityError::NoHandLeft(1));
    assert_eq!(error("AA", ""), EquityError::PlayerCount(1));
}

#[test]
fn an_enumeration_that_would_take_days_is_refused() {
    assert!(matches!(
        matchup("any|any|any", "").unwrap().exact(),
        Err(EquityError::TooLargeForExact(_))
    ));
}
