use histories::phh;
use holdem::notation;
use imports::{Import, stable_id};

use crate::{GGPOKER, OHH, PHH, POKERSTARS, feed, hands};

#[test]
fn a_hand_is_imported_once_however_often_it_comes() {
    let mut import = Import::new(["pokerstars-250000000002".to_string()]);
    assert_eq!(feed(&mut import, &POKERSTARS.repeat(2)).len(), 2);
    assert_eq!(feed(&mut import, &POKERSTARS.replace('\n', "\r\n")), []);
    assert_eq!(import.tally().in_words(), "Imported 2 hands from 2 files. Skipped 7 duplicates.");
}

#[test]
fn an_exported_hand_is_a_duplicate_of_itself() {
    let mut played = notation::hand("5/10 | 100:AsAd 100:KsKd | f").unwrap();
    played.rename("0123456789abcdef0123456789abcdef".into());
    let stored = [hands(&[PHH, POKERSTARS, GGPOKER, OHH]), vec![played]].concat();
    let exported: String =
        stored.iter().zip(1..).map(|(hand, at)| phh::write_numbered(hand, at)).collect();
    assert_eq!(hands(&[&exported]), stored);
    let mut import = Import::new(stored.iter().map(|hand| hand.context().id.clone()));
    assert_eq!((feed(&mut import, &exported).len(), import.tally().duplicates), (0, 10));
}

#[test]
fn hands_are_told_apart_by_content_where_numbers_repeat() {
    assert_eq!(hands(&[OHH, &OHH.replace("\"Ah\"", "\"As\"")]).len(), 2);
    assert_eq!(hands(&[PHH, &PHH.replace("7c2d", "7c3d")]).len(), 4);
    assert_eq!(hands(&[PHH, &PHH.replace("[1]", "[77]")]).len(), 3);
}

#[test]
fn a_sites_hand_is_known_in_another_format() {
    let converted = OHH.replace("Home Game", "PokerStars").replace("\"17\"", "250000000001");
    assert_eq!(hands(&[POKERSTARS, &converted]).len(), 3);
}

#[test]
fn stored_ids_do_not_change() {
    assert_eq!(stable_id(hands(&[PHH])[0].record()), "hand-7e9d175234ffa3cb40117f9bfe425e48");
}

#[test]
fn many_problems_of_one_kind_do_not_hide_another() {
    let omaha = POKERSTARS.replace("Hold'em No Limit", "Omaha Pot Limit").repeat(200);
    let mut import = Import::default();
    feed(&mut import, &omaha);
    feed(&mut import, &GGPOKER.replace("calls $0.4", "calls $0.3"));
    feed(&mut import, "");
    let tally = import.tally();
    assert_eq!(tally.in_words(), "Imported 1 hand from 3 files. Refused 601 hands and 1 file.");
    let last: Vec<String> = tally.problems[20..].iter().map(ToString::to_string).collect();
    assert_eq!(
        last,
        [
            "hands.txt: line 51: 6a7b8c puts in 0.30 with 0.40 to call",
            "hands.txt: the file is empty"
        ]
    );
}

#[test]
fn progress_grows_hand_by_hand() {
    let mut import = Import::default();
    import.begin("hands.txt", GGPOKER.into());
    let shares: Vec<f32> =
        std::iter::from_fn(|| import.step().map(|_| import.share_done())).collect();
    assert_eq!(shares, [0.0, 0.5, 1.0]);
}

#[test]
fn a_poker_now_hand_is_one_hand_in_every_players_log_and_another_in_the_next_game() {
    let log = include_str!("../../../histories/tests/samples/poker-now.csv");
    let theirs = log.replace("Your hand is A♥, K♥", "Your hand is Q♠, J♦");
    assert_eq!(hands(&[log, &theirs]).len(), 1);
    assert_eq!(hands(&[log, &log.replace("2025-08-09", "2025-08-16")]).len(), 2);
}

#[test]
fn a_hand_stored_before_its_venue_was_read_is_still_a_duplicate() {
    let plain = hands(&[PHH]).remove(0);
    let dated = PHH.replacen(
        "variant",
        "venue = 'Winamax'\nhand = 7\nyear = 2025\nmonth = 8\nday = 9\nvariant",
        1,
    );
    assert_eq!(hands(&[&dated])[0].context().id, "winamax-7");
    let mut import = Import::new([plain.context().id.clone()]);
    assert_eq!(feed(&mut import, &dated).len(), 2);
}
