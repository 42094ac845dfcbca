//! A game at one table: who sits where, their chips, and where the button goes.

use holdem::{Chips, Deal, Rng, RuleError, Setup};
use opponents::lineup::{self, Preset, Wanted};
use opponents::{Bot, Observed};
use serde::{Deserialize, Serialize};

use super::hand_in_play::{reads_in_force, watch};
use super::{Blinds, Chair, HandInPlay, MOST_OPPONENTS, Participants, Plan, Player, ReadyTable};
use crate::settings::Info;

const HUMAN_CHAIR: usize = 0;
/// As many as a seat's plate shows.
const MOST_NAME_CHARS: usize = 12;
const NAMES: [&str; 24] = [
    "Ada", "Bruno", "Cleo", "Dev", "Elsa", "Femi", "Gus", "Hana", "Ines", "Jonas", "Kenji", "Lola",
    "Mara", "Nico", "Otto", "Priya", "Quinn", "Ruth", "Sami", "Theo", "Uma", "Vera", "Wen", "Zoe",
];

/// What a new hand needs from outside the engine.
#[derive(Clone, Copy, Debug)]
pub struct DealInputs {
    /// Fresh entropy for the shuffle, and for nothing else.
    pub shuffle: [u8; 32],
    /// Fresh entropy for ids and decisions.
    pub chance: [u8; 32],
    /// Milliseconds since 1970, UTC.
    pub now: u64,
}

impl DealInputs {
    /// For a game that must be repeatable.
    pub fn seeded(rng: &mut Rng, now: u64) -> Self {
        let mut entropy = || std::array::from_fn(|_| rng.next_u64() as u8);
        Self { shuffle: entropy(), chance: entropy(), now }
    }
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

/// Unless stacks are topped up, one buy-in each and the winner takes all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub plan: Plan,
    /// Clockwise, starting with the person's.
    pub chairs: Vec<Chair>,
    pub hands_dealt: u32,
    pub ending: Option<Ending>,
    button: usize,
    big_blind: usize,
}

impl Game {
    pub fn new(plan: Plan, rng: &mut Rng) -> Self {
        // Names are drawn apart from types, so that they say nothing about them.
        let mut names = NAMES;
        rng.shuffle(&mut names);
        let mut chairs = vec![Chair::new("You", 0, Player::Human, plan.buy_in)];
        let (seats, shuffled) = (plan.seats(), plan.lineup.shuffled);
        for (seat, bot) in lineup::draw(seats, shuffled, rng).into_iter().enumerate() {
            let revealed = lineup::gives_away(&seats, shuffled, seat);
            let chair =
                bot.map(|bot| Chair::new(names[seat], seat + 1, Player::Bot(bot), plan.buy_in));
            chairs.extend(chair.map(|chair| Chair { revealed, ..chair }));
        }
        let button = rng.below(chairs.len());
        Self {
            plan,
            hands_dealt: 0,
            ending: None,
            button,
            big_blind: (button + 2) % chairs.len(),
            chairs,
        }
    }

    /// Against these people as their types, at a table that nobody leaves. The help and timer are those of `kept`.
    pub fn against(people: &[(&str, Wanted)], kept: Plan, rng: &mut Rng) -> Self {
        let mut plan = Plan { top_up: true, ..ReadyTable::Preset(Preset::TrainingMix).plan(kept) };
        plan.lineup.shuffled = false;
        for seat in 0..MOST_OPPONENTS {
            *plan.seat_mut(seat) = people.get(seat).map(|&(_, wanted)| wanted);
        }
        let mut game = Self::new(plan, rng);
        for (chair, (name, _)) in (1..game.chairs.len()).zip(people) {
            let name: String = name.chars().take(MOST_NAME_CHARS).collect();
            let is_taken = game.chairs.iter().any(|other| other.name == name);
            game.chairs[chair].name = if is_taken { format!("{name} {chair}") } else { name };
        }
        game
    }

    pub(super) fn with_button_coming_to_person(self) -> Self {
        Self { button: self.chairs.len() - 1, ..self }
    }

    /// Has the next deal put the person in this seat, if nobody is out.
    pub(super) fn bring_person_to(&mut self, seat: holdem::Seat) {
        let count = self.chairs.len();
        let button = count - 1 - seat.index().min(count - 1);
        (self.button, self.big_blind) = ((button + count - 1) % count, button);
    }

    /// Of the latest hand.
    pub fn blinds(&self) -> Blinds {
        self.plan.blinds_after(self.hands_dealt.saturating_sub(1))
    }

    /// A table for one earlier hand, of whose players nothing more is known.
    pub(super) fn around(setup: &Setup) -> Self {
        let small_blind =
            setup.seats.iter().map(|seat| seat.blind).filter(|&blind| blind > 0).min().unwrap_or(0);
        let plan = Plan {
            small_blind,
            big_blind: setup.big_blind,
            top_up: true,
            antes: setup.seats.iter().any(|seat| seat.ante > 0),
            info: Info::None,
            ..Plan::default()
        };
        let chair = |place: usize| {
            let player = if place == HUMAN_CHAIR { Player::Human } else { Player::Bot(Bot::Base) };
            let seat = setup.seat_in(place).map(|seat| &setup.seats[seat.index()]);
            Chair::new(
                seat.map_or("Empty", |seat| &seat.name),
                place,
                player,
                seat.map_or(0, |seat| seat.stack),
            )
        };
        let last_chair = setup.seats.iter().map(|seat| usize::from(seat.chair)).max().unwrap_or(0);
        Self {
            plan,
            chairs: (0..=last_chair).map(chair).collect(),
            hands_dealt: 1,
            ending: None,
            button: 0,
            big_blind: 0,
        }
    }

    /// The same opponents with full stacks, and all that has been seen of them.
    pub fn rematch(&self) -> Self {
        let buy_in = self.plan.buy_in;
        let chairs = self
            .chairs
            .iter()
            .map(|chair| Chair { stack: buy_in, bought: buy_in, ..chair.clone() })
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
    pub fn deal(&mut self, inputs: DealInputs) -> Result<HandInPlay, RuleError> {
        for chair in self.chairs.iter_mut().filter(|_| self.plan.top_up) {
            let short = self.plan.buy_in.saturating_sub(chair.stack);
            chair.stack += short;
            chair.bought += short;
        }
        // Heads-up it is the big blind that moves on, so that nobody posts it twice running.
        let button = match self.players_left() {
            2 => self.left_of(self.big_blind).nth(1),
            _ => self.left_of(self.button).next(),
        };
        let order: Vec<usize> =
            button.into_iter().flat_map(|button| self.left_of(button)).collect();
        let stacks: Vec<Chips> = order.iter().map(|&chair| self.chairs[chair].stack).collect();
        let blinds = self.plan.blinds_after(self.hands_dealt);
        let mut setup = Setup::new(blinds.small, blinds.big, &stacks);
        for (seat, &chair) in setup.seats.iter_mut().zip(&order) {
            (seat.chair, seat.name) = (chair as u8, self.chairs[chair].name.clone());
            seat.ante = blinds.ante;
        }
        let deal = Deal::shuffled(order.len(), &mut Rng::from_entropy(inputs.shuffle));
        let mut rng = Rng::from_entropy(inputs.chance);
        let mut record = deal.record(setup);
        record.context.id = format!("{:016x}{:016x}", rng.next_u64(), rng.next_u64());
        record.context.played_at = Some(inputs.now);
        record.context.hero =
            order.iter().position(|&chair| chair == HUMAN_CHAIR).map(holdem::Seat::new);
        record.context.equity_seed = rng.next_u64() as u32;
        let players = order.iter().map(|&chair| self.chairs[chair].player).collect();
        let observed: Vec<&Observed> =
            order.iter().map(|&chair| &self.chairs[chair].observed).collect();
        record.context.reads = reads_in_force(&observed);
        let participants = Participants::new(players, &observed, rng.next_u64());
        let in_play = HandInPlay::new(
            &record,
            deal,
            Participants { time_limit_ms: Some(self.plan.time_limit_ms()), ..participants },
        )?;
        (self.button, self.big_blind) =
            (order[order.len() - 1], order[usize::from(order.len() > 2)]);
        self.hands_dealt += 1;
        Ok(in_play)
    }

    /// Takes a finished hand's stacks, and ends the game if the person has no chips or all of them.
    pub fn settle(&mut self, in_play: &HandInPlay) -> Result<(), RuleError> {
        let hand = in_play.hand();
        let seats = &hand.record().setup.seats;
        let stacks = hand.outcome()?.finishing_stacks;
        let human_began_with = self.human_stack();
        for (index, (seat, &stack)) in seats.iter().zip(&stacks).enumerate() {
            if let Some(chair) = self.chairs.get_mut(usize::from(seat.chair)) {
                chair.stack = stack;
                for slip in in_play.slips().iter().filter(|slip| slip.seat.index() == index) {
                    *chair.mistakes.entry(slip.mistake.clone()).or_default() += 1;
                }
            }
        }
        watch(hand, self.chairs.iter_mut().map(|chair| &mut chair.observed));
        if self.plan.top_up {
            return Ok(());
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
