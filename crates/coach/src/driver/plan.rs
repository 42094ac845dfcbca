//! The table that a player asks for.

use holdem::Chips;
use opponents::lineup::{Lineup, OPPONENT_SEATS, Preset, Wanted};
use protocol::Voice;
use serde::{Deserialize, Serialize};

use crate::settings::Info;
use crate::words::chips;

const MOST_BIG_BLIND: Chips = 10_000;
const STACK_IN_BIG_BLINDS: (Chips, Chips) = (10, 1_000);
const TIMER_SECONDS: (u64, u64) = (5, 30);

/// With the player, a full ring of nine.
pub const MOST_OPPONENTS: usize = 8;
/// Counted in hands and not minutes, so that thinking costs nothing.
pub const HANDS_PER_LEVEL: u32 = 14;
/// Each level's blinds, in halves of the first level's. By the last, no starting stack covers a big blind.
const LEVELS: [Chips; 17] =
    [2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 500, 800, 1200, 2000, 3000];

/// What is posted in one hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blinds {
    pub small: Chips,
    pub big: Chips,
    /// From each player.
    pub ante: Chips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub lineup: Lineup,
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub buy_in: Chips,
    /// Whether short stacks are refilled to the buy-in before every hand, so that nobody is knocked out.
    pub top_up: bool,
    pub info: Info,
    pub timer_seconds: u64,
    /// Whether the timer binds the person as well as the bots.
    pub human_timer: bool,
    pub voice: Voice,
    /// The seventh to ninth, which follow the line-up's clockwise.
    pub more_seats: [Option<Wanted>; MOST_OPPONENTS - OPPONENT_SEATS],
    /// Whether everyone posts a tenth of the big blind.
    pub antes: bool,
    /// As in a sit-and-go. They never rise where stacks are topped up.
    pub rising_blinds: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            lineup: Preset::TrainingMix.lineup(),
            small_blind: 5,
            big_blind: 10,
            buy_in: 1000,
            top_up: false,
            info: Info::Hints,
            timer_seconds: 15,
            human_timer: false,
            voice: Voice::Strategy,
            more_seats: Default::default(),
            antes: false,
            rising_blinds: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Seats,
    SmallBlind,
    BigBlind,
    BuyIn,
    Timer,
}

impl Plan {
    /// Clockwise from the player's left.
    pub fn seats(&self) -> [Option<Wanted>; MOST_OPPONENTS] {
        let mut plan = *self;
        std::array::from_fn(|seat| *plan.seat_mut(seat))
    }

    pub fn seat_mut(&mut self, seat: usize) -> &mut Option<Wanted> {
        match seat.checked_sub(OPPONENT_SEATS) {
            None => &mut self.lineup.seats[seat],
            Some(further) => &mut self.more_seats[further],
        }
    }

    pub fn is_sit_and_go(&self) -> bool {
        self.rising_blinds && !self.top_up
    }

    /// For the hand that follows `hands_dealt`.
    pub fn blinds_after(&self, hands_dealt: u32) -> Blinds {
        let level = if self.is_sit_and_go() { hands_dealt / HANDS_PER_LEVEL } else { 0 };
        let halves = LEVELS[(level as usize).min(LEVELS.len() - 1)];
        let [small, big] = [self.small_blind, self.big_blind].map(|blind| blind * halves / 2);
        Blinds { small, big, ante: if self.antes { (big / 10).max(1) } else { 0 } }
    }

    pub fn time_limit_ms(&self) -> u32 {
        self.timer_seconds.clamp(TIMER_SECONDS.0, TIMER_SECONDS.1) as u32 * 1000
    }

    /// What is wrong with one field, in words for the player. A field that depends on the big blind is
    /// not blamed while that is wrong.
    pub fn problem(&self, field: Field) -> Option<String> {
        let outside = |value: u64, (least, most): (u64, u64), why: &str| {
            (!(least..=most).contains(&value))
                .then(|| format!("Choose from {} to {}{why}.", chips(least), chips(most)))
        };
        let (least_stack, most_stack) = STACK_IN_BIG_BLINDS;
        match field {
            Field::Seats => self
                .seats()
                .iter()
                .all(Option::is_none)
                .then(|| "Seat at least one opponent.".into()),
            Field::BigBlind => outside(self.big_blind, (2, MOST_BIG_BLIND), ""),
            Field::Timer => outside(self.timer_seconds, TIMER_SECONDS, " seconds"),
            Field::SmallBlind | Field::BuyIn if self.problem(Field::BigBlind).is_some() => None,
            Field::SmallBlind => outside(self.small_blind, (1, self.big_blind), ", the big blind"),
            Field::BuyIn => {
                let why = format!(", which is {least_stack} to {} big blinds", chips(most_stack));
                outside(
                    self.buy_in,
                    (least_stack * self.big_blind, most_stack * self.big_blind),
                    &why,
                )
            }
        }
    }

    pub fn is_valid(&self) -> bool {
        [Field::Seats, Field::SmallBlind, Field::BigBlind, Field::BuyIn, Field::Timer]
            .into_iter()
            .all(|field| self.problem(field).is_none())
    }
}
