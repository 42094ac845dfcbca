use super::{Board, Lane, Side};
use crate::cards::Ability;

/// One lane. Each pair is indexed by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LaneScore {
    pub power: [i32; 2],
    /// What the side would add by winning the lane.
    pub bonus: [i32; 2],
    pub transfers: bool,
}

impl LaneScore {
    /// The side's power less the other's.
    pub fn lead(&self, side: Side) -> i32 {
        self.power[side as usize] - self.power[side.other() as usize]
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.lead(side) > 0)
    }

    pub fn points(&self, side: Side) -> i32 {
        if self.lead(side) <= 0 {
            return 0;
        }
        let taken = if self.transfers { self.power[side.other() as usize] } else { 0 };
        self.power[side as usize] + self.bonus[side as usize] + taken
    }
}

impl Board {
    pub fn lanes(&self) -> [LaneScore; 3] {
        let mut lanes = [LaneScore::default(); 3];
        for side in Side::BOTH {
            for tile in self.cards_of(side) {
                lanes[tile.lane() as usize].power[side as usize] += i32::from(self.power(tile));
            }
        }
        for tile in self.active {
            match self.ability_at(tile) {
                Ability::LaneBonus(points) => {
                    lanes[tile.lane() as usize].bonus[self.side_at(tile) as usize] +=
                        i32::from(points);
                }
                Ability::ScoreTransfer => lanes.iter_mut().for_each(|lane| lane.transfers = true),
                _ => {}
            }
        }
        lanes
    }

    pub fn lane(&self, lane: Lane) -> LaneScore {
        self.lanes()[lane as usize]
    }

    /// The side's score if the game ended now.
    pub fn score(&self, side: Side) -> i32 {
        self.lanes().iter().map(|lane| lane.points(side)).sum()
    }

    /// The side's score less the other's.
    pub fn margin(&self, side: Side) -> i32 {
        self.lanes().iter().map(|lane| lane.points(side) - lane.points(side.other())).sum()
    }

    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.margin(side) > 0)
    }
}
