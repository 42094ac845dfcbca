#![cfg(test)]

use holdem::{Deal, Hand, Seat, notation};
use opponents::observation::{Clue, PublicHand, Tally};
use opponents::{Observed, Read};

const FOUR: &str = "5/10 | 1000 1000 1000 1000 |";

fn observed(hand: &Hand, seat: usize) -> Observed {
    let mut observed = Observed::default();
    observed.watch(&PublicHand::of(hand), Seat::new(seat));
    observed
}

/// VPIP, PFR, limp, 3-bet, c-bet, fold to c-bet and WTSD as count/chances, then bets and calls.
fn stats(line: &str, seat: usize) -> String {
    let stats = observed(&notation::hand(line).unwrap(), seat).stats;
    let tallies = [
        stats.vpip,
        stats.pfr,
        stats.limp,
        stats.three_bet,
        stats.cbet,
        stats.fold_to_cbet,
        stats.wtsd,
    ];
    let tallies = tallies.map(
        |Tally { count, chances }| {
            if chances == 0 { "-".into() } else { format!("{count}/{chances}") }
        },
    );
    format!("{} {}:{}", tallies.join(" "), stats.aggressive_actions, stats.calls)
}

#[test]
fn each_stat_counts_over_its_own_chances() {
    for (case, events, seat, expected) in [
        ("a walk is no chance", "f f f", 1, "- - - - - - - 0:0"),
        (
            "completing the small blind is a limp",
            "f f c x Kd9h4c b10 f",
            0,
            "1/1 0/1 1/1 - - - 0/1 1:0",
        ),
        ("checking the big blind is not", "f f c x Kd9h4c b10 f", 1, "0/1 0/1 - - - - 0/1 0:0"),
        ("a limp and a re-raise are one hand", "c r40 f f r120 f", 2, "1/1 1/1 1/1 1/1 - - - 0:0"),
        ("a 4-bet is no 3-bet", "r30 r90 r250 f f f", 0, "1/1 1/1 - - - - - 0:0"),
        ("a continuation bet", "r30 f f c Kd9h4c x b40 f", 2, "1/1 1/1 0/1 - 1/1 - 0/1 1:0"),
        ("folding to it", "r30 f f c Kd9h4c x b40 f", 1, "1/1 0/1 - 0/1 - 1/1 0/1 0:0"),
        (
            "a bet into the raiser takes the chance away",
            "r30 f f c Kd9h4c b40 f",
            2,
            "1/1 1/1 0/1 - - - 0/1 0:0",
        ),
        (
            "a raised continuation bet is not faced",
            "r30 c f c Kd9h4c x b40 r120 f f",
            1,
            "1/1 0/1 - 0/1 - - 0/1 0:0",
        ),
        (
            "an all-in cannot be re-raised, and reaches showdown",
            "a f f c Kd9h4c 2s 3s",
            1,
            "1/1 0/1 - - - - 1/1 0:0",
        ),
        (
            "calls and raises after the flop",
            "r30 f f c Kd9h4c x b40 c 2s x b90 r300 f",
            1,
            "1/1 0/1 - 0/1 - 0/1 0/1 1:1",
        ),
    ] {
        assert_eq!(stats(&format!("{FOUR} {events}"), seat), expected, "{case}");
    }
}

#[test]
fn the_aggression_factor_is_absent_with_no_calls() {
    let hand = notation::hand(&format!("{FOUR} r30 f f c Kd9h4c x b40 c 2s x b90 f")).unwrap();
    assert_eq!((observed(&hand, 2).stats.af(), observed(&hand, 1).stats.af()), (None, Some(0.0)));
}

#[test]
fn sizes_are_tied_to_strength_only_through_cards_that_were_shown() {
    let mut hand =
        notation::hand("5/10 | 1000:7c2d 1000:AsKs | r30 c Kd9h4c x b30 c 2s x x 3s x x").unwrap();
    let hidden = observed(&hand, 1).tells;
    assert_eq!(
        (
            hidden.open_size.value(),
            hidden.overall.bet_size.value(),
            hidden.when_strong.bet_size.samples
        ),
        (Some(3.0), Some(0.5), 0)
    );
    let deal = Deal {
        hole_cards: hand.record().hole_cards.iter().filter_map(|dealt| dealt.both()).collect(),
        board: hand.table().board(),
    };
    while let Some(show) = deal.next_event(hand.table()) {
        hand.apply(show).unwrap();
    }
    assert_eq!(observed(&hand, 1).tells.when_strong.bet_size.value(), Some(0.5));
}

#[test]
fn heads_up_play_is_kept_apart_from_full_table_clues() {
    let clues = observed(&notation::hand("5/10 | 1000 1000 | r25 f").unwrap(), 1).clues;
    assert_eq!(
        clues.iter().collect::<Vec<_>>(),
        [(Clue::OpensHeadsUp, Tally { count: 1, chances: 1 })]
    );
}

#[test]
fn under_ten_hands_it_is_too_early_to_say() {
    let hand = notation::hand(&format!("{FOUR} c f f x Kd9h4c b10 c 2s b40 c 3s b100 f")).unwrap();
    let mut seen = Observed::default();
    for _ in 0..10 {
        assert_eq!(Read::of(&seen), None);
        seen.watch(&PublicHand::of(&hand), Seat::new(2));
    }
    let read = Read::of(&seen).unwrap();
    assert_eq!(read.top().0.id, "station");
    assert!((read.ranked().iter().map(|(_, chance)| chance).sum::<f32>() - 1.0).abs() < 0.005);
    assert_eq!(Read::from_record(&read.to_record(Seat::new(2))), Some(read));
}
