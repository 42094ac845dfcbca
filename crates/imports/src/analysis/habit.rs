//! The ways of losing that a coach would name. Every mistake, and every stat out of its band, belongs to one.

use coach::grading::GradedDecision;
use holdem::{Action, Street};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    TooLoose,
    TooTight,
    PassiveBeforeFlop,
    RaisesTooMuch,
    CallsTooMuch,
    FoldsTooMuch,
    BetsTooMuch,
    BetsTooLittle,
    WrongSizes,
}

impl Habit {
    pub const ALL: [Self; 9] = [
        Self::TooLoose,
        Self::TooTight,
        Self::PassiveBeforeFlop,
        Self::RaisesTooMuch,
        Self::CallsTooMuch,
        Self::FoldsTooMuch,
        Self::BetsTooMuch,
        Self::BetsTooLittle,
        Self::WrongSizes,
    ];

    pub(super) fn behind(mistake: &GradedDecision) -> Self {
        let (played, best) = (mistake.play.action, mistake.situation.advice.best().action);
        match (mistake.situation.table.street(), played, best) {
            (_, Action::RaiseTo(_), Action::RaiseTo(_)) => Self::WrongSizes,
            (Street::Preflop, Action::Fold, _) => Self::TooTight,
            (Street::Preflop, _, Action::Fold) => Self::TooLoose,
            (Street::Preflop, Action::RaiseTo(_), _) => Self::RaisesTooMuch,
            (Street::Preflop, ..) => Self::PassiveBeforeFlop,
            (_, Action::Fold, _) => Self::FoldsTooMuch,
            (_, Action::RaiseTo(_), _) => Self::BetsTooMuch,
            (_, _, Action::Fold) => Self::CallsTooMuch,
            _ => Self::BetsTooLittle,
        }
    }

    pub(super) fn is_cured_by_folding(self) -> bool {
        matches!(self, Self::TooLoose | Self::CallsTooMuch)
    }

    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    pub fn advice(self) -> &'static str {
        self.words()[1]
    }

    /// The id of the skill to drill, when the player's own mistakes point to none.
    pub(super) fn skill(self) -> &'static str {
        self.words()[2]
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::TooLoose => [
                "You play too many hands",
                "Weak hands make second-best pairs, which lose the big pots. Fold more, above all in early seats and against a raise.",
                "position_matters",
            ],
            Self::TooTight => [
                "You fold too many hands before the flop",
                "The blinds come round whether you play or not. Raise more hands from the cutoff and the button, and defend your big blind.",
                "position_matters",
            ],
            Self::PassiveBeforeFlop => [
                "You call before the flop when you should raise",
                "A raise can win the pot at once, and makes worse hands pay. If a hand is worth playing first in, raise it, and re-raise your best.",
                "raise_or_fold",
            ],
            Self::RaisesTooMuch => [
                "You raise too much before the flop",
                "A middling hand that re-raises drives out the worse hands and keeps the better. Call with it, or fold.",
                "reraise_and_defend",
            ],
            Self::CallsTooMuch => [
                "You call too much after the flop",
                "Most players bet the turn and river with what they say they have. Before you call, name the worse hands that would bet this way.",
                "respect_big_bets",
            ],
            Self::FoldsTooMuch => [
                "You fold too much after the flop",
                "A small bet offers a good price. Any pair or good draw can usually call once.",
                "flop_connection",
            ],
            Self::BetsTooMuch => [
                "You bet and bluff too much",
                "A bet needs a worse hand that calls or a better one that folds. If you can name neither, check or give up.",
                "checking_is_allowed",
            ],
            Self::BetsTooLittle => [
                "You bet your good hands too little",
                "Worse hands would have paid, and a check lets them draw for nothing. Bet top pair or better.",
                "bet_when_strong",
            ],
            Self::WrongSizes => [
                "Your bets are the wrong size",
                "Bet what worse hands will still call: more where there are many draws, and less on a dry board.",
                "size_bets_with_purpose",
            ],
        }
    }
}
