//! What the opponent would do if it moved on the board as it stands.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SearchRequest;
use super::position::Position;
use super::tree::Tree;
use crate::{Card, Lane, Move, Outcome, Tile, Tiles, Turn, View};

/// A move and the answer to it.
const DEPTH: u8 = 2;
/// Ordinary hands use a few thousand nodes. This stops the largest from taking long.
const BUDGET: u32 = 150_000;

/// Each percentage is a share of the sampled deals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prediction {
    /// The worst first.
    pub dangerous_tiles: Vec<Danger>,
    pub likely_lane: Option<Lane>,
    /// Top, middle and bottom. What is missing from 100 is passes.
    pub lane_percent: [u32; 3],
    pub likely_plays: Vec<LikelyPlay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Danger {
    pub tile: Tile,
    pub threat: Threat,
    pub percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Threat {
    Claimed,
    Weakened,
    Captured,
    Destroyed,
}

impl Threat {
    pub fn name(self) -> &'static str {
        ["claimed", "weakened", "captured", "destroyed"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LikelyPlay {
    pub tile: Tile,
    /// Named only when it has been seen or is in the profile: a sampled card is not knowledge.
    pub card: Option<Card>,
    pub percent: u32,
}

/// The commonest first.
fn tallied<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, u32)> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn threats(outcome: &Outcome) -> impl Iterator<Item = (Tile, Threat)> + use<> {
    let victim = outcome.side.other();
    let destroyed = outcome.losses(victim);
    let weakened: Tiles = (outcome.before.cards_of(victim) - destroyed)
        .into_iter()
        .filter(|&tile| outcome.after.power(tile) < outcome.before.power(tile))
        .collect();
    [
        (destroyed, Threat::Destroyed),
        (weakened, Threat::Weakened),
        (outcome.captured(), Threat::Captured),
        (outcome.claimed() - destroyed, Threat::Claimed),
    ]
    .into_iter()
    .flat_map(|(tiles, threat)| tiles.into_iter().map(move |tile| (tile, threat)))
}

impl Prediction {
    pub(super) fn of(request: &SearchRequest, positions: &[Position]) -> Self {
        let view = &request.view;
        if view.turn.is_over() {
            return Self::default();
        }
        let mut tree = Tree::new(BUDGET);
        let choose = |position: &Position| {
            let mut theirs = *position;
            if view.is_to_move() {
                // The turn is handed over without counting as a pass.
                theirs.turn.passes = 0;
                theirs = theirs.after(Move::Pass);
                theirs.turn = Turn { passes: 0, ..theirs.turn };
            }
            tree.best_move(&theirs, DEPTH)
        };
        let choices: Vec<Move> = positions.iter().map_while(choose).collect();
        let percent =
            |count: u32| (100 * count + choices.len() as u32 / 2) / choices.len().max(1) as u32;

        let outcomes =
            choices.iter().filter_map(|&it| view.board.outcome(view.side.other(), it).ok());
        let mut dangerous_tiles: Vec<Danger> =
            tallied(outcomes.flat_map(|outcome| threats(&outcome)))
                .into_iter()
                .map(|((tile, threat), count)| Danger { tile, threat, percent: percent(count) })
                .filter(|danger| danger.percent >= 10)
                .collect();
        dangerous_tiles.sort_by_key(|danger| Reverse(danger.percent * (1 + danger.threat as u32)));
        dangerous_tiles.truncate(4);

        let tiles = || choices.iter().filter_map(|choice| choice.tile());
        let in_lane = |lane| tiles().filter(|tile| tile.lane() == lane).count() as u32;
        let known = |&card: &Card| request.open_cards.is_some() || view.has_evidence_of(card);
        let plays = choices.iter().filter_map(|it| Some((it.tile()?, it.card().filter(known))));
        let likely = |((tile, card), count)| LikelyPlay { tile, card, percent: percent(count) };
        Self {
            dangerous_tiles,
            likely_lane: Lane::ALL
                .into_iter()
                .filter(|&it| in_lane(it) > 0)
                .max_by_key(|&it| in_lane(it)),
            lane_percent: Lane::ALL.map(|lane| percent(in_lane(lane))),
            likely_plays: tallied(plays).into_iter().take(3).map(likely).collect(),
        }
    }
}

pub(super) fn follow_up(view: &View, positions: &[Position], first: Move) -> Option<Move> {
    let mut tree = Tree::new(BUDGET);
    let held = crate::cards::without(&view.hand, first.card().as_slice());
    let sequels = positions.iter().filter_map(|position| {
        let mut position = position.after(first);
        let mut last = None;
        for _reply_then_sequel in 0..2 {
            let played = (!position.turn.is_over()).then(|| tree.best_move(&position, DEPTH))??;
            (position, last) = (position.after(played), Some(played));
        }
        last.filter(|sequel| sequel.card().is_some_and(|card| held.contains(&card)))
    });
    tallied(sequels).first().map(|&(sequel, _)| sequel)
}
