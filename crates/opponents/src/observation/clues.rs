//! The evidence that a read is formed from. The usual stats overlap (every raise counts in both VPIP and
//! PFR) and swell as a table empties. Each clue is one yes-or-no choice in one kind of spot, so that
//! clues can be weighed as independent.

use std::collections::BTreeMap;

use holdem::{Action, Position, Seat, Step, Street, Table};
use serde::{Deserialize, Serialize};

use super::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    OpensEarly,
    OpensCutoff,
    Steals,
    RaisesLimpers,
    /// Of the times that they did not raise.
    Limps,
    Reraises,
    /// Of the times that they did not re-raise.
    CallsRaise,
    DefendsBigBlind,
    StandsReraise,
    OpensHeadsUp,
    LimpsHeadsUp,
    ReraisesHeadsUp,
    DefendsHeadsUp,
    ContinuesOnFlop,
    Barrels,
    BetsWithoutInitiative,
    FoldsOnFlop,
    FoldsLater,
    /// Of the times that they went on against a bet.
    RaisesBet,
    BetsBig,
    BetsTiny,
}

impl Clue {
    pub const ALL: [Self; 21] = [
        Self::OpensEarly,
        Self::OpensCutoff,
        Self::Steals,
        Self::RaisesLimpers,
        Self::Limps,
        Self::Reraises,
        Self::CallsRaise,
        Self::DefendsBigBlind,
        Self::StandsReraise,
        Self::OpensHeadsUp,
        Self::LimpsHeadsUp,
        Self::ReraisesHeadsUp,
        Self::DefendsHeadsUp,
        Self::ContinuesOnFlop,
        Self::Barrels,
        Self::BetsWithoutInitiative,
        Self::FoldsOnFlop,
        Self::FoldsLater,
        Self::RaisesBet,
        Self::BetsBig,
        Self::BetsTiny,
    ];

    pub fn is_heads_up(self) -> bool {
        (Self::OpensHeadsUp..=Self::DefendsHeadsUp).contains(&self)
    }

    /// Goes before ": 3 of 8".
    pub fn in_words(self) -> &'static str {
        match self {
            Self::OpensEarly => "Raised first in from an early seat",
            Self::OpensCutoff => "Raised first in from the cutoff",
            Self::Steals => "Raised first in from the button or small blind",
            Self::RaisesLimpers => "Raised after a limp",
            Self::Limps => "Limped rather than fold",
            Self::Reraises => "Re-raised a raise",
            Self::CallsRaise => "Called a raise rather than fold",
            Self::DefendsBigBlind => "Called a raise in the big blind",
            Self::StandsReraise => "Went on against a re-raise",
            Self::OpensHeadsUp => "Raised first in heads-up",
            Self::LimpsHeadsUp => "Limped heads-up rather than fold",
            Self::ReraisesHeadsUp => "Re-raised heads-up",
            Self::DefendsHeadsUp => "Called a raise heads-up",
            Self::ContinuesOnFlop => "Made a continuation bet",
            Self::Barrels => "Bet again on the turn or river",
            Self::BetsWithoutInitiative => "Bet without having raised before",
            Self::FoldsOnFlop => "Folded to a bet on the flop",
            Self::FoldsLater => "Folded to a bet on the turn or river",
            Self::RaisesBet => "Raised a bet rather than call it",
            Self::BetsBig => "Bet the pot or more",
            Self::BetsTiny => "Bet under a third of the pot",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clues(BTreeMap<Clue, Tally>);

impl Clues {
    pub fn get(&self, clue: Clue) -> Tally {
        self.0.get(&clue).copied().unwrap_or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Clue, Tally)> + '_ {
        self.0.iter().map(|(&clue, &tally)| (clue, tally))
    }

    fn add(&mut self, clue: Clue, happened: bool) {
        self.0.entry(clue).or_default().add(happened);
    }

    pub(super) fn watch(&mut self, table: &Table, seat: Seat) {
        for (index, step) in
            table.steps().iter().enumerate().filter(|(_, step)| step.seat() == seat)
        {
            match step.street.previous() {
                None => self.before_flop(table, step, &table.steps()[..index]),
                Some(previous) => self.after_flop(
                    step,
                    table.last_raise_on(previous).is_some_and(|raise| raise.seat() == seat),
                ),
            }
        }
    }

    fn before_flop(&mut self, table: &Table, step: &Step, earlier: &[Step]) {
        let position = table.position(step.seat());
        let mut entries = earlier.iter().filter(|earlier| earlier.action.is_voluntary());
        let (raise_clue, call_clue) = match (step.raises_before, position) {
            // An all-in, or a free look, says little about the usual range.
            _ if step.choices.raise.is_none() || step.choices.to_call == 0 => return,
            (0, _) if table.seat_count() == 2 => (Clue::OpensHeadsUp, Clue::LimpsHeadsUp),
            (1, _) if table.seat_count() == 2 => (Clue::ReraisesHeadsUp, Clue::DefendsHeadsUp),
            (0, _) if entries.next().is_some() => (Clue::RaisesLimpers, Clue::Limps),
            (0, Position::UnderTheGun | Position::Hijack) => (Clue::OpensEarly, Clue::Limps),
            (0, Position::Cutoff) => (Clue::OpensCutoff, Clue::Limps),
            (0, _) => (Clue::Steals, Clue::Limps),
            (1, _) if entries.any(|entry| entry.seat() == step.seat()) => return,
            (1, Position::BigBlind) => (Clue::Reraises, Clue::DefendsBigBlind),
            (1, _) => (Clue::Reraises, Clue::CallsRaise),
            _ if entries.any(|entry| entry.seat() == step.seat()) => {
                return self.add(Clue::StandsReraise, step.action != Action::Fold);
            }
            _ => return,
        };
        self.add(raise_clue, step.action.is_aggressive());
        if !step.action.is_aggressive() {
            self.add(call_clue, step.action == Action::Call);
        }
    }

    fn after_flop(&mut self, step: &Step, has_initiative: bool) {
        let (raised, is_flop) = (step.action.is_aggressive(), step.street == Street::Flop);
        if step.choices.to_call > 0 {
            self.add(
                if is_flop { Clue::FoldsOnFlop } else { Clue::FoldsLater },
                step.action == Action::Fold,
            );
            if step.action != Action::Fold && step.choices.raise.is_some() {
                self.add(Clue::RaisesBet, raised);
            }
            return;
        }
        let clue = match (has_initiative, is_flop) {
            (true, true) => Clue::ContinuesOnFlop,
            (true, false) => Clue::Barrels,
            (false, _) => Clue::BetsWithoutInitiative,
        };
        self.add(clue, raised);
        if raised && !step.is_all_in() {
            self.add(Clue::BetsBig, step.pot_fraction() >= 0.995);
            self.add(Clue::BetsTiny, step.pot_fraction() < 0.3);
        }
    }
}
