use crate::cards::{CardSet, Suit};
use crate::evaluator::straight_top;

/// One card short of a straight or a flush that uses a hole card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub flush: Option<Suit>,
    /// The ranks that complete a straight, as a 13-bit mask.
    straight_ranks: u32,
}

impl Draw {
    pub const NONE: Self = Self { flush: None, straight_ranks: 0 };

    /// For a board with a card to come. A hand that has already made a flush draws to nothing.
    pub fn of(own: CardSet, board: CardSet) -> Self {
        let all = own | board;
        let mut flush = None;
        for suit in Suit::ALL {
            match all.in_suit(suit).count_ones() {
                4 if own.in_suit(suit) != 0 => flush = Some(suit),
                5.. => return Self::NONE,
                _ => {}
            }
        }
        Self { flush, straight_ranks: Self::straight_ranks(own.ranks(), board.ranks()) }
    }

    /// The ranks, as a mask, that give these rank masks a better straight than the board's own.
    pub fn straight_ranks(own: u32, board: u32) -> u32 {
        if straight_top(own | board) != 0 {
            return 0;
        }
        let completes = |&rank: &u32| straight_top(own | board | rank) > straight_top(board | rank);
        (0..13).map(|index| 1 << index).filter(completes).sum()
    }

    pub fn exists(self) -> bool {
        self != Self::NONE
    }

    /// Four outs to a straight, and no more.
    pub fn is_bare_gutshot(self) -> bool {
        self.flush.is_none() && self.straight_ranks.count_ones() == 1
    }

    /// The cards that complete it, among those not yet seen.
    pub fn outs(self, seen: CardSet) -> CardSet {
        let completes = |card: &crate::Card| {
            Some(card.suit()) == self.flush || card.rank().bit() & self.straight_ranks != 0
        };
        (CardSet::DECK - seen).iter().filter(completes).collect()
    }

    pub fn name(self) -> Option<&'static str> {
        match (self.flush, self.straight_ranks.count_ones()) {
            (None, 0) => None,
            (None, 1) => Some("gutshot"),
            (None, _) => Some("straight draw"),
            (Some(_), 0) => Some("flush draw"),
            (Some(_), _) => Some("combo draw"),
        }
    }
}
