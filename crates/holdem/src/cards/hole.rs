use std::fmt;
use std::str::FromStr;

use super::{Card, CardError, CardSet, StartingHand, parse_cards};

/// How many different pairs of hole cards there are.
pub const COMBOS: usize = 1326;

/// Two different cards, the higher first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HoleCards {
    high: Card,
    low: Card,
}

static EVERY_COMBO: [HoleCards; COMBOS] = {
    let mut combos = [HoleCards { high: Card::from_index(1), low: Card::from_index(0) }; COMBOS];
    let (mut index, mut high, mut low) = (0, 1, 0);
    while index < COMBOS {
        combos[index] = HoleCards { high: Card::from_index(high), low: Card::from_index(low) };
        (high, low) = if low + 1 == high { (high + 1, 0) } else { (high, low + 1) };
        index += 1;
    }
    combos
};

impl HoleCards {
    pub fn new(first: Card, second: Card) -> Result<Self, CardError> {
        if first == second {
            return Err(CardError::Duplicate(first));
        }
        Ok(Self { high: first.max(second), low: first.min(second) })
    }

    /// Every combination, in the order of [`HoleCards::index`].
    pub fn all() -> &'static [Self; COMBOS] {
        &EVERY_COMBO
    }

    pub fn index(self) -> usize {
        self.high.index() * (self.high.index() - 1) / 2 + self.low.index()
    }

    pub fn cards(self) -> [Card; 2] {
        [self.high, self.low]
    }

    pub fn set(self) -> CardSet {
        CardSet::of(self.high).with(self.low)
    }

    pub fn starting_hand(self) -> StartingHand {
        StartingHand::new(self.high.rank(), self.low.rank(), self.high.suit() == self.low.suit())
    }

    /// "A♥ 10♦"
    pub fn faces(self) -> String {
        format!("{} {}", self.high.face(), self.low.face())
    }
}

impl FromStr for HoleCards {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match parse_cards(text)?[..] {
            [first, second] => Self::new(first, second),
            ref cards => Err(CardError::WrongCount { expected: "two cards", found: cards.len() }),
        }
    }
}

impl fmt::Display for HoleCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.high, self.low)
    }
}

impl fmt::Debug for HoleCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a record knows of one seat's cards. Written `AhKd`, `Ah??` or `????`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dealt {
    #[default]
    Unknown,
    One(Card),
    Both(HoleCards),
}

impl Dealt {
    pub fn both(self) -> Option<HoleCards> {
        match self {
            Self::Both(cards) => Some(cards),
            _ => None,
        }
    }

    pub fn known(self) -> CardSet {
        match self {
            Self::Unknown => CardSet::EMPTY,
            Self::One(card) => CardSet::of(card),
            Self::Both(cards) => cards.set(),
        }
    }
}

impl FromStr for Dealt {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match (text.matches("??").count(), &parse_cards(&text.replace("??", ""))?[..]) {
            (2, []) => Ok(Self::Unknown),
            (1, &[card]) => Ok(Self::One(card)),
            (0, &[first, second]) => HoleCards::new(first, second).map(Self::Both),
            (unknown, known) => {
                Err(CardError::WrongCount { expected: "two cards", found: unknown + known.len() })
            }
        }
    }
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("????"),
            Self::One(card) => write!(f, "{card}??"),
            Self::Both(cards) => cards.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_combination_sits_at_its_own_index() {
        for (index, cards) in HoleCards::all().iter().enumerate() {
            assert_eq!(cards.index(), index);
        }
    }

    #[test]
    fn partly_known_cards_read_back() {
        for text in ["????", "Ah??", "AhKd"] {
            assert_eq!(text.parse::<Dealt>().unwrap().to_string(), text);
        }
        assert!("AhKd??".parse::<Dealt>().is_err());
    }
}
