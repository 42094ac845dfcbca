//! Tells the player what a resync changed.

use coach::words::{self, listed};
use holdem::{Action, Board, Card, Chips, Hand, Step, Table};

use crate::Unit;

pub(super) struct Differences {
    pub notes: Vec<String>,
    /// The plays that were not reported as they now stand.
    pub assumed: Vec<u32>,
    /// Whether the betting is no longer just what was reported.
    pub is_patched: bool,
}

/// For each step of `own`, the number of the same one in `other`: that player's turn on that street, if
/// they did the same for the same price.
fn counterparts(own: &Table, other: &Table) -> Vec<Option<usize>> {
    let counterpart = |(number, step): (usize, &Step)| {
        let is_theirs = |each: &Step| (each.street, each.seat()) == (step.street, step.seat());
        let turn = own.steps()[..number].iter().filter(|each| is_theirs(each)).count();
        let (found, same) =
            other.steps().iter().enumerate().filter(|(_, each)| is_theirs(each)).nth(turn)?;
        let is_same_price = matches!(step.action, Action::RaiseTo(_))
            || same.choices.to_call == step.choices.to_call;
        (same.action == step.action && is_same_price).then_some(found)
    };
    own.steps().iter().enumerate().map(counterpart).collect()
}

impl Differences {
    pub fn between(before: &Hand, after: &Hand) -> Self {
        let (old, new, unit) = (before.table(), after.table(), Unit::of(after.record()));
        let faces =
            |cards: &[Card]| cards.iter().map(|card| card.face()).collect::<Vec<_>>().join(" ");
        let mut notes = Vec::new();
        if !new.board().cards().starts_with(old.board().cards()) {
            notes.push(format!(
                "The board was {}, and is now {}.",
                faces(old.board().cards()),
                if new.board() == Board::EMPTY {
                    "empty".into()
                } else {
                    faces(new.board().cards())
                }
            ));
        }
        let (kept, reported) = (counterparts(old, new), counterparts(new, old));
        for (label, table, found) in
            [("Taken back", old, &kept), ("Taken as played", new, &reported)]
        {
            let alone = table.steps().iter().zip(found).filter(|(_, found)| found.is_none());
            let done: Vec<String> = alone
                .map(|(step, _)| {
                    format!(
                        "{} {}",
                        table.name(step.seat()),
                        words::done_with(step, &|chips| unit.text(chips))
                    )
                })
                .collect();
            notes.extend((!done.is_empty()).then(|| format!("{label}: {}.", listed(&done))));
        }
        let is_assumed = |&number: &u32| {
            reported[number as usize]
                .is_none_or(|old| before.context().ungraded.contains(&(old as u32)))
        };
        let assumed: Vec<u32> = (0..reported.len() as u32).filter(is_assumed).collect();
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
            notes.push(format!(
                "{}: {} behind.",
                new.name(seat),
                unit.text(new.player(seat).stack)
            ));
        }
        Self { notes, is_patched: !assumed.is_empty() || dead(new) > 0, assumed }
    }
}
