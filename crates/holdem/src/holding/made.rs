use crate::cards::{Board, HoleCards, Rank, Suit};
use crate::evaluator::{Category, HandValue, evaluate};

/// What the player's own cards add to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Made {
    Nothing,
    /// Below the board's two highest unpaired ranks.
    LowPair,
    /// Below the board's highest unpaired rank only.
    MiddlePair,
    /// A good kicker is a ten or better.
    TopPair {
        good_kicker: bool,
    },
    Overpair,
    /// Both hole cards paired.
    TwoPair,
    /// One hole card with a pair on the board.
    Trips,
    /// A pocket pair with one card on the board.
    Set,
    Straight,
    /// Low only when it uses one hole card, with more than two higher cards of the suit unseen.
    Flush {
        high: bool,
    },
    FullHouse,
    Quads,
    StraightFlush,
}

impl Made {
    pub(super) fn of(cards: HoleCards, board: Board, value: HandValue) -> Self {
        let board_value = evaluate(board.set());
        let same_as_board =
            value.category() == board_value.category() && value.making() == board_value.making();
        let own_ranks = cards.set().ranks();
        match value.category() {
            Category::FullHouse if value != board_value => Self::FullHouse,
            _ if same_as_board => Self::Nothing,
            Category::StraightFlush => Self::StraightFlush,
            Category::FourOfAKind => Self::Quads,
            Category::FullHouse => Self::FullHouse,
            Category::Flush => Self::Flush { high: is_high_flush(cards, board) },
            Category::Straight => Self::Straight,
            Category::ThreeOfAKind if cards.starting_hand().is_pair() => Self::Set,
            Category::ThreeOfAKind => Self::Trips,
            Category::TwoPair if (value.making() & own_ranks).count_ones() == 2 => Self::TwoPair,
            Category::TwoPair | Category::Pair => {
                let board_pairs = if board_value.category() == Category::HighCard {
                    0
                } else {
                    board_value.making()
                };
                let pair = Rank::highest(value.making() & own_ranks);
                Self::pair(pair, own_ranks, board.set().ranks(), board_pairs)
            }
            Category::HighCard => Self::Nothing,
        }
    }

    fn pair(pair: Rank, own_ranks: u32, board_ranks: u32, board_pairs: u32) -> Self {
        let above = |ranks: u32| (ranks >> (pair.index() + 1)).count_ones();
        match (above(board_ranks), above(board_ranks & !board_pairs)) {
            (0, _) if board_ranks & pair.bit() == 0 => Self::Overpair,
            (0, _) => {
                Self::TopPair { good_kicker: Rank::highest(own_ranks ^ pair.bit()) >= Rank::TEN }
            }
            (_, 0 | 1) => Self::MiddlePair,
            _ => Self::LowPair,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "no pair of your own",
            Self::LowPair => "low pair",
            Self::MiddlePair => "middle pair",
            Self::TopPair { good_kicker: true } => "top pair",
            Self::TopPair { good_kicker: false } => "top pair, weak kicker",
            Self::Overpair => "overpair",
            Self::TwoPair => "two pair",
            Self::Trips => "three of a kind",
            Self::Set => "set",
            Self::Straight => "straight",
            Self::Flush { high: true } => "flush",
            Self::Flush { high: false } => "low flush",
            Self::FullHouse => "full house",
            Self::Quads => "four of a kind",
            Self::StraightFlush => "straight flush",
        }
    }
}

fn is_high_flush(cards: HoleCards, board: Board) -> bool {
    Suit::ALL.into_iter().filter(|&suit| board.set().in_suit(suit).count_ones() >= 4).all(|suit| {
        let unseen = 0x1FFF & !board.set().in_suit(suit);
        (unseen >> (Rank::highest(cards.set().in_suit(suit)).index() + 1)).count_ones() <= 2
    })
}
