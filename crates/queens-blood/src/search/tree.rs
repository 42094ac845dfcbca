//! Alpha-beta over one deal, within a budget of nodes.

use std::cmp::Reverse;

use super::evaluation::{self, BEST};
use super::position::Position;
use crate::{Card, Move, Side, Tile};

const SLOTS_A_SIDE: usize = Card::COUNT * Tile::COUNT + 1;

pub struct Tree {
    pub nodes: u32,
    pub budget: u32,
    /// Whether any line stopped short of the game's end since this was last cleared.
    pub cut_short: bool,
    /// How often each move has refuted another. Trying those first prunes most.
    refutations: Vec<u32>,
}

fn slot(side: Side, played: Move) -> usize {
    side as usize * SLOTS_A_SIDE
        + match played {
            Move::Play { card, tile } => 1 + card.index() * Tile::COUNT + tile.index(),
            Move::Pass => 0,
        }
}

impl Tree {
    pub fn new(budget: u32) -> Self {
        Self { nodes: 0, budget, cut_short: false, refutations: vec![0; 2 * SLOTS_A_SIDE] }
    }

    /// The move's worth to the side that makes it, looking `depth` turns ahead, itself included.
    /// `None` when the budget ran out.
    pub fn worth(&mut self, position: &Position, played: Move, depth: u8) -> Option<i32> {
        Some(-self.value(&position.after(played), depth - 1, -BEST, BEST)?)
    }

    pub fn best_move(&mut self, position: &Position, depth: u8) -> Option<Move> {
        let mut best = (-BEST - 1, Move::Pass);
        for played in position.moves() {
            let worth = -self.value(&position.after(played), depth - 1, -BEST, -best.0)?;
            if worth > best.0 {
                best = (worth, played);
            }
        }
        Some(best.1)
    }

    fn value(
        &mut self,
        position: &Position,
        depth: u8,
        mut floor: i32,
        ceiling: i32,
    ) -> Option<i32> {
        if self.nodes >= self.budget {
            return None;
        }
        self.nodes += 1;
        if position.turn.is_over() {
            return Some(evaluation::finished(position));
        }
        if depth == 0 {
            self.cut_short = true;
            return Some(evaluation::unfinished(position));
        }
        let side = position.side();
        let mut moves = position.moves();
        // A forced pass costs no depth, so a side that plays on alone is followed further.
        let deeper = depth - u8::from(moves.len() > 1);
        moves.sort_by_key(|&played| Reverse(self.refutations[slot(side, played)]));
        let mut best = (-BEST, Move::Pass);
        for played in moves {
            let worth = -self.value(&position.after(played), deeper, -ceiling, -floor)?;
            if worth > best.0 {
                best = (worth, played);
            }
            floor = floor.max(worth);
            if floor >= ceiling {
                break;
            }
        }
        let count = &mut self.refutations[slot(side, best.1)];
        *count = count.saturating_add(u32::from(depth).pow(2));
        Some(best.0)
    }
}
