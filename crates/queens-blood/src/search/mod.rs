//! Ranks one side's moves by searching many guesses at the cards that it cannot see.

mod deals;
mod evaluation;
mod position;
mod prediction;
mod tree;

use std::cmp::Reverse;

use deals::Deal;
use position::Position;
pub use prediction::{Danger, LikelyPlay, Prediction, Threat};
use protocol::Refusal;
use serde::{Deserialize, Serialize};
use tree::Tree;

use crate::decks::check_partial;
use crate::view::check_hand;
use crate::{Card, Code, Move, Rng, Tiles, View};

/// In positions visited.
pub const DEFAULT_BUDGET: u32 = 500_000;
pub const LARGEST_BUDGET: u32 = 50_000_000;
const DEALS: usize = 24;
/// More turns than a game can last.
const DEEPEST: u8 = 100;
/// In tenths, times the square of the empty tiles. A deficit in an open game is well within the evaluation's
/// error, and is no reason to pass for a draw. On an empty board no deficit is.
const CONTEMPT: i32 = 5;

/// The same request always gets the same findings, on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchRequest {
    pub view: View,
    pub seed: u64,
    pub budget: u32,
    /// Only analysis fills this in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open_cards: Option<OpenCards>,
}

/// What a view leaves out. Decks have their next draw first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenCards {
    pub deck: Vec<Card>,
    pub opponent_hand: Vec<Card>,
    pub opponent_deck: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    /// Every legal move, the best first. Empty when it is not the viewer's turn.
    pub moves: Vec<RankedMove>,
    /// The best move's usual sequel, from the cards now in hand.
    pub follow_up: Option<Move>,
    pub prediction: Prediction,
    /// Turns looked ahead in every deal, the move itself included.
    pub depth: u8,
    pub nodes: u32,
    pub deals: u32,
    /// Whether every line of every deal was followed to the end of the game.
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedMove {
    pub played: Move,
    /// The mean over the deals, in tenths: -1,000 is a heavy loss and 1,000 a large win.
    pub tenths: i32,
    /// The deals in which the move comes out ahead.
    pub deals_ahead: u32,
    pub margin: i32,
    /// After the reply that lowers the margin most, as a rounded mean over the deals.
    pub margin_after_reply: i32,
}

impl RankedMove {
    /// From -100 to 100.
    pub fn strength(&self) -> f64 {
        f64::from(self.tenths) / 10.0
    }
}

impl Findings {
    pub fn best(&self) -> Option<&RankedMove> {
        self.moves.first()
    }

    /// With its rank, from 1.
    pub fn find(&self, test: impl Fn(Move) -> bool) -> Option<(usize, &RankedMove)> {
        (1..).zip(&self.moves).find(|(_, ranked)| test(ranked.played))
    }
}

impl SearchRequest {
    pub fn validate(&self) -> Result<(), Refusal> {
        Code::LimitExceeded
            .unless(self.budget <= LARGEST_BUDGET, "A search visits at most 50,000,000 nodes.")?;
        if let Some(open) = &self.open_cards {
            check_hand(&open.opponent_hand)?;
            check_partial(&open.deck)?;
            check_partial(&open.opponent_deck)?;
        }
        self.view.validate()
    }

    fn deals(&self) -> Vec<Deal> {
        let mut rng = Rng::new(self.seed, 0);
        match &self.open_cards {
            Some(open) => vec![Deal::open(&self.view, open)],
            None => (0..DEALS).map(|_| Deal::sampled(&self.view, &mut rng)).collect(),
        }
    }
}

pub fn search(request: &SearchRequest) -> Result<Findings, Refusal> {
    request.validate()?;
    let view = &request.view;
    let deals = request.deals();
    let positions: Vec<Position> = deals.iter().map(|deal| deal.position(view)).collect();
    let legal = view.legal_moves();
    let table = Table::deepened(&positions, &legal, request.budget);
    let mut moves: Vec<RankedMove> = (legal.iter().enumerate())
        .map(|(column, &played)| {
            let worths = table.worths.iter().map(|row| row[column]);
            let after: Vec<Position> = positions.iter().map(|it| it.after(played)).collect();
            RankedMove {
                played,
                tenths: rounded_mean(worths.clone().sum(), 10 * positions.len()),
                deals_ahead: worths.filter(|&worth| worth > 0).count() as u32,
                margin: after.first().map_or(0, |after| after.board.margin(view.side)),
                margin_after_reply: rounded_mean(after.iter().map(after_reply).sum(), after.len()),
            }
        })
        .collect();
    let ends_in_a_draw = view.turn.passes == 1 && view.board.margin(view.side) == 0;
    let may_play_on = ends_in_a_draw && moves.len() > 1 && !table.solved;
    if let Some(pass) = moves.iter_mut().find(|ranked| may_play_on && ranked.played == Move::Pass) {
        let open = Tiles::ALL.into_iter().filter(|&tile| view.board.card(tile).is_none()).count();
        pass.tenths = (pass.tenths - CONTEMPT * (open * open) as i32).max(-evaluation::BEST / 10);
    }
    moves.sort_by_key(|ranked| Reverse((ranked.tenths, ranked.margin_after_reply, ranked.margin)));
    Ok(Findings {
        follow_up: moves
            .first()
            .and_then(|best| prediction::follow_up(view, &positions, best.played)),
        prediction: Prediction::of(request, &positions),
        moves,
        depth: table.depth,
        nodes: table.nodes,
        deals: positions.len() as u32,
        solved: table.solved,
    })
}

fn rounded_mean(sum: i32, count: usize) -> i32 {
    (f64::from(sum) / count as f64).round() as i32
}

/// The margin of the side that has just moved, after the reply that hurts it most.
fn after_reply(position: &Position) -> i32 {
    let mover = position.side().other();
    if position.turn.is_over() {
        return position.board.margin(mover);
    }
    let replies = position.moves().into_iter();
    replies.map(|reply| position.after(reply).board.margin(mover)).min().unwrap_or(0)
}

/// Each move's worth in each deal.
struct Table {
    worths: Vec<Vec<i32>>,
    depth: u8,
    nodes: u32,
    solved: bool,
}

impl Table {
    /// A deal's row is replaced only when it is whole, so moves are always compared at equal depth.
    fn deepened(positions: &[Position], moves: &[Move], budget: u32) -> Self {
        // One turn ahead is always looked at, whatever the budget.
        let mut tree = Tree::new(u32::MAX);
        let mut table =
            Self { worths: vec![Vec::new(); positions.len()], depth: 0, nodes: 0, solved: false };
        let mut unsolved = vec![!moves.is_empty(); positions.len()];
        while unsolved.contains(&true) && table.depth < DEEPEST {
            for (deal, position) in positions.iter().enumerate() {
                if !unsolved[deal] {
                    continue;
                }
                tree.cut_short = false;
                let row = moves.iter().map(|&played| tree.worth(position, played, table.depth + 1));
                let Some(row) = row.collect() else { return Self { nodes: tree.nodes, ..table } };
                table.worths[deal] = row;
                unsolved[deal] = tree.cut_short;
            }
            table.depth += 1;
            tree.budget = budget;
        }
        Self { nodes: tree.nodes, solved: !moves.is_empty() && !unsolved.contains(&true), ..table }
    }
}
