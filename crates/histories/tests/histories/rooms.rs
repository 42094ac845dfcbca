//! The sites that have a format of their own.

use holdem::Seat;

use crate::{POKERSTARS, ROOMS, assert_survives_export, only, read, results, saving};

fn sample(site: &str) -> &'static str {
    ROOMS.iter().find(|(own, _)| *own == site).unwrap().1
}

#[test]
fn every_site_tells_the_same_hand() {
    let first = only(ROOMS[0].1);
    for (site, text) in ROOMS {
        let replayed = only(text);
        let (hand, context) = (&replayed.hand, replayed.hand.context());
        let won = if site == "Poker Now" { 1750 } else { 1600 };
        assert_eq!(replayed.outcome.nets, [-50, -1700, won], "{site}");
        assert!(hand.record().plays().eq(first.hand.record().plays()), "{site}");
        assert_eq!(hand.view(context.hero.unwrap()).unwrap().cards, "AhKh".parse().unwrap());
        assert_eq!(context.origin.as_ref().unwrap().site, site);
        assert!(histories::date(context.played_at.unwrap()).ends_with("-08-09"), "{site}");
        assert_survives_export(&replayed);
    }
}

#[test]
fn their_texts_read_the_same_however_they_were_saved() {
    for (site, text) in ROOMS {
        if !["iPoker", "Poker Now"].contains(&site) {
            saving::assert_reads_the_same(text);
        }
    }
}

#[test]
fn their_texts_may_be_joined() {
    let parts =
        [sample("Winamax"), POKERSTARS, sample("Ignition"), sample("WPN"), sample("888poker")];
    assert_eq!(results(parts.concat()), parts.map(results).concat());
}

#[test]
fn a_poker_now_log_may_be_sorted_or_saved_by_a_spreadsheet() {
    let log = sample("Poker Now");
    let oldest_first: Vec<&str> = log.lines().rev().collect();
    let semicolons = log.replace("\",2025", "\";2025").replace("Z,", "Z;");
    for text in
        [oldest_first.join("\n"), semicolons, format!("\u{FEFF}{}", log.replace('\n', "\r\n"))]
    {
        assert_eq!(only(&text).hand, only(log).hand);
    }
}

#[test]
fn cards_that_a_poker_now_log_gives_to_nobody_can_be_claimed() {
    let unshown: Vec<&str> =
        sample("Poker Now").lines().filter(|line| !line.contains("shows a")).collect();
    let record = only(&unshown.join("\n")).hand.into_record();
    assert_eq!(record.context.hero, None);
    let claimed = record.claimed_by(Seat::new(2));
    assert_eq!(
        (claimed.context.hero, claimed.hole_cards[2].to_string()),
        (Some(Seat::new(2)), "AhKh".into())
    );
}

#[test]
fn ignition_may_number_seats_through_the_field_and_give_the_board_only_at_the_end() {
    let text = sample("Ignition").replace("Seat 2:", "Seat 317:");
    let (start, rest) = text.split_once("Big Blind : Calls $2").unwrap();
    let end = &rest[rest.find("Big Blind : Showdown").unwrap()..];
    let text =
        format!("{start}Big Blind : All-in(raise) $99 to $100\nDealer  [ME] : All-in $97\n{end}");
    let hand = only(&text.replace("$33", "$198").replace("$34.50", "$200.50"));
    assert_eq!(hand.outcome.nets, [-50, -10_000, 9800]);
}

#[test]
fn a_rake_that_no_site_takes_is_refused() {
    let error = read(sample("888poker").replace("$33", "$3")).remove(0).result.err().unwrap();
    assert!(error.to_string().contains("a pot of 34.50"), "{error}");
}
