use std::ops::{BitAnd, BitOr, Not, Sub};
use std::{fmt, str::FromStr};

use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::Code;
use crate::cards::words;
use crate::prose::quoted;

/// `You` sits on the left, whoever is playing that side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    #[default]
    You,
    Enemy,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::You, Self::Enemy];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lane {
    Top,
    Mid,
    Bot,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Top, Self::Mid, Self::Bot];

    pub fn label(self) -> &'static str {
        ["TOP", "MID", "BOT"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["top", "middle", "bottom"][self as usize]
    }

    pub fn tiles(self) -> Tiles {
        Tiles(0b11111 << (5 * self as usize))
    }

    pub(crate) fn called(word: &str) -> Option<Self> {
        let is_called =
            |lane: &Self| word == lane.name() || word.eq_ignore_ascii_case(lane.label());
        Self::ALL.into_iter().find(is_called)
    }
}

/// Written as the protocol does: `MID-3`, with columns from 1 on the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Tile(u8);

impl Tile {
    pub const COUNT: usize = 15;

    /// Both indices count from 0.
    pub fn at(lane: i64, column: i64) -> Result<Self, Refusal> {
        let on_board = (0..3).contains(&lane) && (0..5).contains(&column);
        Code::TileOutOfRange
            .unless(on_board, "Lane indices run from 0 to 2, and column indices from 0 to 4.")?;
        Ok(Self((lane * 5 + column) as u8))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn lane(self) -> Lane {
        Lane::ALL[self.index() / 5]
    }

    pub fn column(self) -> usize {
        self.index() % 5
    }

    /// The first tile that the text names, as "mid-3", "Mid(3)", "mid3" or "middle 3".
    pub(crate) fn mentioned(text: &str) -> Option<Self> {
        let text = words(text);
        text.match_indices(['1', '2', '3', '4', '5']).find_map(|(at, digit)| {
            let alone = !text[at + 1..].starts_with(char::is_alphanumeric);
            let mut before = text[..at].split_whitespace().rev();
            let lane = before.find(|word| !["lane", "column", "col"].contains(word))?;
            let lane = Lane::called(lane).filter(|_| alone)?;
            Self::at(lane as i64, digit.parse::<i64>().ok()? - 1).ok()
        })
    }
}

impl FromStr for Tile {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::mentioned(text).ok_or_else(|| {
            let text = quoted(text);
            Code::TileOutOfRange.because(format!("{text} is not a tile from TOP-1 to BOT-5."))
        })
    }
}

impl TryFrom<String> for Tile {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> Self {
        tile.to_string()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.lane().label(), self.column() + 1)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// A set of tiles. It iterates in board order: top lane first, left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tiles(pub(crate) u16);

impl Tiles {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0x7FFF);

    pub fn has(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 == 1
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn set(&mut self, tile: Tile, member: bool) {
        self.0 = self.0 & !(1 << tile.0) | u16::from(member) << tile.0;
    }

    /// The tiles that share an edge with one of these.
    pub(crate) fn neighbours(self) -> Self {
        let sideways = (self.0 << 1) & 0x7BDE | (self.0 >> 1) & 0x3DEF;
        Self(sideways | self.0 << 5 | self.0 >> 5) & Self::ALL
    }
}

pub struct InBoardOrder(u16);

impl Iterator for InBoardOrder {
    type Item = Tile;

    fn next(&mut self) -> Option<Tile> {
        let first = (self.0 != 0).then(|| Tile(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl IntoIterator for Tiles {
    type Item = Tile;
    type IntoIter = InBoardOrder;

    fn into_iter(self) -> InBoardOrder {
        InBoardOrder(self.0)
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(tiles.into_iter().fold(0, |bits, tile| bits | 1 << tile.0))
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Tiles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Tiles {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl Sub for Tiles {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
