//! Which chart: a seat, a stack, and what has happened so far.

use equilibrium::preflop::{Choice, Options};
use holdem::{Chips, Position, Seat, Setup, Table};
use serde::{Deserialize, Serialize};

use crate::driver::Plan;

pub(super) const BIG_BLIND: Chips = 10;
/// With more big blinds than this, nobody sensible opens all-in.
const MOST_TO_SHOVE: Chips = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChartSpot {
    pub players: usize,
    pub seat: Seat,
    /// Everyone's, in big blinds.
    pub stack: Chips,
    pub antes: bool,
    pub faced: Faced,
}

/// Whoever is not named has folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Faced {
    Nothing,
    Limp(Seat),
    Raise(Seat),
    AllIn(Seat),
    /// Of the player's own raise.
    Reraise(Seat),
    /// From the first raiser, after the player's re-raise.
    FourBet(Seat),
}

impl Faced {
    pub fn opponent(self) -> Option<Seat> {
        match self {
            Self::Nothing => None,
            Self::Limp(seat)
            | Self::Raise(seat)
            | Self::AllIn(seat)
            | Self::Reraise(seat)
            | Self::FourBet(seat) => Some(seat),
        }
    }

    /// Whoever it is from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "First in",
            Self::Limp(_) => "A limp",
            Self::Raise(_) => "A raise",
            Self::AllIn(_) => "An all-in",
            Self::Reraise(_) => "A re-raise",
            Self::FourBet(_) => "A four-bet",
        }
    }
}

impl Default for ChartSpot {
    fn default() -> Self {
        Self { players: 6, seat: Seat::new(5), stack: 100, antes: false, faced: Faced::Nothing }
    }
}

impl ChartSpot {
    /// Who sits there is left to the default.
    pub(crate) fn plan(self) -> Plan {
        let mut plan = Plan {
            buy_in: self.stack * BIG_BLIND,
            antes: self.antes,
            top_up: true,
            ..Plan::default()
        };
        for seat in 0..plan.seats().len() {
            *plan.seat_mut(seat) = (seat + 1 < self.players).then(Default::default);
        }
        plan
    }

    fn start(self) -> Option<Table> {
        let plan = self.plan();
        let blinds = plan.blinds_after(0);
        let mut setup = Setup::new(blinds.small, blinds.big, &vec![plan.buy_in; self.players]);
        setup.seats.iter_mut().for_each(|seat| seat.ante = blinds.ante);
        Table::new(setup).ok()
    }

    /// With the player to act. Absent if the spot cannot arise.
    pub fn table(self) -> Option<Table> {
        let line: &[(Seat, Choice)] = match self.faced {
            Faced::Nothing => &[],
            Faced::Limp(other) => &[(other, Choice::Call)],
            Faced::Raise(other) => &[(other, Choice::Raise)],
            Faced::AllIn(_) if self.stack > MOST_TO_SHOVE => return None,
            Faced::AllIn(other) => &[(other, Choice::AllIn)],
            Faced::Reraise(other) => &[(self.seat, Choice::Raise), (other, Choice::Raise)],
            Faced::FourBet(other) => {
                &[(other, Choice::Raise), (self.seat, Choice::Raise), (other, Choice::Raise)]
            }
        };
        let (mut table, mut line) = (self.start()?, line.iter().peekable());
        loop {
            let options = Options::of(&table)?;
            let seat = options.choices.seat;
            let action = match line.next_if(|(next, _)| *next == seat) {
                // A short stack's last raise is all-in.
                Some((_, Choice::Raise)) if table.raises() > 0 && line.peek().is_none() => {
                    options.action(Choice::Raise).or(options.action(Choice::AllIn))
                }
                Some(&(_, choice)) => options.action(choice),
                None if seat == self.seat => return line.peek().is_none().then_some(table),
                None => options.action(Choice::Fold),
            };
            table.act(seat, action?).ok()?;
        }
    }

    /// In the order in which they act.
    pub fn seats(self) -> Vec<Seat> {
        let first = if self.players == 2 { 1 } else { 2 };
        (0..self.players).map(|turn| Seat::new((first + turn) % self.players)).collect()
    }

    /// All that this seat can face.
    pub fn possibilities(self) -> Vec<Faced> {
        let kinds = [Faced::Limp, Faced::Raise, Faced::AllIn, Faced::Reraise, Faced::FourBet];
        let others: Vec<Seat> =
            self.seats().into_iter().filter(|&seat| seat != self.seat).collect();
        let all = kinds.into_iter().flat_map(|kind| others.iter().copied().map(kind));
        let can_arise = |&faced: &Faced| Self { faced, ..self }.table().is_some();
        [Faced::Nothing].into_iter().chain(all).filter(can_arise).collect()
    }

    /// The nearest spot that can arise, for after one part of it has been changed.
    pub fn mended(self) -> Self {
        let seat = Seat::new(self.seat.index().min(self.players - 1));
        let open = Self { seat, ..self }.possibilities();
        let alike = |name: &str| open.iter().rfind(|faced| faced.name() == name);
        let faced = open.iter().find(|&&faced| faced == self.faced).or(alike(self.faced.name()));
        let first = open.first().filter(|&&faced| faced == Faced::Nothing);
        let faced = faced.or(first).or(alike(Faced::Raise(seat).name())).or(open.last());
        Self { seat, faced: faced.copied().unwrap_or(Faced::Nothing), ..self }
    }

    /// "CO", "UTG+1"
    pub fn label(self, seat: Seat) -> &'static str {
        self.start().map_or("", |table| table.position_label(seat))
    }

    /// "cutoff", "UTG+1"
    pub fn seat_name(self, seat: Seat) -> &'static str {
        match (Position::of(seat, self.players), self.label(seat)) {
            (_, "LJ") => "lojack",
            (position, label) if label == position.abbreviation() => position.name(),
            (_, label) => label,
        }
    }

    /// "Big blind, against a raise from BTN, 100 big blinds"
    pub fn in_words(self) -> String {
        let faced = self.faced.name().to_lowercase();
        let faced = match self.faced.opponent() {
            Some(other) => format!("against {faced} from {}", self.label(other)),
            None => faced,
        };
        let seat = crate::words::capitalized(self.seat_name(self.seat));
        format!("{seat}, {faced}, {} big blinds", self.stack)
    }
}
