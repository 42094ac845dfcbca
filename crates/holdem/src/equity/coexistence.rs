//! Finds out whether any deal exists, so that sampling never waits for one that cannot come.

use std::collections::BTreeSet;

use super::{Combo, EquityError};
use crate::cards::CardSet;

/// Bounds the search to about a second. Only contrived ranges come near it.
const MAX_DEAD_ENDS: usize = 200_000;

pub(super) fn check(players: &[Vec<Combo>]) -> Result<(), EquityError> {
    let mut narrowest_first: Vec<&[Combo]> = players.iter().map(Vec::as_slice).collect();
    narrowest_first.sort_by_key(|combos| combos.len());
    if can_deal(&narrowest_first, CardSet::EMPTY, &mut BTreeSet::new())? {
        Ok(())
    } else {
        Err(EquityError::CannotCoexist)
    }
}

fn can_deal(
    players: &[&[Combo]],
    used: CardSet,
    dead_ends: &mut BTreeSet<CardSet>,
) -> Result<bool, EquityError> {
    let Some((next, rest)) = players.split_first() else { return Ok(true) };
    if dead_ends.contains(&used) {
        return Ok(false);
    }
    for combo in next.iter().filter(|combo| !combo.cards.overlaps(used)) {
        if can_deal(rest, used | combo.cards, dead_ends)? {
            return Ok(true);
        }
    }
    dead_ends.insert(used);
    if dead_ends.len() > MAX_DEAD_ENDS { Err(EquityError::TooCrowded) } else { Ok(false) }
}
