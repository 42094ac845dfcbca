use std::fmt;

/// Two is 0 and ace is 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

const RANK_LETTERS: &[u8; 13] = b"23456789TJQKA";
const RANK_NAMES: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];

impl Rank {
    pub const FIVE: Self = Self(3);
    pub const TEN: Self = Self(8);
    pub const JACK: Self = Self(9);
    pub const QUEEN: Self = Self(10);
    pub const KING: Self = Self(11);
    pub const ACE: Self = Self(12);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    pub fn from_index(index: usize) -> Option<Self> {
        (index < 13).then_some(Self(index as u8))
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        RANK_LETTERS
            .iter()
            .position(|&known| char::from(known) == letter)
            .and_then(Self::from_index)
    }

    /// The best rank in a 13-bit mask, or two if it is empty.
    pub(crate) fn highest(mask: u32) -> Self {
        Self((mask & 0x1FFF | 1).ilog2() as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
    }

    pub fn letter(self) -> char {
        char::from(RANK_LETTERS[self.index()])
    }

    /// As printed on a card: `10`, where notation has `T`.
    pub fn face(self) -> String {
        if self == Self::TEN { "10".into() } else { self.letter().into() }
    }

    pub fn name(self) -> &'static str {
        RANK_NAMES[self.index()]
    }

    pub fn plural(self) -> String {
        let name = self.name();
        format!("{name}{}", if name.ends_with('x') { "es" } else { "s" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Takes a letter in either case, or a filled or hollow symbol.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            'c' | '♣' | '♧' => Some(Self::Clubs),
            'd' | '♦' | '♢' => Some(Self::Diamonds),
            'h' | '♥' | '♡' => Some(Self::Hearts),
            's' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }

    pub fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// Ordered by rank, then suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 * 4 + suit as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..52).map(Self)
    }

    pub(super) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// From 0 to 51.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// "ace of hearts"
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }

    /// "10♥"
    pub fn face(self) -> String {
        format!("{}{}", self.rank().face(), self.suit().symbol())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
