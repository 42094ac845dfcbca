//! The few actions that are weighed at a decision before the flop.

use holdem::{Action, Chips, Choices, Street, Table};

/// At this many big blinds or fewer, the only raise is all-in.
pub const PUSH_OR_FOLD_STACK: f32 = 12.0;
/// A raise of this much of the effective stack leaves no room to fold, so it is all-in instead.
const COMMITS_FROM: f32 = 0.35;
/// Under this many big blinds, raises are smaller, and any of them may be all-in.
const SHORT_STACK: f32 = 30.0;
/// With deeper stacks, an all-in of more than this many usual raises is an overbet.
const OVERBET_FROM: f32 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Fold,
    /// Or check.
    Call,
    Raise,
    AllIn,
}

impl Choice {
    pub const ALL: [Self; 4] = [Self::Fold, Self::Call, Self::Raise, Self::AllIn];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub choices: Choices,
    /// The big blind, or the straddle if there is one.
    pub blind: f32,
    /// The most that can be played for, against the last raiser if there is one.
    pub stack: Chips,
    /// Absent where the only raise is all-in, or there is none.
    pub raise_to: Option<Chips>,
    /// Absent if no raise is allowed.
    pub all_in: Option<Chips>,
}

impl Options {
    /// With the usual raise. Absent unless a player is to act before the flop.
    pub fn of(table: &Table) -> Option<Self> {
        Self::sized(table, 1.0)
    }

    /// With a raise of `times` the usual total.
    pub fn sized(table: &Table, times: f32) -> Option<Self> {
        let choices = table.choices().filter(|_| table.street() == Street::Preflop)?;
        let (seat, steps) = (choices.seat, table.steps());
        let blind =
            table.setup().seats.iter().map(|seat| seat.blind).fold(table.big_blind(), Chips::max)
                as f32;
        let raiser = table.last_raise_on(Street::Preflop).map(|step| step.seat());
        let deepest = table.effective_reach(seat);
        let stack = raiser.map_or(deepest, |raiser| table.player(raiser).reach().min(deepest));
        let since_raise = steps.iter().rev().take_while(|step| !step.action.is_aggressive());
        let callers = since_raise.filter(|step| step.action == Action::Call).count() as f32;

        let is_short = (stack as f32) < SHORT_STACK * blind;
        let is_out_of_position = table
            .opponents_of(seat)
            .any(|other| other > seat && (raiser.is_none() || table.has_entered(other)));
        let from_blind = table.position(seat).is_blind() && is_out_of_position;
        let multiple = match table.raises() {
            0 if callers > 0.0 => 3.0 + callers + if from_blind { 0.5 } else { 0.0 },
            0 => 2.5 + if from_blind { 0.5 } else { 0.0 } - if is_short { 0.5 } else { 0.0 },
            1 => (3.0 + callers + if is_out_of_position && !is_short { 1.0 } else { 0.0 }).min(5.0),
            _ => 2.5 + 0.5 * callers,
        };
        let total = |action| if let Action::RaiseTo(to) = action { Some(to) } else { None };
        let step = (table.big_blind() / 10).max(1);
        let wanted = (times * multiple * table.level() as f32 / step as f32).round() as Chips;
        // An all-in raiser may be raised by less than a stack, to shut out those behind.
        let at_stake = if stack <= table.level() { deepest } else { stack } as f32;
        let raise_to = total(choices.raise_near(wanted.saturating_mul(step))).filter(|&to| {
            at_stake > PUSH_OR_FOLD_STACK * blind && (to as f32) < COMMITS_FROM * at_stake
        });
        Some(Self { choices, blind, stack, raise_to, all_in: total(choices.raise_near(deepest)) })
    }

    /// Whether all-in is far more than a raise need be. It is then valued and answered, but never played: it gains a solver
    /// little, and is no habit to teach.
    pub fn all_in_is_overbet(&self) -> bool {
        let is_far_over = |to: Chips| self.stack as f32 > OVERBET_FROM * to as f32;
        !self.is_short() && self.raise_to.is_some_and(is_far_over)
    }

    pub(super) fn is_short(&self) -> bool {
        (self.stack as f32) < SHORT_STACK * self.blind
    }

    /// Absent if it is not open. Nobody folds when a check is free.
    pub fn action(&self, choice: Choice) -> Option<Action> {
        match choice {
            Choice::Fold => (self.choices.to_call > 0).then_some(Action::Fold),
            Choice::Call => Some(self.choices.check_or_call()),
            Choice::Raise => self.raise_to.map(Action::RaiseTo),
            Choice::AllIn => self.all_in.map(Action::RaiseTo),
        }
    }

    /// The choice that `action` is, with the options under which it is one.
    pub fn fitted_to(self, action: Action) -> (Self, Choice) {
        match action {
            Action::Fold => (self, Choice::Fold),
            Action::Check | Action::Call => (self, Choice::Call),
            Action::RaiseTo(to) if to as f32 >= COMMITS_FROM * self.stack as f32 => {
                (self, Choice::AllIn)
            }
            Action::RaiseTo(to) => (Self { raise_to: Some(to), ..self }, Choice::Raise),
        }
    }
}
