//! One thing that is true of a decision, and bears on it.

use advisor::Situation;
use holdem::{Card, Chips, Rank, Seat, StartingHand, Street};

use super::{Group, Lie};

/// "The opponent" is the one whom the decision is mostly about. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Point {
    /// The starting hand's family, and what it is good for.
    Playable,
    /// The same, and why it loses.
    Unplayable,
    /// This many opponents have not acted.
    StillToAct(usize),
    RaiseOverLimp,
    RaiseOverLimpers,
    FreeFlop,
    /// A blind has paid part of the call.
    BlindIsIn,
    /// Whether the player will act after the opponent on later streets.
    Position {
        is_last: bool,
    },
    /// The opponent plays this hand so. It shares the player's card with a better kicker, or is a bigger pair.
    Dominated(StartingHand),
    /// Against the opponent's range.
    Favourite,
    /// The player's ace or king takes some of the best hands from the opponent.
    BlocksBigHands(Rank),
    ReraiseWinsNow,
    /// The effective stack, in big blinds.
    ShortStack(u32),

    Lie(Lie),
    /// The opponent has bet this many streets running, this one included.
    Barrels(usize),
    CheckRaised,
    /// The opponent made the last bet or raise of that street, and has now checked.
    SlowedDown(Street),
    /// This seat made the last bet or raise, and has yet to act.
    BettorBehind(Seat),
    /// With this many opponents, one more often than not has a pair or better.
    Crowd(usize),
    /// The chance that the opponent has no pair of their own.
    OftenUnpaired(f32),

    /// Worse hands that call or raise.
    WorseGoOn(Vec<Group>),
    /// Better hands that fold.
    BetterFold(Vec<Group>),
    /// The same, to a bet with a draw. There may be none.
    SemiBluff(Vec<Group>),
    /// Worse hands that fold, with a card to come.
    Protects(Vec<Group>),
    /// The chance that every opponent folds.
    Folds(f32),
    /// The player holds the card that the best flush needs.
    BlocksFlush(Card),
    OnlyGettingPaid,
    /// The effective stack is no more than the pot.
    Committed,
    /// Once this bet is called, it will be.
    SetsUpShove,
    /// Better hands that call or raise a bet.
    BetterGoOn(Vec<Group>),
    /// Worse hands that fold to one.
    WorseFold(Vec<Group>),
    /// A check ends the street.
    FreeCard,
    /// Worse hands in the opponent's range.
    Beats(Vec<Group>),
    /// Better hands in it.
    LosesTo(Vec<Group>),
    /// Nearly all the worse hands in it have no pair.
    BeatsOnlyBluffs,

    Price {
        call: Chips,
        to_win: Chips,
    },
    /// `chance` is of hitting with the cards that the call buys.
    DrawPrice {
        outs: usize,
        chance: f32,
        call: Chips,
        to_win: Chips,
    },
    /// What is left to bet after the call.
    ImpliedOdds(Chips),
    MoreBetsToCome,
    MayHitAndLose,

    CheckWasFree,
    Oversized,
    Undersized,
}

impl Point {
    /// The kinds of hand that it names.
    pub fn groups(&self) -> &[Group] {
        match self {
            Self::WorseGoOn(groups)
            | Self::BetterFold(groups)
            | Self::SemiBluff(groups)
            | Self::Protects(groups)
            | Self::BetterGoOn(groups)
            | Self::WorseFold(groups)
            | Self::Beats(groups)
            | Self::LosesTo(groups) => groups,
            _ => &[],
        }
    }

    /// It is the same whatever the best move is. Absent before the flop.
    pub fn lie(situation: &Situation) -> Option<Self> {
        Some(Self::Lie(Lie::of(
            situation.cards,
            &situation.postflop()?.holding,
            situation.table.board(),
        )))
    }
}
