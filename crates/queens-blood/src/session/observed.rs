//! Checking what the player saw against what the engine worked out.

use protocol::Refusal;

use crate::cards::{resolve, without};
use crate::prose::quoted;
use crate::{Board, Card, Code, Event, Outcome, Spot, Tile, Tiles};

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

impl CardRef {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        Tile::mentioned(text)
            .map_or_else(|| resolve(text).map(Self::Named), |tile| Ok(Self::On(tile)))
    }
}

/// Absent if nothing was typed, and empty for "none".
fn typed_list<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> Result<Option<Vec<T>>, Refusal> {
    match text.trim().to_lowercase().as_str() {
        "" => Ok(None),
        "none" | "nothing" | "no" | "-" => Ok(Some(Vec::new())),
        _ => {
            let items = text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
            items.map(read).collect::<Result<_, _>>().map(Some)
        }
    }
}

impl Observed {
    /// From lists with commas, as a player types them. A power is a tile and a number: `mid-3 4`.
    pub fn read([destroyed, spawned, added_to_hand, powers]: [&str; 4]) -> Result<Self, Refusal> {
        let power = |text: &str| {
            let (tile, power) = text.rsplit_once([' ', '=', ':']).unwrap_or_default();
            Tile::mentioned(tile.trim_end_matches([' ', '=', ':']))
                .zip(power.parse().ok())
                .ok_or_else(|| {
                    Code::InvalidPayload.because(format!(
                        "{} is not a tile and its power, as in MID-3 4.",
                        quoted(text)
                    ))
                })
        };
        Ok(Self {
            destroyed: typed_list(destroyed, CardRef::read)?,
            spawned: typed_list(spawned, CardRef::read)?,
            added_to_hand: typed_list(added_to_hand, resolve)?,
            powers: typed_list(powers, power)?.unwrap_or_default(),
        })
    }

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
    differences_in_words(engine, seen, |spot| spot.to_string())
}

/// [`differences`], with the caller's words for what is on a tile.
pub fn differences_in_words(
    engine: &Board,
    seen: &Board,
    words: impl Fn(Spot) -> String,
) -> Vec<String> {
    let differs = |&tile: &Tile| !engine.spot(tile).looks_like(seen.spot(tile));
    let line = |tile| {
        let [seen, had] = [seen, engine].map(|board| words(board.spot(tile)));
        format!("{tile}: you see {seen}, and the engine had {had}.")
    };
    Tiles::ALL.into_iter().filter(differs).map(line).collect()
}
