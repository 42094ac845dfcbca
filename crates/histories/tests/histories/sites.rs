use histories::HistoryFile;
use holdem::rules::Rulebook;
use holdem::{Position, Seat};

use crate::{GGPOKER, POKERSTARS, only, read, results};

const NETS: [&str; 3] = [
    "250000000001 [389, -10, -505, 0, -5, 70]",
    "250000000002 [-70, -310, 440, 0, -60]",
    "250000000003 [3800, -4000]",
];

/// The heads-up hand, which is last.
fn short_hand() -> &'static str {
    &POKERSTARS[POKERSTARS.find("PokerStars Zoom").unwrap()..]
}

fn with_header(header: &str) -> String {
    format!("{header}\n{}", short_hand().split_once('\n').unwrap().1)
}

#[test]
fn pokerstars_hands_give_a_net_for_everyone_listed() {
    assert_eq!(results(POKERSTARS), NETS);
}

#[test]
fn ggpoker_hands_replay_with_straddles_house_money_and_three_runs() {
    assert_eq!(
        results(GGPOKER),
        ["TM900000002 [750, -1250, 500]", "HD900000001 [-5, -10, -180, 235]"]
    );
}

#[test]
fn a_record_keeps_the_cards_time_and_place() {
    let hand = only(POKERSTARS).hand;
    let (record, origin) = (hand.record(), hand.context().origin.clone().unwrap());
    let cards: Vec<String> = record.hole_cards.iter().map(ToString::to_string).collect();
    assert_eq!(cards, ["AsAd", "7c??", "Ts9s", "????", "KhKd"]);
    assert_eq!(hand.table().mucked(), [Seat::new(2)]);
    assert_eq!(record.context.id, "pokerstars-250000000001");
    assert_eq!(record.context.played_at, Some(1_719_858_600_000));
    assert_eq!(hand.table().position(record.context.hero.unwrap()), Position::Button);
    assert_eq!([origin.site, origin.table, origin.currency], ["PokerStars", "Vesta II", "EUR"]);
}

#[test]
fn only_a_hand_that_needs_it_is_freed_from_the_standard_rules() {
    let rulebook = |entry: histories::Entry| entry.result.unwrap().hand.record().setup.rulebook;
    let rulebooks: Vec<_> = read(POKERSTARS).into_iter().map(rulebook).collect();
    assert_eq!(rulebooks, [Rulebook::Standard, Rulebook::Recorded, Rulebook::Standard]);
}

#[test]
fn a_name_may_end_in_a_space_and_a_club_may_be_called_anything() {
    assert_eq!(results(short_hand().replace("ace", "ace ")), NETS[2..]);
    let club = "PokerStars Home Game #1: {#1 (a/b) - club} Tournament #7, 300+20 Hold'em No Limit - Level I (1/1)";
    assert_eq!(results(with_header(club).replace("$0.50", "$1").replace('$', "")), ["1 [38, -40]"]);
}

#[test]
fn nothing_behind_a_cap_is_in_play() {
    let capped = short_hand()
        .replace("$1.00)", "$1.00 - $40 Cap -  USD)")
        .replace("$40 in", "$90 in")
        .replace("is all-in", "has reached the $40 cap");
    assert_eq!(results(capped), NETS[2..]);
}

#[test]
fn a_broken_hand_is_reported_with_its_line_and_cause_while_the_rest_are_read() {
    for (from, to, error) in [
        ("Hero: calls €1.50", "Hero: calls €1.40", "22: Hero puts in 1.40 with 1.50 to call"),
        ("Hero: bets €3", "Hero: bets €30", "25: Hero puts in 30.00 with a stack of 10.50"),
        ("Zoë (€2 in", "Zoë (€3 in", "19: Zoë is all-in for 1.95 with a stack of 2.95"),
        ("Hero: bets €3", "Hero: bets €3,0", "25: \"€3,0\" is not an amount"),
        ("Hero: bets €3", "Hero: wagers €3", "25: \"wagers €3\" is not a known action"),
        ("late: folds", "later: folds", "16: later plays but has no seat"),
        (
            "late: folds\n",
            &"late: folds\n".repeat(1001),
            "1023: the hand is over the limit of 1000",
        ),
        ("late: folds\n", "\n", "18: the hand goes on while late is still to act"),
        ("[Ts 9s]", "[Ts 9c]", "23: 9c is dealt twice"),
        ("shows [Kh Kd]", "shows [Kh Ks]", "34: Hero has more than two cards"),
        ("9c] [Jh]", "9s] [Jh]", "27: these are not the board's cards"),
        (
            "Rake €0.61",
            "Rake €0.60",
            "40: the pot is given as 12.20, but the winnings and the rake make 12.19",
        ),
        ("late: posts small blind €0.05\n", "\n", "40: the bets make a pot of 12.15, but"),
        (
            "Hero collected €5.70",
            "Zoë collected €5.70",
            "40: Zoë is paid more than their cards win",
        ),
        ("Seat 7: late (", "Seat 4: late (", "7: late, or their seat, is listed twice"),
        ("ace: posts big blind €0.10\n", "\n", "1: nobody posts a big blind"),
        ("Seat #9 is the button", "", "2: the line after the first should name"),
        (
            "*** HOLE CARDS ***\nDealt to Hero [Kh",
            "Hand cancelled\n[",
            "13: the site cancelled the hand",
        ),
    ] {
        let results = results(POKERSTARS.replace(from, to));
        assert!(results[0].starts_with(&format!("250000000001 line {error}")), "{}", results[0]);
        assert_eq!(results[1..], NETS[1..]);
    }
}

#[test]
fn a_hand_cut_off_anywhere_before_its_rake_is_refused_and_spoils_no_other() {
    let text = short_hand();
    for end in text.find('#').unwrap() + 14..text.find("Rake $2").unwrap() + 6 {
        let results = results(format!("{}{text}", &text[..end]));
        assert!(results[0].starts_with("250000000003 line"), "{end}: {}", results[0]);
        let is_before_pot = end < text.find("Total pot").unwrap();
        assert!(!is_before_pot || results[0].contains("cut off"), "{end}: {}", results[0]);
        assert_eq!(results[1..], NETS[2..]);
    }
}

#[test]
fn a_hand_without_its_first_line_is_not_passed_over_and_chat_starts_none() {
    let results = results(POKERSTARS.replace("PokerStars Hand #250000000002", ""));
    assert!(results[1].starts_with(" line 50: the hand's first line is missing"), "{results:?}");
    assert_eq!([&results[0], &results[2]], [NETS[0], NETS[2]]);
    let chat = POKERSTARS.replace("\"Hero: folds\"", "\"see PokerStars Hand #1: wow\"");
    assert_eq!(crate::results(chat), NETS);
}

#[test]
fn another_game_is_named() {
    let tournament = |game| format!("Tournament #7, $1+$0.10 USD {game} - Level I (10/20)");
    for (described, game) in [
        ("Omaha Pot Limit ($0.50/$1.00 USD)".into(), "Omaha Pot Limit"),
        ("Hold'em Limit ($1/$2 USD)".into(), "Hold'em Limit"),
        ("Hold'em Pot Limit ($0.50/$1.00 USD)".into(), "Hold'em Pot Limit"),
        ("6+ Hold'em No Limit (Button Blind $1 - Ante $1 USD)".into(), "6+ Hold'em No Limit"),
        ("HORSE (Razz Limit, $1/$2 USD)".into(), "Razz Limit"),
        ("PLO-5 ($0.5/$1)".into(), "PLO-5"),
        (tournament("5 Card Omaha Hi/Lo No Limit"), "5 Card Omaha Hi/Lo No Limit"),
        (tournament("Showtime Hold'em No Limit"), "Showtime Hold'em No Limit"),
        (tournament("8-Game (7 Card Stud Limit)"), "7 Card Stud Limit"),
    ] {
        let text = with_header(&format!("PokerStars Hand #1: {described} - 2024/07/02 1:00:00 ET"));
        let expected = format!("1 line 1: the game \"{game}\" is not supported");
        assert!(results(&text)[0].starts_with(&expected), "{}", results(&text)[0]);
    }
    let mixed =
        "PokerStars Hand #1: 8-Game (Hold'em No Limit, $0.50/$1 USD) - 2024/07/02 1:00:00 ET";
    assert_eq!(results(with_header(mixed)), ["1 [3800, -4000]"]);
}

#[test]
fn another_site_or_language_is_named_alone_or_among_other_hands() {
    for (header, named) in [
        ("CoinPoker Hand #1: Hold'em No Limit (0.50/1 ) 2024/07/02 01:00:00 GMT", "from CoinPoker"),
        (
            "PokerStars Hand Nr. 250000000003: Hold'em No Limit ($0.50/$1) - 02.07.2024 1:00:00 ET",
            "in German",
        ),
        (
            "Main PokerStars n°250000000003 : Hold'em No Limit (0,50 €/1 €) - 02/07/2024 1:00:00 ET",
            "in French",
        ),
    ] {
        let text = with_header(header);
        let alone = HistoryFile::open(text.as_bytes()).err().unwrap().to_string();
        assert!(alone.starts_with(&format!("histories {named}")), "{alone}");
        let among = results(format!("{POKERSTARS}{text}{}", short_hand()));
        assert_eq!(among[3], format!(" line 107: {alone}"));
        assert_eq!([&among[2], &among[4]], [NETS[2]; 2]);
    }
    let translated = short_hand().replace("Seat", "Platz").replace("in chips", "in Chips");
    assert!(results(translated)[0].contains("in another language are not supported"));
}

#[test]
fn a_file_with_no_hands_is_named_for_what_it_is() {
    for (text, cause) in [
        (
            "PokerStars Tournament #3700000001, No Limit Hold'em\nBuy-In: $1.00/$0.10",
            "tournament summary",
        ),
        ("Rar!\x1A\x07\0\x01", "a RAR archive"),
        (short_hand().split_once('\n').unwrap().1, "the first line is missing"),
    ] {
        let error = HistoryFile::open(text.as_bytes()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
