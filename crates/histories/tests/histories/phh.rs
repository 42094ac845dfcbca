use histories::{FileError, HistoryFile, phh};
use holdem::record::ReadInForce;
use holdem::rules::Rulebook;
use holdem::{Event, Hand, Seat, notation};

use crate::{PHH as SAMPLE, only, read, results};

#[test]
fn the_sample_replays() {
    assert_eq!(results(SAMPLE), ["1 [100, -300, 200]", "2 [-75, 75]", "10 [-1, 7, -6]"]);
}

#[test]
fn hands_come_in_the_order_of_their_numbers_and_repeats_are_listed() {
    let ids =
        |text: String| read(text).into_iter().filter_map(|entry| entry.id).collect::<Vec<_>>();
    assert_eq!(ids(SAMPLE.replace("[1]", "[11]")), ["2", "10", "11"]);
    assert_eq!(ids(SAMPLE.repeat(2)), ["1", "2", "10", "1", "2", "10"]);
}

#[test]
fn a_broken_hand_is_reported_with_its_line_and_cause_while_the_rest_are_read() {
    for (from, to, error) in [
        (
            "p1 cbr 300",
            "p1 cbr 150",
            "line 13: action 5 (\"p1 cbr 150\"): 150 is below the least bet or raise, which is to 190",
        ),
        (
            "p3 cbr 100",
            "p2 cbr 100",
            "line 12: action 4 (\"p2 cbr 100\"): out of turn: p3 is to act",
        ),
        ("p3 cbr 100", "p9 cbr 100", "line 12: action 4 (\"p9 cbr 100\"): there is no player p9"),
        ("'d db Jh'", "'d db Ks'", "line 15: action 11 (\"d db Ks\"): Ks is dealt twice"),
        ("dh p2 QsQd", "dh p2 QsQx", "line 11: action 2 (\"d dh p2 QsQx\"): \"Qx\" is not a card"),
        (", 'd db 4s',", "", "line 3: the hand is cut off: the river is to be dealt"),
        ("min_bet = 10", "", "line 3: the field `min_bet` is missing"),
        ("min_bet = 10", "min_bet = ten", "line 8: not valid TOML"),
        ("min_bet = 10", "min_bet = '10'", "line 8: `min_bet` should be a number"),
        ("[300, 300, 100]", "[300, 300, -100]", "line 3: \"-100\" is not an amount"),
        ("'Two', 'Three'", "'Two'", "line 17: `players` has 2 entries for 3 players"),
        ("'NT'\nante_", "'PO'\nante_", "line 4: the game \"PO\" is not supported"),
    ] {
        let results = results(SAMPLE.replace(from, to));
        assert!(results[0].starts_with(&format!("1 {error}")), "{}", results[0]);
        assert_eq!(results[1..], ["2 [-75, 75]", "10 [-1, 7, -6]"]);
    }
}

#[test]
fn a_file_of_another_kind_is_refused_as_a_whole() {
    let error = |bytes: &[u8]| HistoryFile::open(bytes).err();
    assert_eq!(error(b" \n"), Some(FileError::Empty));
    assert_eq!(error(b"PK\x03\x04\0\0\x08"), Some(FileError::NotText));
    assert_eq!(error(b"title = 'Notes'"), Some(FileError::Unrecognised));
}

#[test]
fn stated_finishing_stacks_are_compared_but_never_used() {
    let replayed = only(&SAMPLE.replace("[400, 0, 300]", "[0, 400, 300]"));
    assert_eq!(
        (replayed.outcome.finishing_stacks, replayed.contradicts_file),
        (vec![400, 0, 300], true)
    );
    assert!(!only(SAMPLE).contradicts_file);
}

#[test]
fn a_hand_that_only_pokerkit_allows_replays_under_its_rules() {
    let replayed = only(
        "variant = 'NT'\nantes = []\nblinds_or_straddles = [50, 100]\nmin_bet = 100\nstarting_stacks = [900, 60, 900]
         actions = ['d dh p2 AsAd', 'd dh p3 KsKd', 'p3 cbr 160', 'p1 f', 'd db 3h8d9c', 'd db Jh', 'd db 4s']",
    );
    assert_eq!(
        (replayed.hand.record().setup.rulebook, replayed.outcome.nets),
        (Rulebook::PokerKit, vec![-50, 110, -60])
    );
}

#[test]
fn everything_in_a_record_survives_writing_and_reading() {
    let mut record = notation::hand("5/10 | 100:AsAd 100:KsKd 100:7c?? 100 | f f a c 3h8d9c Jh 4s")
        .unwrap()
        .into_record();
    record.setup.seats[0].name = "it's \"me\"\n[2]\n\\".into();
    record.setup.seats[1].chair = 7;
    record.setup.seats[3].post = 10;
    (record.rake, record.second_board) = (3, Some("3h8d9cKh5s".parse().unwrap()));
    let context = &mut record.context;
    (context.id, context.played_at, context.decimals) = ("ab12".into(), Some(1_798_000_000_000), 2);
    (context.hero, context.equity_seed, context.practice) =
        (Some(Seat::new(1)), u32::MAX, Some("raise_or_fold".into()));
    context.practice_from = 2;
    context.reads = vec![ReadInForce {
        seat: Seat::new(2),
        hands_observed: 40,
        per_mille: [("old-man".into(), 700)].into(),
    }];
    if let [Event::Play(first), Event::Play(second), ..] = &mut record.events[..] {
        (first.think_ms, first.timed_out, second.answer_shown) = (Some(1200), true, true);
    }
    let hand = Hand::replay(&record).unwrap();
    assert_eq!(only(&phh::write_numbered(&hand, 1)).hand, hand);
}

/// The fixture was written by the first release, and is never regenerated.
#[test]
fn our_own_fields_in_format_1_are_read_whole() {
    let released = include_str!("../released/format-1.phhs");
    let written: String =
        read(released).into_iter().map(|entry| phh::write(&entry.result.unwrap().hand)).collect();
    let own_fields = |text: &'_ str| -> Vec<String> {
        text.lines().filter(|line| line.starts_with('_')).map(String::from).collect()
    };
    let kept = own_fields(&written);
    assert!(kept.iter().any(|line| line.starts_with("_reads")));
    assert_eq!(kept, own_fields(released));
}
