//! Squares what a file says was paid with the pot that the engine has counted.

use holdem::{Chips, Hand, Seat, Table};

/// As a share of the pot. A jackpot's fee can take a rake past 10%; a larger shortfall is a line that was lost.
const MOST_RAKE: f64 = 0.2;

/// What is left of the pot once `paid` has been. Some files pay an uncalled bet through the pot, and do not say so.
pub(crate) fn rake_left_by(table: &Table, paid: Chips, is_raked: bool) -> Option<Chips> {
    let (pot, returned) = (table.pot(), table.returned().map_or(0, |(_, chips)| chips));
    let rake = pot.checked_sub(paid).or((pot + returned).checked_sub(paid))?;
    let most = if is_raked { (MOST_RAKE * pot as f64).ceil() as Chips } else { 0 };
    (rake <= most).then_some(rake)
}

/// Whoever wins nothing at a showdown without showing has mucked. So have the losers to unknown cards.
pub(crate) fn mucking(hand: &Hand, payouts: &[Chips]) -> Vec<Seat> {
    let table = hand.table();
    let winners = table.live_seats().filter(|seat| payouts[seat.index()] > 0);
    let is_unseen = winners.clone().any(|seat| hand.view(seat).is_none());
    let mucks = |&seat: &Seat| {
        payouts[seat.index()] == 0 && (is_unseen || table.player(seat).shown.is_none())
    };
    if winners.count() == 0 { Vec::new() } else { table.live_seats().filter(mucks).collect() }
}

/// Chips that nobody matched are their owner's either way, but sites differ from the engine on whether
/// they pass through the pot. False if that is not why `stated` differs from the engine's pot.
pub(crate) fn move_unmatched_chips(table: &Table, payouts: &mut [Chips], stated: Chips) -> bool {
    let pot = table.pot();
    if stated == pot {
        return true;
    }
    if let Some((seat, returned)) = table.returned()
        && stated == pot + returned
        && payouts[seat.index()] >= returned
    {
        payouts[seat.index()] -= returned;
        return true;
    }
    let committed = |seat: Seat| table.player(seat).committed;
    // Some converters give the winner of a walk their whole blind back.
    if let Some((seat, _)) = table.returned().filter(|_| table.live_seats().count() == 1)
        && table.steps().iter().all(|step| !step.action.is_voluntary())
        && stated == pot - committed(seat)
    {
        payouts[seat.index()] += committed(seat);
        return true;
    }
    let Some(top) = table.seats().max_by_key(|&seat| committed(seat)) else { return false };
    let matched = table.seats().filter(|&seat| seat != top).map(committed).max().unwrap_or(0);
    let unmatched = committed(top) - matched;
    let fits = stated == pot - unmatched;
    if fits {
        payouts[top.index()] += unmatched;
    }
    fits
}
