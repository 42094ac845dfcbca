//! Hands whose betting ended with cards still to come: who is ahead, and how much of the result was luck.

use holdem::equity::Matchup;
use holdem::money::Denomination;
use holdem::{Board, Hand, Range, Rng, Seat, Street};

use crate::words::counted;

/// Each live seat's chance, once all their cards are face up and until the river. Otherwise empty.
pub fn chances(hand: &Hand) -> Vec<(Seat, f32)> {
    let table = hand.table();
    let seats: Vec<Seat> = table.live_seats().collect();
    let mut rng = Rng::new(hand.context().equity_seed.into());
    let is_running_out = seats.len() > 1 && table.board().cards_to_come() > 0;
    let shares = is_running_out.then(|| shares(hand, &seats, table.board(), &mut rng)).flatten();
    seats.into_iter().zip(shares.into_iter().flatten().map(|share| share as f32)).collect()
}

/// Absent unless all their cards have been shown.
fn shares(hand: &Hand, seats: &[Seat], board: Board, rng: &mut Rng) -> Option<Vec<f64>> {
    let shown = seats.iter().map(|&seat| hand.table().player(seat).shown.map(Range::only));
    let hands: Vec<Range> = shown.collect::<Option<_>>()?;
    let equities = Matchup::new(&hands.iter().collect::<Vec<_>>(), board)
        .and_then(|matchup| matchup.estimate(2_000.0, 20_000, rng));
    // A pot that only one player can win is no matchup.
    Some(equities.map_or_else(|_| vec![1.0; seats.len()], |equities| equities.shares))
}

/// The chips that `hero` won beyond what their equity was worth. Absent unless they were in such a hand.
pub fn luck(hand: &Hand, hero: Seat) -> Option<f64> {
    let table = hand.table();
    let street = table.steps().last().map_or(Street::Preflop, |step| step.street);
    let board = Board::new(&table.board().cards()[..street.board_size()])
        .ok()
        .filter(|board| board.cards_to_come() > 0)?;
    table.player(hero).shown?;
    let mut rng = Rng::new(hand.context().equity_seed.into());
    let mut expected = 0.0;
    for pot in table.pots() {
        let Some(own) = pot.eligible.iter().position(|&seat| seat == hero) else { continue };
        expected += pot.amount as f64 * shares(hand, &pot.eligible, board, &mut rng)?[own];
    }
    let won = hand.outcome().ok()?.finishing_stacks[hero.index()] - table.player(hero).stack;
    let after_rake = 1.0 - hand.record().rake as f64 / table.pot().max(1) as f64;
    Some(won as f64 - expected * after_rake)
}

/// `net` and `luck` are in chips.
pub(crate) fn luck_in_words(net: i64, all_ins: u32, luck: f64, unit: Denomination) -> String {
    match all_ins {
        0 => format!("Your result was {}, with no all-in before the river.", unit.signed(net)),
        _ => format!(
            "Your result was {}. With average luck in {} it would have been {}.",
            unit.signed(net),
            counted(all_ins as usize, "all-in"),
            unit.signed(net - luck.round() as i64)
        ),
    }
}
