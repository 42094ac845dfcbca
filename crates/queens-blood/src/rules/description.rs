//! A board as fifteen described tiles: how it is stored, and how a player reports it.

use std::fmt;

use protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::{Board, Rules, Side, Tile, Tiles};
use crate::Code;
use crate::cards::{Card, Moment};
use crate::prose::counted;

/// What can be seen of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spot {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Side>,
    /// Under a card, where the game does not show it, 0 means not known.
    pub rank: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// Left out of a report, it is worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<i16>,
}

impl Spot {
    pub fn pawns(owner: Side, rank: u8) -> Self {
        Self { owner: Some(owner), rank, ..Self::default() }
    }

    /// Whether a player could tell the two apart.
    pub fn looks_like(self, other: Self) -> bool {
        let seen = |spot: Self| {
            (spot.owner, spot.card, spot.power, spot.card.is_none().then_some(spot.rank))
        };
        seen(self) == seen(other)
    }

    fn problem(self) -> Option<&'static str> {
        match self {
            Self { rank: 4.., .. } => Some("a rank is at most 3"),
            Self { owner: None, .. } if self != Self::default() => {
                Some("pawns and cards need an owner")
            }
            Self { owner: Some(_), card: None, rank: 0, .. } => {
                Some("an empty tile with an owner has 1 to 3 pawns")
            }
            Self { card: None, power: Some(_), .. } => Some("only a card has power"),
            Self { power: Some(power), .. } if !(1..=2 * Board::MOST_POWER).contains(&power) => {
                Some("a card's power is at least 1, and not in the thousands")
            }
            _ => None,
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(owner) = self.owner else { return out.write_str("neutral") };
        out.write_str(["your ", "the enemy's "][owner as usize])?;
        match (self.card, self.power) {
            (Some(card), Some(power)) => write!(out, "{card} at power {power}"),
            (Some(card), None) => write!(out, "{card}"),
            (None, _) => out.write_str(&counted(self.rank.into(), "pawn")),
        }
    }
}

fn invalid(tile: Tile, problem: &str) -> Refusal {
    Code::InvalidBoard.because(format!("{tile} cannot be right: {problem}."))
}

impl Board {
    pub fn spot(&self, tile: Tile) -> Spot {
        let card = self.card(tile);
        let power = card.map(|_| self.power(tile));
        Spot { owner: self.owner(tile), rank: self.rank(tile), card, power }
    }

    /// In board order.
    pub fn spots(&self) -> [Spot; Tile::COUNT] {
        let mut spots = [Spot::default(); Tile::COUNT];
        Tiles::ALL.into_iter().for_each(|tile| spots[tile.index()] = self.spot(tile));
        spots
    }

    /// A report that changes one tile. The other powers are left to follow from it.
    pub fn spots_with(&self, tile: Tile, spot: Spot) -> [Spot; Tile::COUNT] {
        let mut spots = self.spots().map(|spot| Spot { power: None, ..spot });
        spots[tile.index()] = spot;
        spots
    }

    /// This board made to look as reported. A card that stays keeps its history, a power that
    /// auras do not explain becomes a lasting change, and no ability fires.
    pub fn corrected(&self, spots: &[Spot; Tile::COUNT]) -> Result<Self, Refusal> {
        let mut board = self.furnished(spots)?;
        // A changed power can change a status, and so other powers: repeat until they all agree.
        for _ in 0..4 * Tile::COUNT {
            board.recompute_powers();
            let gap = |tile: Tile| Some((tile, spots[tile.index()].power? - board.power(tile)));
            let gaps = board.occupied.into_iter().filter_map(gap).filter(|&(_, gap)| gap != 0);
            // Scaling cards go last, as the others' statuses may be all that they lack.
            let scales = |tile| matches!(board.ability_at(tile), crate::Ability::Scales(..));
            let Some((tile, gap)) = gaps.min_by_key(|&(tile, _)| scales(tile)) else {
                return board.settled();
            };
            board.change_power(tile, gap);
        }
        Err(Code::InvalidBoard.because("These cards cannot have these powers together."))
    }

    fn furnished(&self, spots: &[Spot; Tile::COUNT]) -> Result<Self, Refusal> {
        let mut board = *self;
        for (tile, &spot) in Tiles::ALL.into_iter().zip(spots) {
            if let Some(problem) = spot.problem() {
                return Err(invalid(tile, problem));
            }
            if (spot.owner, spot.card) != (self.owner(tile), self.card(tile)) {
                board.set_card(tile, spot.card);
            }
            let unseen = spot.card.is_some() && spot.rank == 0;
            board.set_pawns(
                tile,
                spot.owner,
                if unseen { self.rank(tile).max(1) } else { spot.rank },
            );
        }
        Ok(board)
    }

    fn settled(mut self) -> Result<Self, Refusal> {
        self.recompute_powers();
        if let Some(tile) = self.powerless().into_iter().next() {
            return Err(invalid(
                tile,
                "its card would have no power left; give the power it shows",
            ));
        }
        for tile in self.active {
            self.active.set(tile, !self.meets_its_condition(tile));
        }
        Ok(self)
    }
}

/// The stored form. It is checked as it is read.
#[derive(Serialize, Deserialize)]
pub(super) struct Described {
    rules: Rules,
    tiles: [Spot; Tile::COUNT],
    lasting: [i16; Tile::COUNT],
    /// Cards whose once-only ability has fired.
    spent: Vec<Tile>,
}

fn fires_once(board: &Board, tile: Tile) -> bool {
    use Moment::{FirstEnfeebled, FirstEnhanced, FirstReaches};
    matches!(
        board.ability_at(tile).moment(),
        Some(FirstEnhanced | FirstEnfeebled | FirstReaches(_))
    )
}

impl From<Board> for Described {
    fn from(board: Board) -> Self {
        let idle = (board.occupied - board.active).into_iter();
        let spent = idle.filter(|&tile| fires_once(&board, tile)).collect();
        Self { rules: board.rules, tiles: board.spots(), lasting: board.lasting, spent }
    }
}

impl TryFrom<Described> for Board {
    type Error = Refusal;

    fn try_from(stored: Described) -> Result<Self, Refusal> {
        let mut board = Self::blank(stored.rules).furnished(&stored.tiles)?;
        for tile in board.occupied {
            board.change_power(tile, stored.lasting[tile.index()]);
            if stored.spent.contains(&tile) && fires_once(&board, tile) {
                board.active.set(tile, false);
            }
        }
        let board = board.settled()?;
        match Tiles::ALL.into_iter().find(|&tile| board.spot(tile) != stored.tiles[tile.index()]) {
            Some(tile) => Err(invalid(tile, "its power does not follow from the board")),
            None => Ok(board),
        }
    }
}
