//! Resolving one play: abilities in a first-in, first-out queue, then pawns.

use std::fmt;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Board, DestroyedTile, Side, Tile, Tiles};
use crate::cards::{Ability, Card, Cost, Moment, Whose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Play { card: Card, tile: Tile },
    Pass,
}

impl Move {
    pub fn card(self) -> Option<Card> {
        if let Self::Play { card, .. } = self { Some(card) } else { None }
    }

    pub fn tile(self) -> Option<Tile> {
        if let Self::Play { tile, .. } = self { Some(tile) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play { card, tile } => write!(out, "{card} on {tile}"),
            Self::Pass => out.write_str("Pass"),
        }
    }
}

/// What a play did that two boards, before and after, would not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Destroyed { side: Side, card: Card, tile: Tile },
    Spawned { side: Side, card: Card, tile: Tile },
    AddedToHand { side: Side, card: Card },
}

pub trait Witness {
    fn see(&mut self, event: Event);
}

impl Witness for Vec<Event> {
    fn see(&mut self, event: Event) {
        self.push(event);
    }
}

/// A card whose ability is waiting to fire. It may have left the board.
#[derive(Clone, Copy)]
struct Source {
    side: Side,
    card: Card,
    tile: Tile,
}

struct Resolution<'a, W> {
    board: &'a mut Board,
    witness: &'a mut W,
    mover: Side,
    replaced_power: i16,
    queue: SmallVec<[Source; 16]>,
}

impl Board {
    /// The play must be legal.
    pub(crate) fn place(&mut self, side: Side, card: Card, tile: Tile, witness: &mut impl Witness) {
        let replaced = self.card(tile).filter(|_| card.cost() == Cost::Replace);
        let replaced_power = self.power(tile);
        self.set_card(tile, Some(card));
        let queue = SmallVec::new();
        let mut play = Resolution { board: self, witness, mover: side, replaced_power, queue };
        if card.ability().moment() == Some(Moment::Played) {
            play.queue.push(Source { side, card, tile });
        }
        if let Some(card) = replaced {
            play.mourn(Source { side, card, tile });
        }
        play.alert_watchers(side, tile, |ability| match ability {
            Ability::GrowsOnPlay(whose, _) => Some(whose),
            _ => None,
        });
        play.settle();
        let mut next = 0;
        while let Some(&source) = play.queue.get(next) {
            play.fire(source);
            play.settle();
            next += 1;
        }
        self.give_pawns(side, card, tile);
    }

    fn give_pawns(&mut self, side: Side, card: Card, from: Tile) {
        let pawns = if let Ability::ExtraPawns(pawns) = card.ability() { pawns } else { 1 };
        let reached = card.pattern().pawn_tiles(from, side) - self.occupied;
        for tile in reached - self.owned[side.other() as usize] {
            self.ranks[tile.index()] = (self.rank(tile) + pawns).min(3);
        }
        self.owned[side as usize] = self.owned[side as usize] | reached;
        self.owned[side.other() as usize] = self.owned[side.other() as usize] - reached;
    }

    /// Whether the card has a "first" ability whose condition holds now.
    pub(super) fn meets_its_condition(&self, tile: Tile) -> bool {
        match self.ability_at(tile) {
            Ability::Change(Moment::FirstEnhanced, ..) => self.enhanced.has(tile),
            Ability::Change(Moment::FirstEnfeebled, ..) => self.enfeebled.has(tile),
            Ability::Change(Moment::FirstReaches(power), ..) => self.power(tile) >= power,
            _ => false,
        }
    }

    pub(super) fn powerless(&self) -> Tiles {
        self.occupied.into_iter().filter(|&tile| self.power(tile) <= 0).collect()
    }
}

impl<W: Witness> Resolution<'_, W> {
    fn source_at(&self, tile: Tile) -> Source {
        Source { side: self.board.side_at(tile), card: self.board.cards[tile.index()], tile }
    }

    fn settle(&mut self) {
        loop {
            self.board.recompute_powers();
            for tile in self.board.active {
                if self.board.meets_its_condition(tile) {
                    self.board.active.set(tile, false);
                    self.queue.push(self.source_at(tile));
                }
            }
            match self.board.powerless() {
                Tiles::NONE => return,
                doomed => self.destroy(doomed),
            }
        }
    }

    /// All leave together, so none of them watches another go.
    fn destroy(&mut self, tiles: Tiles) {
        let fallen: SmallVec<[Source; 15]> =
            tiles.into_iter().map(|tile| self.source_at(tile)).collect();
        for &Source { side, tile, .. } in &fallen {
            let (owner, rank) = match self.board.rules.destroyed_tile {
                DestroyedTile::Neutral => (None, 0),
                DestroyedTile::OwnerKeepsRank => (Some(side), self.board.rank(tile)),
                DestroyedTile::OwnerKeepsOnePawn => (Some(side), 1),
                DestroyedTile::DestroyerTakesRank => (Some(self.mover), self.board.rank(tile)),
            };
            self.board.set_card(tile, None);
            self.board.set_pawns(tile, owner, rank);
        }
        fallen.into_iter().for_each(|source| self.mourn(source));
    }

    fn mourn(&mut self, fallen: Source) {
        let Source { side, card, tile } = fallen;
        self.witness.see(Event::Destroyed { side, card, tile });
        if card.ability().moment() == Some(Moment::Destroyed) {
            self.queue.push(fallen);
        }
        self.alert_watchers(side, tile, |ability| match ability {
            Ability::GrowsOnDestruction(whose, _) => Some(whose),
            _ => None,
        });
    }

    fn alert_watchers(&mut self, side: Side, at: Tile, watches: impl Fn(Ability) -> Option<Whose>) {
        for tile in self.board.active {
            let concerned = match watches(self.board.ability_at(tile)) {
                Some(Whose::Allies) => self.board.side_at(tile) == side,
                Some(Whose::Enemies) => self.board.side_at(tile) != side,
                Some(Whose::Both) => true,
                None => false,
            };
            if concerned && tile != at {
                self.queue.push(self.source_at(tile));
            }
        }
    }

    fn fire(&mut self, Source { side, card, tile }: Source) {
        let ability = card.ability();
        let outlives_card = matches!(ability.moment(), Some(Moment::Played | Moment::Destroyed));
        if !outlives_card && self.board.card(tile) != Some(card) {
            return;
        }
        let reach = card.pattern().ability_tiles(tile, side);
        match ability {
            Ability::Change(_, whose, by) => self.change(reach, whose, side, by),
            Ability::PassOnPower(whose, sign) => {
                self.change(reach, whose, side, sign * self.replaced_power);
            }
            Ability::Destroy(whose) => {
                self.destroy(reach & self.board.cards_concerned(whose, side))
            }
            Ability::GrowsOnPlay(_, by) | Ability::GrowsOnDestruction(_, by) => {
                self.board.change_power(tile, by);
            }
            Ability::AddToHand(_, cards) => {
                cards.iter().for_each(|&card| self.witness.see(Event::AddedToHand { side, card }));
            }
            Ability::Spawn(by_rank) => {
                for tile in self.board.pawns_of(side) {
                    let card = by_rank[usize::from(self.board.rank(tile)) - 1];
                    self.board.set_card(tile, Some(card));
                    self.witness.see(Event::Spawned { side, card, tile });
                }
            }
            _ => {}
        }
    }

    fn change(&mut self, reach: Tiles, whose: Whose, side: Side, by: i16) {
        for target in reach & self.board.cards_concerned(whose, side) {
            self.board.change_power(target, by);
        }
    }
}
