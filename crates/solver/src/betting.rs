//! The state of the betting between two players with equal stacks.

use holdem::{Action, Chips, Street};

/// A point in a game's betting. Cards play no part in it.
#[derive(Clone, Debug)]
pub struct Betting {
    pub street: Street,
    /// 0 or 1.
    pub player: usize,
    /// Bets and raises on this street so far.
    pub bets: u32,
    /// Without this street's bets.
    middle: Chips,
    /// What each had as the street began.
    stack: Chips,
    on_street: [Chips; 2],
    /// The actions that led here, as in `check, bet 50, call, deal`.
    line: String,
}

pub(crate) enum Next {
    Decision(Betting),
    StreetOver(Betting),
    Fold,
}

impl Betting {
    pub(crate) fn new(street: Street, pot: Chips, stack: Chips) -> Self {
        Self {
            street,
            player: 0,
            bets: 0,
            middle: pot,
            stack,
            on_street: [0; 2],
            line: String::new(),
        }
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    /// With the bets in front of the players.
    pub fn pot(&self) -> Chips {
        self.middle + self.on_street[0] + self.on_street[1]
    }

    /// The street's highest bet.
    pub fn bet(&self) -> Chips {
        self.on_street[0].max(self.on_street[1])
    }

    pub fn to_call(&self) -> Chips {
        self.bet() - self.on_street[self.player]
    }

    /// The total for the street that puts a player all-in.
    pub fn all_in(&self) -> Chips {
        self.stack
    }

    /// The least that a bet or raise may be to. No blind is known, so a bet may be one chip.
    pub fn least_raise(&self) -> Chips {
        (self.bet() + self.to_call().max(1)).min(self.stack)
    }

    /// What the player to act would lose by folding, counting the first pot as half theirs.
    pub(crate) fn stake(&self) -> f32 {
        self.middle as f32 / 2.0 + self.on_street[self.player] as f32
    }

    /// As a line writes it.
    pub fn word(&self, action: Action) -> String {
        match action {
            Action::Fold => "fold".into(),
            Action::Check => "check".into(),
            Action::Call => "call".into(),
            Action::RaiseTo(to) if self.bets == 0 => format!("bet {to}"),
            Action::RaiseTo(to) => format!("raise {to}"),
        }
    }

    /// Why the action is illegal, if it is.
    pub(crate) fn objection(&self, action: Action) -> Option<String> {
        match action {
            Action::Check if self.to_call() > 0 => Some("faces a bet".into()),
            Action::Fold | Action::Call if self.to_call() == 0 => Some("faces no bet".into()),
            Action::RaiseTo(_) if self.bet() == self.stack => Some("faces an all-in".into()),
            Action::RaiseTo(to) if !(self.least_raise()..=self.stack).contains(&to) => {
                Some(format!("must be to between {} and {}", self.least_raise(), self.stack))
            }
            _ => None,
        }
    }

    pub fn line_after(&self, action: Action) -> String {
        self.line_with(&self.word(action))
    }

    fn line_with(&self, word: &str) -> String {
        if self.line.is_empty() { word.into() } else { format!("{}, {word}", self.line) }
    }

    pub(crate) fn after(&self, action: Action) -> Next {
        let mut next = Self { player: 1 - self.player, line: self.line_after(action), ..*self };
        match action {
            Action::Fold => return Next::Fold,
            Action::Check if self.player == 0 => return Next::Decision(next),
            Action::RaiseTo(to) => {
                (next.on_street[self.player], next.bets) = (to, self.bets + 1);
                return Next::Decision(next);
            }
            Action::Check | Action::Call => next.on_street = [self.bet(); 2],
        }
        Next::StreetOver(next)
    }

    /// Absent after the river.
    pub(crate) fn next_street(&self) -> Option<Self> {
        let fresh = Self::new(self.street.next()?, self.pot(), self.stack - self.bet());
        Some(Self { line: self.line_with("deal"), ..fresh })
    }
}
