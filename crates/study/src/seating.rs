//! A table as a person sets it up. Its seats are chairs: they stay put as the button moves.

use holdem::cards::Dealt;
use holdem::rules::MAX_SEATS;
use holdem::{Chips, Hand, HandRecord, Seat, Setup, Table};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::refusal::bad_hand;
use crate::{Amount, Code, Unit};

pub(crate) const YOU: &str = "You";
const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Seating {
    pub blinds: [Amount; 2],
    /// Clockwise from seat 0. A seat with no chips sits out.
    pub stacks: Vec<Amount>,
    #[serde(default)]
    pub button: usize,
    pub you: usize,
    /// By seat. An empty one leaves the seat unnamed.
    #[serde(default)]
    pub names: Vec<Option<String>>,
    /// From each player.
    #[serde(default)]
    pub ante: Amount,
    /// From the seat after the big blind.
    #[serde(default)]
    pub straddle: Amount,
    /// How many decimals an amount may have, if the blinds and stacks do not show it.
    #[serde(default)]
    pub decimals: Option<u8>,
}

/// A [`Seating`] in whole chips.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub blinds: [Chips; 2],
    pub ante: Chips,
    pub straddle: Chips,
    pub decimals: u8,
    pub stacks: Vec<Chips>,
    /// Empty for a seat with no name.
    pub names: Vec<String>,
    pub button: usize,
    pub you: usize,
}

impl Seating {
    pub(crate) fn layout(&self) -> Result<Layout, Refusal> {
        let amounts = self.blinds.iter().chain(&self.stacks).chain([&self.ante, &self.straddle]);
        let unit =
            self.decimals.map_or_else(|| Unit::fitting(amounts.copied()), Unit::with_decimals);
        let layout = Layout {
            blinds: [unit.chips(self.blinds[0])?, unit.chips(self.blinds[1])?],
            ante: unit.chips(self.ante)?,
            straddle: unit.chips(self.straddle)?,
            decimals: unit.decimals(),
            stacks: self.stacks.iter().map(|&stack| unit.chips(stack)).collect::<Result<_, _>>()?,
            names: tidy_names(&self.names),
            button: self.button,
            you: self.you,
        };
        layout.hand().map(|_| layout)
    }
}

pub(crate) fn tidy_names(names: &[Option<String>]) -> Vec<String> {
    let words = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ");
    names.iter().map(|name| words(name.as_deref().unwrap_or_default())).collect()
}

impl Layout {
    pub fn unit(&self) -> Unit {
        Unit::with_decimals(self.decimals)
    }

    /// Absent for the player's own seat, and for one with no name.
    pub fn given_name(&self, chair: usize) -> Option<&str> {
        self.names
            .get(chair)
            .map(String::as_str)
            .filter(|name| !name.is_empty() && chair != self.you)
    }

    pub fn name(&self, chair: usize) -> String {
        match self.given_name(chair) {
            Some(name) => name.into(),
            None if chair == self.you => YOU.into(),
            None => format!("Seat {chair}"),
        }
    }

    /// The chairs with chips, clockwise from the left of `chair`, and ending with it.
    pub fn playing_after(&self, chair: usize) -> Vec<usize> {
        let count = self.stacks.len();
        (1..=count)
            .map(|step| (chair % count + step) % count)
            .filter(|&chair| self.stacks[chair] > 0)
            .collect()
    }

    /// A hand with the blinds posted and no card known.
    pub fn hand(&self) -> Result<Hand, Refusal> {
        self.check()?;
        let chairs = self.playing_after(self.button);
        let stacks: Vec<Chips> = chairs.iter().map(|&chair| self.stacks[chair]).collect();
        let mut setup = Setup::new(self.blinds[0], self.blinds[1], &stacks);
        for (seat, &chair) in setup.seats.iter_mut().zip(&chairs) {
            (seat.chair, seat.name, seat.ante) = (chair as u8, self.name(chair), self.ante);
        }
        if let Some(seat) = setup.seats.get_mut(2) {
            seat.blind = self.straddle;
        }
        let mut record = HandRecord::new(setup, vec![Dealt::Unknown; chairs.len()]);
        record.context.hero = record.setup.seat_in(self.you);
        record.context.decimals = self.decimals;
        Hand::replay(&record).map_err(bad_hand)
    }

    fn check(&self) -> Result<(), Refusal> {
        let refuse = |message: String| Err(Code::InvalidTable.because(message));
        let count = self.stacks.len();
        if !(2..=MAX_SEATS).contains(&count) {
            return refuse(format!("A table has 2 to {MAX_SEATS} seats, not {count}."));
        }
        if let Some(chair) = [self.button, self.you].into_iter().find(|&chair| chair >= count) {
            return Err(Code::NoSuchSeat
                .because(format!("There is no seat {chair}: the seats are 0 to {}.", count - 1)));
        }
        let [small, big] = self.blinds;
        if big == 0 || small > big {
            return refuse(
                "The big blind must be above 0, and no less than the small blind.".into(),
            );
        }
        if self.straddle > 0 && self.straddle < 2 * big {
            return refuse("A straddle is at least twice the big blind.".into());
        }
        if self.stacks[self.you] == 0 {
            return refuse("You have no chips. Give your new stack to play on.".into());
        }
        if self.playing_after(self.button).len() < 2 {
            return refuse("Nobody else has chips. Give the new stacks to play on.".into());
        }
        if self.names.len() > count {
            return refuse(format!("There are {} names for {count} seats.", self.names.len()));
        }
        let names: Vec<String> = (0..count).map(|chair| self.name(chair).to_lowercase()).collect();
        for (chair, name) in names.iter().enumerate() {
            if name.chars().count() > MAX_NAME_CHARS {
                return refuse(format!("A name may have up to {MAX_NAME_CHARS} characters."));
            }
            if names[..chair].contains(name) {
                return refuse(format!(
                    "Two seats are called \"{}\". Give each its own name.",
                    self.name(chair)
                ));
            }
        }
        Ok(())
    }
}

pub(crate) fn chair_of(table: &Table, seat: Seat) -> usize {
    table.setup().seats[seat.index()].chair.into()
}

pub(crate) fn seat_in(table: &Table, chair: usize) -> Result<Seat, Refusal> {
    table.setup().seat_in(chair).ok_or_else(|| {
        let mut chairs: Vec<usize> = table.seats().map(|seat| chair_of(table, seat)).collect();
        chairs.sort_unstable();
        let chairs: Vec<String> = chairs.iter().map(usize::to_string).collect();
        Code::NoSuchSeat.because(format!(
            "Nobody in seat {chair} was dealt in: the players are in seats {}.",
            coach::words::listed(&chairs)
        ))
    })
}
