#![cfg(test)]

use histories::{Entry, FileError, HistoryFile, Replayed, phh};
use holdem::record::ReadInForce;
use holdem::rules::Rulebook;
use holdem::{Event, Hand, Rng, Seat, notation};

const SAMPLE: &str = include_str!("fixtures/three-hands.phhs");

fn read(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    HistoryFile::open(bytes.as_ref()).unwrap().hands().collect()
}

fn only(text: &str) -> Replayed {
    read(text).remove(0).result.unwrap()
}

/// Each hand as its id and nets, or its id and error.
fn results(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |entry: Entry| match entry.result {
        Ok(replayed) => format!("{} {:?}", entry.id.unwrap_or_default(), replayed.outcome.nets),
        Err(error) => format!("{} {error}", entry.id.unwrap_or_default()),
    };
    read(bytes).into_iter().map(describe).collect()
}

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
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |bom: &str, to_bytes: fn(u16) -> [u8; 2]| {
        format!("{bom}{SAMPLE}").encode_utf16().flat_map(to_bytes).collect()
    };
    let variants: [Vec<u8>; 9] = [
        format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")).into(),
        SAMPLE.replace('\n', "\r").into(),
        SAMPLE.replace('\n', "  \n\n  ").into(),
        SAMPLE.replace(" = ", "\u{A0}=\u{A0}").into(),
        format!("My hands\n\n{SAMPLE}\u{1A}").into(),
        SAMPLE.chars().map(|c| c as u8).collect(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
    ];
    for bytes in variants {
        assert_eq!(results(&bytes), results(SAMPLE));
        assert_eq!(read(&bytes)[0].result.as_ref().unwrap().hand.table().name(Seat::new(0)), "Zoë");
    }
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
    assert_eq!(error(b"PokerStars Hand #1: Hold'em No Limit"), Some(FileError::NotPhh));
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

#[test]
fn hands_of_other_programs_survive_writing_and_reading() {
    for entry in read(SAMPLE) {
        let hand = entry.result.unwrap().hand;
        assert_eq!(only(&phh::write(&hand)).hand, hand);
    }
}

#[test]
fn damaged_files_give_errors_and_never_invent_chips() {
    let mut rng = Rng::new(5);
    let mut refused = 0;
    for _ in 0..4000 {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for _ in 0..=rng.below(3) {
            let (at, from) = (rng.below(bytes.len()), rng.below(bytes.len()));
            match rng.below(4) {
                0 => bytes[at] = bytes[from],
                1 => bytes[at] = rng.below(256) as u8,
                2 => _ = bytes.remove(at),
                _ => _ = bytes.splice(at..at, vec![b'9'; rng.below(20)]),
            }
        }
        for entry in HistoryFile::open(&bytes).iter().flat_map(HistoryFile::hands) {
            match entry.result {
                Ok(replayed) => assert_eq!(replayed.outcome.nets.iter().sum::<i64>(), 0),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 2000, "only {refused} damaged hands were refused");
}
