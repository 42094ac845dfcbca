//! Tells the player what a resync changed.

use coach::words::{self, listed};
use holdem::{Board, Card, Chips, Hand, Table};

use crate::Unit;

/// In words, and whether the betting is no longer just what was reported.
pub(super) fn differences(before: &Hand, after: &Hand) -> (Vec<String>, bool) {
    let (old, new, unit) = (before.table(), after.table(), Unit::of(after.record()));
    let faces = |cards: &[Card]| cards.iter().map(|card| card.face()).collect::<Vec<_>>().join(" ");
    let mut notes = Vec::new();
    if !new.board().cards().starts_with(old.board().cards()) {
        notes.push(format!(
            "The board was {}, and is now {}.",
            faces(old.board().cards()),
            if new.board() == Board::EMPTY { "empty".into() } else { faces(new.board().cards()) }
        ));
    }
    let same = old
        .steps()
        .iter()
        .zip(new.steps())
        .take_while(|(old, new)| (old.seat(), old.action) == (new.seat(), new.action))
        .count();
    let assumed: Vec<String> = new.steps()[same..]
        .iter()
        .map(|step| format!("{} {}", new.name(step.seat()), unit.restate(&words::done(step))))
        .collect();
    if !assumed.is_empty() {
        notes.push(format!("Taken as played: {}.", listed(&assumed)));
    }
    let dead =
        |table: &Table| table.setup().seats.iter().map(|seat| seat.dead_blind).sum::<Chips>();
    if dead(new) != dead(old) && dead(new) > 0 {
        notes.push(format!(
            "No reported bet explains {} of the pot, so it counts as dead money.",
            unit.text(dead(new))
        ));
    }
    for seat in new.seats().filter(|seat| {
        old.setup().seats[seat.index()].stack != new.setup().seats[seat.index()].stack
    }) {
        notes.push(format!("{}: {} behind.", new.name(seat), unit.text(new.player(seat).stack)));
    }
    (notes, !assumed.is_empty() || dead(new) > 0)
}
