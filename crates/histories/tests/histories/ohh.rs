use crate::{OHH, only, results};

const NETS: &str = "17 [-10, 190, -200]";

#[test]
fn a_hand_replays_with_its_time_and_hero() {
    assert_eq!(results(OHH), [NETS]);
    let hand = only(OHH).hand;
    let context = hand.context();
    assert_eq!((context.played_at, context.decimals), (Some(1_740_852_000_000), 2));
    assert_eq!(hand.table().name(context.hero.unwrap()), "Hero");
}

#[test]
fn writers_may_differ_on_what_a_raise_and_a_pot_hold() {
    assert_eq!(only(&OHH.replace("1.8}", "2}")).hand, only(OHH).hand);
    let loosely_typed = OHH.replace("\"seat\": 9", "\"seat\": 9.0").replace("1.4}", "\"1.40\"}");
    assert_eq!(only(&loosely_typed).hand, only(OHH).hand);
    let with_uncalled_bet = OHH.replace("4.1,", "6.1,").replace("3.9}", "5.9}");
    assert_eq!(only(&with_uncalled_bet).hand, only(OHH).hand);
}

#[test]
fn hands_may_stand_apart_on_lines_or_in_an_array() {
    let line = OHH.replace('\n', "");
    for text in [format!("{OHH}\n{OHH}"), format!("{line}\n{line}"), format!("[{line},{line}]")] {
        assert_eq!(results(text), [NETS, NETS]);
    }
}

#[test]
fn a_broken_hand_is_reported_with_its_line_and_cause_while_the_rest_are_read() {
    for (from, to, error) in [
        ("Holdem", "Omaha", "17 line 1: the game \"NL Omaha\" is not supported"),
        ("\"NL\"", "\"FL\"", "17 line 1: the game \"FL Holdem\" is not supported"),
        ("1.4}", "1.3}", "17 line 19: ace puts in 1.30 with 1.40 to call"),
        ("\"Bet\"", "\"Wager\"", "17 line 22: \"Wager\" is not a known action"),
        ("\"Qd\"", "\"Qh\"", "17 line 21: Qh is dealt twice"),
        ("\"amount\": 2}", "\"amount\": -2}", "17 line 22: \"-2.0\" is not an amount"),
        ("2, \"action\": \"Fold", "7, \"action\": \"Fold", "17 line 17: player 7 plays but has no"),
        ("\"seat\": 4,", "\"seat\": 4", " line 8: not valid Open Hand History: expected `,`"),
        (
            "\"dealer_seat\": 9,",
            "",
            " line 27: not valid Open Hand History: missing field `dealer_",
        ),
    ] {
        let results = results(OHH.replace(from, to) + OHH);
        assert!(results[0].starts_with(error), "{} is not {error}", results[0]);
        assert_eq!(results[1..], [NETS]);
    }
    assert!(results(&OHH[..500])[0].ends_with("the hand is cut off before its result"));
}

#[test]
fn a_hand_with_an_impossible_date_is_read_without_a_time() {
    let replayed = crate::only(&OHH.replace("2025-03-01", "2025-02-31"));
    assert_eq!(replayed.hand.context().played_at, None);
}
