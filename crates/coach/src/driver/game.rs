//! A game at one table: who sits where, their chips, and where the button goes.

use holdem::{Chips, Deal, Hand, Rng, RuleError, Setup};
use opponents::Bot;
use serde::{Deserialize, Serialize};

use super::{Player, Round};

const CHAIRS: usize = 6;
pub(super) const HUMAN_CHAIR: usize = 0;
const NAMES: [&str; 24] = [
    "Ada", "Bruno", "Cleo", "Dev", "Elsa", "Femi", "Gus", "Hana", "Ines", "Jonas", "Kenji", "Lola",
    "Mara", "Nico", "Otto", "Priya", "Quinn", "Ruth", "Sami", "Theo", "Uma", "Vera", "Wen", "Zoe",
];

/// What a new hand needs from outside the engine.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    /// Fresh entropy for the shuffle, and for nothing else.
    pub shuffle: [u8; 32],
    /// Fresh entropy for ids and decisions.
    pub chance: [u8; 32],
    /// Milliseconds since 1970, UTC.
    pub now: u64,
}

impl Occasion {
    /// For a game that must be repeatable.
    pub fn seeded(rng: &mut Rng, now: u64) -> Self {
        let mut entropy = || std::array::from_fn(|_| rng.next_u64() as u8);
        Self { shuffle: entropy(), chance: entropy(), now }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub buy_in: Chips,
}

impl Default for Stakes {
    fn default() -> Self {
        Self { small_blind: 5, big_blind: 10, buy_in: 1000 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chair {
    pub name: String,
    pub player: Player,
    /// As of the last finished hand.
    pub stack: Chips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// `place` counts from 1.
    Busted {
        place: usize,
    },
    Left,
}

/// One buy-in each, fixed blinds, and the winner takes all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub stakes: Stakes,
    /// Clockwise, starting with the person's.
    pub chairs: Vec<Chair>,
    pub hands_dealt: u32,
    pub ending: Option<Ending>,
    button: usize,
    big_blind: usize,
}

impl Game {
    pub fn new(stakes: Stakes, rng: &mut Rng) -> Self {
        let mut names = NAMES;
        rng.shuffle(&mut names);
        let chair = |index: usize| match index {
            HUMAN_CHAIR => {
                Chair { name: "You".into(), player: Player::Human, stack: stakes.buy_in }
            }
            _ => Chair {
                name: names[index].into(),
                player: Player::Bot(Bot::Base),
                stack: stakes.buy_in,
            },
        };
        let button = rng.below(CHAIRS);
        Self {
            stakes,
            chairs: (0..CHAIRS).map(chair).collect(),
            hands_dealt: 0,
            ending: None,
            button,
            big_blind: (button + 2) % CHAIRS,
        }
    }

    /// The same opponents, with full stacks.
    pub fn rematch(&self) -> Self {
        let chairs = self
            .chairs
            .iter()
            .map(|chair| Chair { stack: self.stakes.buy_in, ..chair.clone() })
            .collect();
        Self { chairs, hands_dealt: 0, ending: None, ..self.clone() }
    }

    pub fn players_left(&self) -> usize {
        self.chairs.iter().filter(|chair| chair.stack > 0).count()
    }

    pub fn human_stack(&self) -> Chips {
        self.chairs.get(HUMAN_CHAIR).map_or(0, |chair| chair.stack)
    }

    /// The chairs that have chips, clockwise from the one after `chair`.
    fn left_of(&self, chair: usize) -> impl Iterator<Item = usize> + '_ {
        let count = self.chairs.len();
        (1..=count)
            .map(move |step| (chair % count + step) % count)
            .filter(|&index| self.chairs[index].stack > 0)
    }

    /// Moves the button and deals.
    pub fn deal(&mut self, occasion: Occasion) -> Result<Round, RuleError> {
        // Heads-up it is the big blind that moves on, so that nobody posts it twice running.
        let button = match self.players_left() {
            2 => self.left_of(self.big_blind).nth(1),
            _ => self.left_of(self.button).next(),
        };
        let order: Vec<usize> =
            button.into_iter().flat_map(|button| self.left_of(button)).collect();
        let stacks: Vec<Chips> = order.iter().map(|&chair| self.chairs[chair].stack).collect();
        let mut setup = Setup::new(self.stakes.small_blind, self.stakes.big_blind, &stacks);
        for (seat, &chair) in setup.seats.iter_mut().zip(&order) {
            (seat.chair, seat.name) = (chair as u8, self.chairs[chair].name.clone());
        }
        let deal = Deal::shuffled(order.len(), &mut Rng::from_entropy(occasion.shuffle));
        let mut rng = Rng::from_entropy(occasion.chance);
        let mut record = deal.record(setup);
        record.context.id = format!("{:016x}{:016x}", rng.next_u64(), rng.next_u64());
        record.context.played_at = Some(occasion.now);
        record.context.hero =
            order.iter().position(|&chair| chair == HUMAN_CHAIR).map(holdem::Seat::new);
        record.context.equity_seed = rng.next_u64() as u32;
        let round = Round::new(
            &record,
            deal,
            order.iter().map(|&chair| self.chairs[chair].player).collect(),
            rng.next_u64(),
        )?;
        (self.button, self.big_blind) =
            (order[order.len() - 1], order[usize::from(order.len() > 2)]);
        self.hands_dealt += 1;
        Ok(round)
    }

    /// Takes a finished hand's stacks, and ends the game if the person has no chips or all of them.
    pub fn settle(&mut self, hand: &Hand) -> Result<(), RuleError> {
        let seats = &hand.record().setup.seats;
        let stacks = hand.outcome()?.finishing_stacks;
        let human_began_with = self.human_stack();
        for (seat, &stack) in seats.iter().zip(&stacks) {
            if let Some(chair) = self.chairs.get_mut(usize::from(seat.chair)) {
                chair.stack = stack;
            }
        }
        if self.human_stack() == 0 {
            // Of those who bust together, whoever began the hand with more finishes higher.
            let ahead = seats
                .iter()
                .zip(&stacks)
                .filter(|&(seat, &stack)| stack > 0 || seat.stack > human_began_with);
            self.ending = Some(Ending::Busted { place: ahead.count() + 1 });
        } else if self.players_left() == 1 {
            self.ending = Some(Ending::Won);
        }
        Ok(())
    }
}
