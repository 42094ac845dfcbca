//! What a move does, for a preview before it is played and a summary after.

use protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::{Board, Event, Lane, Move, Side, Spot, Tile, Tiles};
use crate::prose::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileChange {
    pub tile: Tile,
    pub before: Spot,
    pub after: Spot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub side: Side,
    pub played: Move,
    pub before: Board,
    pub after: Board,
    pub events: Vec<Event>,
}

impl Board {
    pub fn outcome(&self, side: Side, played: Move) -> Result<Outcome, Refusal> {
        let (mut after, mut events) = (*self, Vec::new());
        if let Move::Play { card, tile } = played {
            self.check(side, card, tile)?;
            after.place(side, card, tile, &mut events);
        }
        Ok(Outcome { side, played, before: *self, after, events })
    }

    /// The tiles that look different on the other board.
    pub fn changes_to(&self, other: &Self) -> Vec<TileChange> {
        let change = |tile| TileChange { tile, before: self.spot(tile), after: other.spot(tile) };
        let all = Tiles::ALL.into_iter().map(change);
        all.filter(|change| !change.before.looks_like(change.after)).collect()
    }
}

impl Outcome {
    /// The change in the mover's lead in the lane.
    pub fn lane_gain(&self, lane: Lane) -> i32 {
        self.after.lane(lane).lead(self.side) - self.before.lane(lane).lead(self.side)
    }

    /// Tiles whose pawns changed sides.
    pub fn captured(&self) -> Tiles {
        self.before.pawns_of(self.side.other()) & self.after.pawns_of(self.side)
    }

    /// Tiles that the mover gained and that held no pawns before.
    pub fn claimed(&self) -> Tiles {
        self.after.pawns_of(self.side) - self.before.pawns_of(self.side) - self.captured()
    }

    pub fn ranked_up(&self) -> Tiles {
        let kept = self.before.pawns_of(self.side) & self.after.pawns_of(self.side);
        kept.into_iter().filter(|&tile| self.after.rank(tile) > self.before.rank(tile)).collect()
    }

    /// Where that side lost a card, other than by replacing it.
    pub fn losses(&self, of: Side) -> Tiles {
        let lost = |event: &Event| match *event {
            Event::Destroyed { side, card, tile } if side == of => {
                (self.played.tile() != Some(tile) || self.before.card(tile) != Some(card))
                    .then_some(tile)
            }
            _ => None,
        };
        self.events.iter().filter_map(lost).collect()
    }

    /// Tiles that a destruction left empty. The sources disagree on what remains there.
    pub fn emptied(&self) -> Tiles {
        let lost = self.losses(Side::You) | self.losses(Side::Enemy);
        lost.into_iter().filter(|&tile| self.after.card(tile).is_none()).collect()
    }

    /// One sentence an effect, addressed to `reader`.
    pub fn lines(&self, reader: Side) -> Vec<String> {
        let whose = |side| if side == reader { "your" } else { "the enemy's" };
        let mut lines: Vec<String> = (self.events.iter())
            .map(|event| match *event {
                Event::Destroyed { side, card, tile } if !self.losses(side).has(tile) => {
                    format!("Replaces {card}.")
                }
                Event::Destroyed { side, card, tile } => {
                    format!("Destroys {} {card} on {tile}.", whose(side))
                }
                Event::Spawned { card, tile, .. } => format!("Spawns {card} on {tile}."),
                Event::AddedToHand { side, card } => {
                    format!("Adds {card} to {} hand.", whose(side))
                }
            })
            .collect();
        for TileChange { tile, before, after } in self.before.changes_to(&self.after) {
            let (Some(card), Some(side), Some(now)) = (after.card, after.owner, after.power) else {
                continue;
            };
            let was = before.power.filter(|_| self.played.tile() != Some(tile));
            let was = was.unwrap_or(card.power());
            if now != was {
                let verb = if now > was { "Raises" } else { "Lowers" };
                lines.push(format!("{verb} {} {card} on {tile} from {was} to {now}.", whose(side)));
            }
        }
        let pawns = [
            ("Captures", self.captured()),
            ("Claims", self.claimed()),
            ("Ranks up", self.ranked_up()),
        ];
        for (verb, tiles) in pawns.into_iter().filter(|(_, tiles)| !tiles.is_empty()) {
            lines.push(format!("{verb} {}.", listed(tiles, "and")));
        }
        lines
    }
}
