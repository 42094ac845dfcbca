//! Checking what the player saw against what the engine worked out.

use crate::cards::without;
use crate::{Board, Card, Event, Outcome, Tile, Tiles};

pub const DESYNC: &str = "The board you described does not match the engine's state. \
    Let's resync your entire hand and the visible board state.";

/// A play's effects as the player saw them. What is `None` was not reported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Observed {
    pub destroyed: Option<Vec<CardRef>>,
    pub spawned: Option<Vec<CardRef>>,
    pub added_to_hand: Option<Vec<Card>>,
    pub powers: Vec<(Tile, i16)>,
}

/// A card that the player points out by its name or by its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardRef {
    On(Tile),
    Named(Card),
}

impl Observed {
    pub fn disagreements(&self, outcome: &Outcome) -> Vec<String> {
        let (mut destroyed, mut spawned, mut added) = (Vec::new(), Vec::new(), Vec::new());
        for event in &outcome.events {
            match *event {
                // A replaced card may be mentioned or not.
                Event::Destroyed { side, card, tile } => {
                    destroyed.push((card, tile, outcome.losses(side).has(tile)));
                }
                Event::Spawned { card, tile, .. } => spawned.push((card, tile, true)),
                Event::AddedToHand { card, .. } => added.push(card),
            }
        }
        let mut lines = compare("destroyed", self.destroyed.as_deref(), destroyed);
        lines.extend(compare("spawned", self.spawned.as_deref(), spawned));
        if let Some(seen) = &self.added_to_hand {
            let unexpected = without(seen, &added).into_iter();
            lines.extend(unexpected.map(|card| format!("The engine added no {card} to a hand.")));
            let unseen = without(&added, seen).into_iter();
            lines.extend(unseen.map(|card| format!("The engine also added {card} to a hand.")));
        }
        for &(tile, power) in
            self.powers.iter().filter(|&&(tile, it)| outcome.after.power(tile) != it)
        {
            let spot = outcome.after.spot(tile);
            lines.push(format!("{tile}: you saw power {power}, and the engine has {spot}."));
        }
        lines
    }
}

fn compare(
    verb: &str,
    seen: Option<&[CardRef]>,
    mut known: Vec<(Card, Tile, bool)>,
) -> Vec<String> {
    let Some(mut seen) = seen.map(<[CardRef]>::to_vec) else { return Vec::new() };
    // Tiles are matched first, because a name could fit either of two copies.
    seen.sort();
    let mut lines = Vec::new();
    for card_ref in seen {
        let fits =
            |&(card, tile, _): &_| [CardRef::Named(card), CardRef::On(tile)].contains(&card_ref);
        match (known.iter().position(fits), card_ref) {
            (Some(place), _) => drop(known.remove(place)),
            (None, CardRef::Named(card)) => lines.push(format!("The engine {verb} no {card}.")),
            (None, CardRef::On(tile)) => {
                lines.push(format!("The engine {verb} nothing on {tile}."))
            }
        }
    }
    let unseen = known.into_iter().filter(|&(.., expected)| expected);
    lines.extend(unseen.map(|(card, tile, _)| format!("The engine also {verb} {card} on {tile}.")));
    lines
}

/// One line for each tile on which the boards disagree.
pub fn differences(engine: &Board, seen: &Board) -> Vec<String> {
    let differs = |&tile: &Tile| !engine.spot(tile).looks_like(seen.spot(tile));
    let line = |tile| {
        format!("{tile}: you see {}, and the engine had {}.", seen.spot(tile), engine.spot(tile))
    };
    Tiles::ALL.into_iter().filter(differs).map(line).collect()
}
