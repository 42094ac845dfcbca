//! Solves a flop, then some turns from the ranges with which its solution arrives there, and rivers likewise.

use std::collections::HashMap;

use equilibrium::preflop::range;
use holdem::holding::Holding;
use holdem::{Action, Board, Card, HoleCards, Range, Rng, Street, Table, Turn};
use serde::{Deserialize, Serialize};
use solver::{Decision, Game, Solver};

use super::openings::{Opening, played};
use super::trees::tree;
use crate::{Outcome, chance};

/// The hands of one row.
pub const HANDS: usize = 32;
/// Of those, the ones that are drawn from all that the player could hold, however unlikely.
pub const UNLIKELY_HANDS: usize = 4;
/// A range keeps this many hands that do not belong in it, because players hold such hands and ask about them.
const STRAYS: usize = 16;
const STRAY_WEIGHT: f32 = 0.001;
/// The combinations that stand for a range in a sketch.
const SKETCHED_HANDS: usize = 88;
/// What follows a rarer line has not converged.
const LEAST_REACH: f32 = 0.003;

#[derive(Serialize, Deserialize)]
pub struct SolvedFlop {
    pub opening: Opening,
    pub flop: SolvedStreet,
}

#[derive(Serialize, Deserialize)]
pub struct SolvedStreet {
    pub cards: Vec<Card>,
    pub nodes: Vec<Node>,
    /// Each after a line that ends this street.
    pub next: Vec<(Vec<Action>, SolvedStreet)>,
}

#[derive(Serialize, Deserialize)]
pub struct Node {
    pub line: Vec<Action>,
    /// The chance of the line.
    pub reach: f32,
    /// Each combination's index and weight.
    pub ranges: [Vec<(u16, f32)>; 2],
    pub actions: Vec<Action>,
    /// Each of [`HANDS`] hands, with the unlikely ones last.
    pub rows: Vec<Vec<SolvedHand>>,
}

impl Node {
    pub fn ranges(&self) -> [Range; 2] {
        self.ranges.each_ref().map(|listed| {
            let mut range = Range::empty();
            listed.iter().for_each(|&(combo, weight)| {
                range.set(HoleCards::all()[usize::from(combo)], weight)
            });
            range
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SolvedHand {
    pub cards: HoleCards,
    pub frequencies: Vec<f32>,
    /// In chips over folding.
    pub values: Vec<f32>,
}

struct Effort {
    /// In percent of the pot.
    exploitability: f64,
    /// For a decision that is always reached. The dearer a street is to solve, the more is taken from it.
    rows: f32,
    next_streets: usize,
}

/// How much of a game is solved.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// The flop alone, with a sample of each range. How often to bet turns on the board and the ranges together, which takes
    /// far more flops to learn than can be solved in full.
    Sketch,
}

fn effort(street: Street, detail: Detail) -> Effort {
    match street {
        _ if detail == Detail::Sketch => Effort { exploitability: 0.9, rows: 3.0, next_streets: 0 },
        Street::Flop => Effort { exploitability: 0.9, rows: 10.0, next_streets: 3 },
        Street::Turn => Effort { exploitability: 0.45, rows: 5.0, next_streets: 9 },
        _ => Effort { exploitability: 0.12, rows: 1.4, next_streets: 0 },
    }
}

pub fn solve(seed: u64, detail: Detail) -> Outcome<SolvedFlop> {
    let rng = &mut if detail == Detail::Full { Rng::new(seed) } else { Rng::stream(seed, 4) };
    let opening = Opening::draw(rng);
    solve_after(rng, opening, detail)
}

pub(super) fn solve_after(rng: &mut Rng, opening: Opening, detail: Detail) -> Outcome<SolvedFlop> {
    let flop = solve_street(
        rng,
        opening.table()?,
        opening.held.each_ref().map(|held| range(held)),
        detail,
    )?;
    Ok(SolvedFlop { opening, flop })
}

/// The ranges that a line leaves, and its chance.
type Arrival = ([Range; 2], f32);

fn solve_street(
    rng: &mut Rng,
    mut table: Table,
    ranges: [Range; 2],
    detail: Detail,
) -> Outcome<SolvedStreet> {
    let cards = chance::cards(
        rng,
        table.board().set(),
        if table.street() == Street::Preflop { 3 } else { 1 },
    );
    table.deal(&cards)?;
    let (board, effort) = (table.board(), effort(table.street(), detail));
    let game = Game {
        board,
        ranges: ranges.map(|range| match detail {
            Detail::Full => trimmed(rng, range.without(board.set())),
            Detail::Sketch => sampled(rng, &range.without(board.set()), board),
        }),
        tree: tree(rng, &table)?,
    };
    let mut solver = Solver::with_sampled_rivers(&game)?;
    solver.solve(effort.exploitability, |assessment| assessment.iterations < 400);

    let lines = game.tree.lines();
    let decisions = solver.decisions(&lines.iter().map(Vec::as_slice).collect::<Vec<_>>());
    drop(solver);
    let mut arrivals: HashMap<Vec<Action>, Arrival> =
        HashMap::from([(Vec::new(), (game.ranges, 1.0))]);
    let (mut nodes, mut endings) = (Vec::new(), Vec::new());
    for (line, decision) in lines.into_iter().zip(decisions) {
        let (Some((ranges, reach)), Some(decision)) = (arrivals.remove(&line), decision) else {
            continue;
        };
        for (place, frequency) in decision
            .frequencies()
            .into_iter()
            .enumerate()
            .filter(|(_, frequency)| reach * frequency >= LEAST_REACH)
        {
            let (longer, mut ranges) =
                ([&line[..], &decision.actions[place..=place]].concat(), ranges.clone());
            let before = std::mem::replace(&mut ranges[decision.betting.player], Range::empty());
            for hand in &decision.hands {
                ranges[decision.betting.player]
                    .set(hand.cards, before.weight(hand.cards) * hand.frequencies[place]);
            }
            let after = played(&table, &longer)?;
            if matches!(after.turn(), Turn::Deal(_)) && !after.is_betting_over() {
                endings.push((longer, after, (ranges, reach * frequency)));
            } else {
                arrivals.insert(longer, (ranges, reach * frequency));
            }
        }
        let rows: Vec<_> = (0..(effort.rows * reach.sqrt() + rng.unit()) as usize)
            .map(|_| row(rng, &decision))
            .collect();
        if !rows.is_empty() {
            let listed = |range: &Range| {
                range.combos().map(|(cards, weight)| (cards.index() as u16, weight)).collect()
            };
            nodes.push(Node {
                line,
                reach,
                ranges: ranges.each_ref().map(listed),
                actions: decision.actions,
                rows,
            });
        }
    }

    // Rare lines are drawn a little more often than they happen.
    let chances: Vec<f32> = endings.iter().map(|(_, _, (_, reach))| reach.powf(0.8)).collect();
    let drawn = if chances.is_empty() {
        Vec::new()
    } else {
        chance::places(rng, &chances, effort.next_streets)
    };
    let follow = |place: usize| {
        let (line, after, (ranges, _)) = endings[place].clone();
        Ok((line, solve_street(rng, after, ranges, detail)?))
    };
    Ok(SolvedStreet { cards, nodes, next: drawn.into_iter().map(follow).collect::<Outcome<_>>()? })
}

/// Without the hands that cost time and hardly count, and with the strays.
fn trimmed(rng: &mut Rng, range: Range) -> Range {
    let (top, mut trimmed) =
        (range.combos().map(|(_, weight)| weight).fold(0.0, f32::max), Range::empty());
    (0..STRAYS).for_each(|_| {
        trimmed.set(HoleCards::all()[rng.below(HoleCards::all().len())], STRAY_WEIGHT)
    });
    range
        .combos()
        .filter(|&(_, weight)| weight >= 0.01 * top)
        .for_each(|(cards, weight)| trimmed.set(cards, weight / top));
    trimmed
}

/// Evenly spaced along the range's draws and made hands, so that it keeps its share of each.
fn sampled(rng: &mut Rng, range: &Range, board: Board) -> Range {
    let mut combos: Vec<(HoleCards, f32)> = range.combos().collect();
    rng.shuffle(&mut combos);
    combos.sort_by_cached_key(|&(cards, _)| {
        Holding::of(cards, board).map(|holding| (holding.made, holding.draw.name(), holding.value))
    });
    let weights: Vec<f32> = combos.iter().map(|&(_, weight)| weight).collect();
    let mut counts = vec![0.0; combos.len()];
    chance::places(rng, &weights, SKETCHED_HANDS)
        .into_iter()
        .for_each(|place| counts[place] += 1.0);
    let (top, mut sampled) = (counts.iter().copied().fold(0.0, f32::max), Range::empty());
    combos.iter().zip(counts).for_each(|(&(cards, _), count)| sampled.set(cards, count / top));
    sampled
}

fn row(rng: &mut Rng, decision: &Decision) -> Vec<SolvedHand> {
    let weights: Vec<f32> = decision.hands.iter().map(|hand| hand.weight).collect();
    let mut places = chance::places(rng, &weights, HANDS - UNLIKELY_HANDS);
    let unlikeliness: Vec<f32> =
        weights.iter().map(|weight| 1.0 / (0.1 + weight * weights.len() as f32)).collect();
    places.extend(chance::places(rng, &unlikeliness, UNLIKELY_HANDS));
    let hands = places.into_iter().map(|place| &decision.hands[place]);
    hands
        .map(|hand| SolvedHand {
            cards: hand.cards,
            frequencies: hand.frequencies.clone(),
            values: hand.values.clone(),
        })
        .collect()
}
