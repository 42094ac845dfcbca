use holdem::{Position, notation};
use imports::search::{Ending, Order, Reach, Source};
use imports::{ROWS_FORMAT, Row, Rows, Search};

use crate::{GGPOKER, PHH, POKERSTARS, hands};

/// Kings, 72o, queens, AJo, aces, and a hand played here with 65s.
fn rows() -> Vec<Row> {
    let mut record = notation::hand("5/10 | 100:6s5s 100 | r30 f").unwrap().into_record();
    (record.context.hero, record.context.played_at) =
        (Some(holdem::Seat::new(0)), Some(1_800_000_000_000));
    let played = Row::played(&holdem::Hand::replay(&record).unwrap());
    let imported = hands(&[POKERSTARS, GGPOKER]).into_iter().map(|hand| Row::imported(&hand, 0));
    imported.chain([played]).map(Result::unwrap).collect()
}

fn found(search: Search) -> String {
    let rows = rows();
    let name = |row: &Row| row.cards.both().unwrap().starting_hand().to_string();
    search.run(&rows).into_iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn words_find_cards_ranges_names_places_and_dates() {
    for (text, hands) in [
        ("", "65s AJo AA QQ KK 72o"),
        ("QQ+", "AA QQ KK"),
        ("AJo, QQ+", "AJo AA QQ KK"),
        ("ggpoker AKs, QQ+", "AA"),
        ("aj", "AJo"),
        ("K♥K♦", "KK"),
        ("3h 9c", "AA KK"),
        ("ZOË", "KK 72o"),
        ("zoë, 22+", "KK"),
        ("vesta ii", "KK"),
        ("ggpoker", "AJo AA"),
        ("#250000000003", "QQ"),
        ("2024/07", "QQ KK"),
        ("2024-01-15", "72o"),
        ("nobody", ""),
    ] {
        assert_eq!(found(Search { text: text.into(), ..Search::default() }), hands, "{text}");
    }
}

#[test]
fn filters_narrow_and_amounts_are_ordered_in_big_blinds() {
    let all = Search::default;
    assert_eq!(found(Search { source: Some(Source::Played), ..all() }), "65s");
    assert_eq!(found(Search { position: Some(Position::Cutoff), ..all() }), "72o");
    assert_eq!(found(Search { result: Some(Ending::Lost), ..all() }), "65s 72o");
    assert_eq!(
        found(Search { reach: Reach::Flop, order: Order::Oldest, ..all() }),
        "72o KK QQ AA AJo"
    );
    assert_eq!(
        found(Search { reach: Reach::Showdown, order: Order::BiggestPot, ..all() }),
        "AA KK QQ AJo"
    );
    assert_eq!(found(Search { order: Order::BiggestWin, ..all() }), "QQ AA KK AJo 65s 72o");
}

#[test]
fn a_hand_with_no_hero_is_listed_from_its_winner() {
    let row = Row::imported(&hands(&[PHH])[0], 77).unwrap();
    assert_eq!((&*row.players[0], row.is_yours, row.net, row.at), ("Three", false, 200, 77));
}

#[test]
fn stored_rows_of_format_one_open_whole() {
    let stored: Rows = serde_json::from_str(include_str!("../fixtures/rows-1.json")).unwrap();
    let mut rows = rows();
    assert_eq!(rows.iter_mut().filter_map(|row| row.cashed_out.take()).collect::<Vec<_>>(), [150]);
    assert_eq!((stored.format, &stored.rows), (ROWS_FORMAT, &rows));
    assert_eq!([0, 1].map(|at| stored.rows[at].net_in_words()), ["+€0.70", "−310"]);
}
