//! What an opponent's range is made of.

use holdem::cards::COMBOS;
use holdem::holding::{Holding, Pressure, Strength};
use holdem::{Board, Range};

/// A smaller share would be shown as 0%.
const LEAST_SHARE: f32 = 0.005;

#[derive(Clone, Debug, PartialEq)]
pub enum RangeSummary {
    /// Before the flop: its share of all hands, and never under 1%.
    Width(f32),
    /// After the flop: the share of each kind of hand in it, the strongest first.
    Kinds(Vec<(HandKind, f32)>),
}

impl RangeSummary {
    pub fn of(range: &Range, board: Board) -> Self {
        let (total, mut shares) = (range.total(), [0.0; HandKind::ALL.len()]);
        for (cards, weight) in range.combos() {
            let Some(holding) = Holding::of(cards, board) else {
                return Self::Width((total / COMBOS as f32).max(0.01));
            };
            shares[HandKind::of(&holding) as usize] += weight / total;
        }
        let kinds = HandKind::ALL.into_iter().zip(shares);
        Self::Kinds(kinds.filter(|&(_, share)| share >= LEAST_SHARE).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandKind {
    Strong,
    LesserPair,
    Draw,
    Nothing,
}

impl HandKind {
    pub const ALL: [Self; 4] = [Self::Strong, Self::LesserPair, Self::Draw, Self::Nothing];

    pub fn of(holding: &Holding) -> Self {
        match holding.strength(Pressure::None) {
            Strength::Strong => Self::Strong,
            Strength::Medium | Strength::Weak => Self::LesserPair,
            Strength::Air if holding.draw.exists() => Self::Draw,
            Strength::Air => Self::Nothing,
        }
    }

    pub fn name(self) -> &'static str {
        ["a strong hand", "a lesser pair", "a draw", "nothing"][self as usize]
    }
}
