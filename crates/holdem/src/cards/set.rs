use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Card, Suit};

/// One 16-bit lane of ranks for each suit, the layout that the evaluator works on.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet(u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);
    pub const DECK: Self = Self(0x1FFF_1FFF_1FFF_1FFF);

    pub const fn of(card: Card) -> Self {
        Self(1 << (card.index() % 4 * 16 + card.index() / 4))
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn with(self, card: Card) -> Self {
        self | Self::of(card)
    }

    pub fn contains(self, card: Card) -> bool {
        self.overlaps(Self::of(card))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ranks held in one suit, as a 13-bit mask.
    pub fn in_suit(self, suit: Suit) -> u32 {
        (self.0 >> (16 * suit as u32)) as u32 & 0x1FFF
    }

    /// The ranks held in any suit, as a 13-bit mask.
    pub fn ranks(self) -> u32 {
        let halves = self.0 | self.0 >> 32;
        (halves | halves >> 16) as u32 & 0x1FFF
    }

    /// The same ranks with each suit renamed to `suits[suit]`.
    pub fn with_suits(self, suits: [Suit; 4]) -> Self {
        let moved =
            |suit: Suit| u64::from(self.in_suit(suit)) << (16 * suits[suit as usize] as u32);
        Self(Suit::ALL.into_iter().map(moved).sum())
    }

    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let bit = (left != 0).then(|| left.trailing_zeros() as u8)?;
            left &= left - 1;
            Some(Card::from_index(bit % 16 * 4 + bit / 16))
        })
    }
}

impl BitOr for CardSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CardSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
