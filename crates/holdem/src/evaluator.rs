//! Ranks up to seven cards with bit arithmetic. It needs no tables, which keeps the download small.

use std::cmp::Reverse;

use crate::cards::{Card, CardSet, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl Category {
    /// Weakest first.
    pub const ALL: [Self; 9] = [
        Self::HighCard,
        Self::Pair,
        Self::TwoPair,
        Self::ThreeOfAKind,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::HighCard => "high card",
            Self::Pair => "pair",
            Self::TwoPair => "two pair",
            Self::ThreeOfAKind => "three of a kind",
            Self::Straight => "straight",
            Self::Flush => "flush",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::StraightFlush => "straight flush",
        }
    }
}

/// The greater value wins. Packs the category, a mask of the ranks that make it, and a mask of kickers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandValue(u32);

impl HandValue {
    fn new(category: Category, making: u32, kickers: u32) -> Self {
        Self((category as u32) << 26 | making << 13 | kickers)
    }

    pub fn category(self) -> Category {
        Category::ALL[(self.0 >> 26) as usize]
    }

    /// A number that orders as the value does.
    pub fn sort_key(self) -> u32 {
        self.0
    }

    /// The ranks that make the category: the pair, both pairs, a straight's top card, and so on.
    pub(crate) fn making(self) -> u32 {
        self.0 >> 13 & 0x1FFF
    }

    /// "two pair, kings and nines"
    pub fn in_words(self) -> String {
        let first = Rank::highest(self.making());
        match self.category() {
            Category::HighCard => format!("{} high", first.name()),
            Category::Pair => format!("a pair of {}", first.plural()),
            Category::TwoPair => {
                let second = Rank::highest(self.making() ^ first.bit());
                format!("two pair, {} and {}", first.plural(), second.plural())
            }
            Category::ThreeOfAKind => format!("three {}", first.plural()),
            Category::Straight => format!("a straight, {} high", first.name()),
            Category::Flush => format!("a flush, {} high", first.name()),
            Category::FullHouse => {
                format!("a full house, {} over {}", first.plural(), Rank::highest(self.0).plural())
            }
            Category::FourOfAKind => format!("four {}", first.plural()),
            Category::StraightFlush if first == Rank::ACE => "a royal flush".into(),
            Category::StraightFlush => format!("a straight flush, {} high", first.name()),
        }
    }
}

/// The value of the best five among at most seven cards. Fewer than five rank as far as they go.
#[inline]
pub fn evaluate(cards: CardSet) -> HandValue {
    // Seven cards with a flush cannot also hold a full house or four of a kind.
    if let Some(suited) = flush_ranks(cards) {
        return match straight_top(suited) {
            0 => HandValue::new(Category::Flush, best::<5>(suited), 0),
            top => HandValue::new(Category::StraightFlush, top, 0),
        };
    }
    let [c, d, h, s] = Suit::ALL.map(|suit| cards.in_suit(suit));
    let any = c | d | h | s;
    let twice = (c & d) | (h & s) | ((c | d) & (h | s));
    let thrice = (c & d & (h | s)) | (h & s & (c | d));
    if thrice != 0 {
        let quads = c & d & h & s;
        if quads != 0 {
            return HandValue::new(Category::FourOfAKind, quads, best::<1>(any ^ quads));
        }
        let trips = best::<1>(thrice);
        if twice != trips {
            return HandValue::new(Category::FullHouse, trips, best::<1>(twice ^ trips));
        }
    }
    let top = straight_top(any);
    if top != 0 {
        HandValue::new(Category::Straight, top, 0)
    } else if twice == 0 {
        HandValue::new(Category::HighCard, best::<5>(any), 0)
    } else if thrice != 0 {
        HandValue::new(Category::ThreeOfAKind, thrice, best::<2>(any ^ thrice))
    } else if twice.is_power_of_two() {
        HandValue::new(Category::Pair, twice, best::<3>(any ^ twice))
    } else {
        let pairs = best::<2>(twice);
        HandValue::new(Category::TwoPair, pairs, best::<1>(any ^ pairs))
    }
}

/// The five cards that play, highest first. Between equal choices it takes those in `prefer`.
pub fn best_five(cards: CardSet, prefer: CardSet) -> Vec<Card> {
    let value = evaluate(cards);
    let mut droppable: Vec<Card> = cards.iter().collect();
    droppable.sort_by_key(|&card| (prefer.contains(card), card));
    let mut kept = cards;
    for card in droppable {
        let without = kept - CardSet::of(card);
        if kept.len() > 5 && evaluate(without) == value {
            kept = without;
        }
    }
    let mut five: Vec<Card> = kept.iter().collect();
    five.sort_by_key(|&card| Reverse(card));
    five
}

#[inline]
fn flush_ranks(cards: CardSet) -> Option<u32> {
    // Counts all four lanes at once. Adding 3 sets bit 3 of exactly those that hold five or more.
    let bits = cards.bits();
    let twos = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let fours = (twos & 0x3333_3333_3333_3333) + (twos >> 2 & 0x3333_3333_3333_3333);
    let eights = fours + (fours >> 4);
    let flush = (eights + (eights >> 8) + 0x0003_0003_0003_0003) & 0x0008_0008_0008_0008;
    (flush != 0).then(|| (bits >> (flush.trailing_zeros() - 3)) as u32 & 0x1FFF)
}

/// The bit of the best straight's top rank, or 0. The ace also plays low.
#[inline]
pub(crate) fn straight_top(ranks: u32) -> u32 {
    let with_low_ace = ranks << 1 | ranks >> 12;
    let two_running = with_low_ace & with_low_ace >> 1;
    let lowest_of_five = two_running & two_running >> 2 & with_low_ace >> 4;
    best::<1>(lowest_of_five) << 3
}

/// The `N` highest bits.
#[inline]
fn best<const N: usize>(ranks: u32) -> u32 {
    let mut left = ranks;
    for _ in 0..N {
        left &= !(1 << (left | 1).ilog2());
    }
    ranks ^ left
}
