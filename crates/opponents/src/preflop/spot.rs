use holdem::{Action, Choices, Position, Seat, Street, Table};

/// A call for this much of the effective stack leaves no room to play after the flop.
const ALL_IN_FROM: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// Nobody has put chips in by choice.
    Unopened,
    Limps(usize),
    /// `raises` is 1 for an open, 2 for a 3-bet, and so on. `callers` have called the last of them.
    Raise {
        by: Seat,
        raises: usize,
        callers: usize,
    },
}

/// The circumstances of a decision before the flop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub choices: Choices,
    pub facing: Facing,
    pub position: Position,
    pub players: usize,
    /// Opponents who have not acted yet.
    pub yet_to_act: usize,
    /// Whether this seat has already called or raised.
    pub has_entered: bool,
    /// In big blinds, against the raiser if there is one.
    pub effective_stack: f32,
    /// The total to match, in big blinds.
    pub level: f32,
    /// The total before the last raise, in big blinds.
    pub previous_level: f32,
    /// Absent with nothing to call.
    pub needed_equity: Option<f32>,
}

impl Spot {
    /// Absent unless a player is to act before the flop.
    pub fn of(table: &Table) -> Option<Self> {
        let choices = table.choices().filter(|_| table.street() == Street::Preflop)?;
        let (seat, steps) = (choices.seat, table.steps());
        let in_blinds = |chips| chips as f32 / table.big_blind() as f32;
        let callers = steps
            .iter()
            .rev()
            .take_while(|step| !step.action.is_aggressive())
            .filter(|step| step.action == Action::Call)
            .count();
        let raiser = table.last_raise_on(Street::Preflop).map(|step| step.seat());
        let facing = match raiser {
            Some(by) => Facing::Raise { by, raises: table.raises(), callers },
            None if callers > 0 => Facing::Limps(callers),
            None => Facing::Unopened,
        };
        let reach = match raiser {
            Some(by) => table.player(by).reach().min(table.player(seat).reach()),
            None => table.effective_reach(seat),
        };
        let mut totals = steps
            .iter()
            .rev()
            .filter_map(|step| if let Action::RaiseTo(to) = step.action { Some(to) } else { None });
        Some(Self {
            choices,
            facing,
            position: table.position(seat),
            players: table.seat_count(),
            yet_to_act: table
                .opponents_of(seat)
                .filter(|&other| steps.iter().all(|step| step.seat() != other))
                .count(),
            has_entered: table.has_entered(seat),
            effective_stack: in_blinds(reach),
            level: in_blinds(table.level()),
            previous_level: totals.nth(1).map_or(1.0, in_blinds),
            needed_equity: table.pot_odds(seat).map(|odds| odds.needed_equity()),
        })
    }

    pub fn is_unraised(&self) -> bool {
        !matches!(self.facing, Facing::Raise { .. })
    }

    /// Whether going on against this raise means playing for the effective stack.
    pub fn is_for_stacks(&self) -> bool {
        !self.is_unraised() && self.level >= ALL_IN_FROM * self.effective_stack
    }

    /// Whether this seat will act after the raiser on later streets.
    pub fn has_position_on_raiser(&self) -> bool {
        matches!(self.facing, Facing::Raise { by, .. } if by < self.choices.seat)
    }
}
