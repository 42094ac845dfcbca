//! What a position is worth to the side to move, from -10,000 to 10,000.
//!
//! Only the four basic operations touch the floats, so every platform gets the same bits.

use super::position::Position;
use crate::{Cost, Lane, Side};

pub const BEST: i32 = 10_000;
/// Any finished win is worth at least this, and no unfinished game as much.
const WON: f32 = 9_000.0;

/// The power that an empty tile is expected to bring, by rank.
const TILE_POWER: [f32; 4] = [0.0, 1.5, 2.4, 2.9];
/// The share of that which is left when no card in hand is cheap enough for the tile.
const UNAFFORDABLE: f32 = 0.6;
/// The same for a neutral tile beside one of the side's empty tiles.
const REACHABLE_POWER: f32 = 0.8;
/// How much of a lane's lead each tile still open puts in doubt.
const DOUBT_PER_TILE: f32 = 0.9;
/// Room to play is worth something whichever lane it is in.
const ROOM_POINTS: f32 = 0.5;
const TURN_POINTS: f32 = 1.0;

/// From -1 to 1, and a half when `value` equals `scale`.
fn squash(value: f32, scale: f32) -> f32 {
    value / (value.abs() + scale)
}

pub fn finished(position: &Position) -> i32 {
    let margin = position.board.margin(position.side());
    margin.signum() * WON as i32 + ((BEST as f32 - WON) * squash(margin as f32, 15.0)) as i32
}

/// Projects each lane's totals from the tiles that each side can still fill, and scores those.
pub fn unfinished(position: &Position) -> i32 {
    let (board, me) = (&position.board, position.side());
    let lanes = board.lanes();
    let mut projected = [[0.0; 2]; 3];
    let mut room = [0.0; 2];
    for side in Side::BOTH {
        let costs = position.hands[side as usize].cards().iter().map(|card| card.cost());
        let cheapest = costs.min().unwrap_or(Cost::Spawned);
        let pawns = board.pawns_of(side);
        for tile in pawns {
            let rank = board.rank(tile);
            let share = if cheapest <= Cost::Pawns(rank) { 1.0 } else { UNAFFORDABLE };
            projected[tile.lane() as usize][side as usize] += TILE_POWER[usize::from(rank)] * share;
            room[side as usize] += share;
        }
        for tile in pawns.neighbours() & board.neutral() {
            projected[tile.lane() as usize][side as usize] += REACHABLE_POWER;
        }
    }
    let open = !(board.cards_of(me) | board.cards_of(me.other()));
    let (mine, theirs) = (me as usize, me.other() as usize);
    let mut points = ROOM_POINTS * (room[mine] - room[theirs]);
    if room[mine] > 0.0 {
        points += TURN_POINTS;
    }
    for ((lane, score), extra) in Lane::ALL.into_iter().zip(lanes).zip(projected) {
        let power = |side: usize| score.power[side] as f32 + extra[side];
        let prize = |side: usize| {
            power(side)
                + score.bonus[side] as f32
                + if score.transfers { power(1 - side) } else { 0.0 }
        };
        let doubt = 0.4 + DOUBT_PER_TILE * (open & lane.tiles()).size() as f32;
        let chance = 0.5 + 0.5 * squash(power(mine) - power(theirs), doubt);
        points += chance * prize(mine) - (1.0 - chance) * prize(theirs);
    }
    (WON * squash(points, 3.0 + 0.7 * open.size() as f32)) as i32
}
