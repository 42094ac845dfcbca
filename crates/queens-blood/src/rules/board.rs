use protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::description::Described;
use super::{Move, Rules, Side, Tile, Tiles};
use crate::Code;
use crate::cards::{Card, Cost, Whose};
use crate::prose::counted;

/// Everything on the table. It is small and `Copy`, because the search copies it at every node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Described", try_from = "Described")]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) owned: [Tiles; 2],
    pub(super) occupied: Tiles,
    /// Cards whose ability still has to be looked at. A "first" ability leaves when it is spent.
    pub(super) active: Tiles,
    pub(super) enhanced: Tiles,
    pub(super) enfeebled: Tiles,
    pub(super) ranks: [u8; Tile::COUNT],
    pub(super) cards: [Card; Tile::COUNT],
    pub(super) lasting: [i16; Tile::COUNT],
    pub(super) powers: [i16; Tile::COUNT],
}

impl Board {
    /// Far above any power reached in play. It keeps every sum inside its type.
    pub const MOST_POWER: i16 = 999;

    pub fn opening(rules: Rules) -> Self {
        let mut board = Self::blank(rules);
        for (side, home) in [(Side::You, Tiles(0x0421)), (Side::Enemy, Tiles(0x4210))] {
            home.into_iter().for_each(|tile| board.set_pawns(tile, Some(side), 1));
        }
        board
    }

    pub(super) fn blank(rules: Rules) -> Self {
        Self {
            rules,
            owned: [Tiles::NONE; 2],
            occupied: Tiles::NONE,
            active: Tiles::NONE,
            enhanced: Tiles::NONE,
            enfeebled: Tiles::NONE,
            ranks: [0; Tile::COUNT],
            cards: [Card::FILLER; Tile::COUNT],
            lasting: [0; Tile::COUNT],
            powers: [0; Tile::COUNT],
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn owner(&self, tile: Tile) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.owned[side as usize].has(tile))
    }

    pub fn rank(&self, tile: Tile) -> u8 {
        self.ranks[tile.index()]
    }

    pub fn card(&self, tile: Tile) -> Option<Card> {
        self.occupied.has(tile).then(|| self.cards[tile.index()])
    }

    /// 0 for an empty tile.
    pub fn power(&self, tile: Tile) -> i16 {
        self.powers[tile.index()]
    }

    pub fn cards_of(&self, side: Side) -> Tiles {
        self.owned[side as usize] & self.occupied
    }

    /// The side's empty tiles.
    pub fn pawns_of(&self, side: Side) -> Tiles {
        self.owned[side as usize] - self.occupied
    }

    pub fn neutral(&self) -> Tiles {
        !(self.owned[0] | self.owned[1])
    }

    pub fn legal_tiles(&self, side: Side, card: Card) -> Tiles {
        match card.cost() {
            Cost::Pawns(1) => self.pawns_of(side),
            Cost::Pawns(cost) => {
                self.pawns_of(side).into_iter().filter(|&tile| self.rank(tile) >= cost).collect()
            }
            Cost::Replace => self.cards_of(side),
            Cost::Spawned => Tiles::NONE,
        }
    }

    /// Every different play from the hand, then the pass.
    pub fn legal_moves(&self, side: Side, hand: &[Card]) -> Vec<Move> {
        let mut cards = hand.to_vec();
        cards.sort();
        cards.dedup();
        let plays = cards.into_iter().flat_map(|card| {
            self.legal_tiles(side, card).into_iter().map(move |tile| Move::Play { card, tile })
        });
        plays.chain([Move::Pass]).collect()
    }

    /// Says exactly why a card cannot go on a tile.
    pub fn check(&self, side: Side, card: Card, tile: Tile) -> Result<(), Refusal> {
        if self.legal_tiles(side, card).has(tile) {
            return Ok(());
        }
        let not_owned = [Code::TileNotOwnedByYou, Code::TileNotOwnedByEnemy][side as usize];
        Err(match (card.cost(), self.owner(tile), self.card(tile)) {
            (Cost::Spawned, ..) => Code::CardNotPlayable
                .because(format!("{card} is only ever put on the board by an ability.")),
            (_, None, _) => not_owned
                .because(format!("{tile} is neutral. A card needs a tile of its own side.")),
            (_, Some(owner), _) if owner != side => {
                not_owned.because(format!("{tile} belongs to the other side."))
            }
            (Cost::Replace, ..) => Code::NothingToReplace
                .because(format!("{card} must replace a card of its side, and {tile} is empty.")),
            (_, _, Some(there)) => {
                Code::TileOccupied.because(format!("{tile} already holds {there}."))
            }
            (Cost::Pawns(cost), ..) => Code::RankTooLow.because(format!(
                "{card} costs {cost}, and {tile} has {}.",
                counted(self.rank(tile).into(), "pawn")
            )),
        })
    }

    pub(super) fn side_at(&self, tile: Tile) -> Side {
        Side::BOTH[usize::from(self.owned[1].has(tile))]
    }

    pub(super) fn cards_concerned(&self, whose: Whose, side: Side) -> Tiles {
        match whose {
            Whose::Allies => self.cards_of(side),
            Whose::Enemies => self.cards_of(side.other()),
            Whose::Both => self.occupied,
        }
    }

    pub(super) fn set_pawns(&mut self, tile: Tile, owner: Option<Side>, rank: u8) {
        for side in Side::BOTH {
            self.owned[side as usize].set(tile, owner == Some(side));
        }
        self.ranks[tile.index()] = rank;
    }

    /// Leaves the tile's owner and rank. Powers are stale until they are recomputed.
    pub(super) fn set_card(&mut self, tile: Tile, card: Option<Card>) {
        self.occupied.set(tile, card.is_some());
        self.active.set(tile, card.is_some_and(|card| card.ability().lingers()));
        self.cards[tile.index()] = card.unwrap_or(Card::FILLER);
        self.lasting[tile.index()] = 0;
    }

    pub(super) fn change_power(&mut self, tile: Tile, by: i16) {
        let lasting = &mut self.lasting[tile.index()];
        *lasting = lasting.saturating_add(by).clamp(-Self::MOST_POWER, Self::MOST_POWER);
    }
}
