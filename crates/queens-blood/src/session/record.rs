//! A match as it is stored and exported: how it began, and what happened in order.

use protocol::{SessionMode, Voice};
use serde::{Deserialize, Serialize};

use crate::{Board, Card, Lane, Move, Rules, Shown, Side, Spot, Tile, Turn};

pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Episode {
    pub version: u32,
    pub session_mode: SessionMode,
    pub coaching_mode: Voice,
    pub origin: Origin,
    /// What the player believes of the opponent's deck.
    #[serde(default)]
    pub profile: Vec<Card>,
    /// The side that a person takes in self-play.
    #[serde(default)]
    pub human: Option<Side>,
    /// Lines of play from the origin. Only analysis has more than one.
    pub branches: Vec<Vec<Entry>>,
    #[serde(default)]
    pub branch: usize,
    #[serde(default)]
    pub advice: Vec<AdviceRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Origin {
    /// A real match. There is no place here for the enemy's cards.
    Reported {
        rules: Rules,
        first: Side,
        deck: Vec<Card>,
    },
    /// An empty deck stands for one that is not known.
    Dealt {
        rules: Rules,
        first: Side,
        seed: u64,
        decks: [Vec<Card>; 2],
    },
    Snapshot(Box<Snapshot>),
}

/// A position without its history. Each pair is yours, then the enemy's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub version: u32,
    pub board: Board,
    pub turn: Turn,
    pub shown: [Shown; 2],
    pub hands: [Option<Vec<Card>>; 2],
    /// The next draw first.
    pub decks: [Vec<Card>; 2],
    /// Present if your draws are reported, as in a live match, so that your deck's order means nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unreported_draws: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Entry {
    /// Your whole hand, as reported.
    Hand {
        cards: Vec<Card>,
    },
    Draw {
        card: Card,
    },
    /// `drawn` is empty when the engine deals.
    Mulligan {
        side: Side,
        returned: Vec<Card>,
        drawn: Vec<Card>,
    },
    Move {
        side: Side,
        played: Move,
    },
    /// The board as the player sees it, in board order.
    Resync {
        tiles: Box<[Spot; Tile::COUNT]>,
        to_move: Option<Side>,
    },
}

impl Entry {
    pub(super) fn side(&self) -> Option<Side> {
        match *self {
            Self::Mulligan { side, .. } | Self::Move { side, .. } => Some(side),
            _ => None,
        }
    }
}

/// What the engine advised and predicted after `step` entries of a branch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdviceRecord {
    pub branch: usize,
    pub step: usize,
    pub side: Side,
    pub top_moves: Vec<Move>,
    pub likely_lane: Option<Lane>,
    pub dangerous_tiles: Vec<Tile>,
}
