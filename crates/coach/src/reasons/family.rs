//! The families in which players think of starting hands.

use holdem::{Rank, StartingHand};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Tens or better.
    BigPair,
    SmallerPair,
    /// With a king, a queen or a jack.
    BigAce,
    /// Both a ten or better.
    TwoBigCards,
    SuitedAce,
    WeakAce,
    /// With at most one rank between them, and neither under a four.
    SuitedConnector,
    /// A king, a queen or a jack with a smaller card of its suit.
    SuitedPicture,
    /// The same, in different suits.
    WeakPicture,
    Junk,
}

impl Family {
    pub const ALL: [Self; 10] = [
        Self::BigPair,
        Self::SmallerPair,
        Self::BigAce,
        Self::TwoBigCards,
        Self::SuitedAce,
        Self::WeakAce,
        Self::SuitedConnector,
        Self::SuitedPicture,
        Self::WeakPicture,
        Self::Junk,
    ];

    /// For all of its hands together.
    pub fn heading(self) -> &'static str {
        match self {
            Self::BigPair => "Big pairs",
            Self::SmallerPair => "Smaller pairs",
            Self::BigAce => "Big aces",
            Self::TwoBigCards => "Two big cards",
            Self::SuitedAce => "Suited aces",
            Self::WeakAce => "Weak aces",
            Self::SuitedConnector => "Suited connectors",
            Self::SuitedPicture => "Suited kings to jacks",
            Self::WeakPicture => "Weak kings to jacks",
            Self::Junk => "No big card",
        }
    }

    pub fn of(hand: StartingHand) -> Self {
        let (high, low) = (hand.high(), hand.low());
        let is_connected = high.index() - low.index() <= 2 && low.index() >= 2;
        match (high, hand.is_suited()) {
            _ if hand.is_pair() && high >= Rank::TEN => Self::BigPair,
            _ if hand.is_pair() => Self::SmallerPair,
            (Rank::ACE, _) if low >= Rank::JACK => Self::BigAce,
            _ if low >= Rank::TEN => Self::TwoBigCards,
            (Rank::ACE, true) => Self::SuitedAce,
            (Rank::ACE, false) => Self::WeakAce,
            (_, true) if is_connected => Self::SuitedConnector,
            (_, true) if high >= Rank::JACK => Self::SuitedPicture,
            (_, false) if high >= Rank::JACK => Self::WeakPicture,
            _ => Self::Junk,
        }
    }

    /// "suited ace", "weak queen"
    pub fn name_of(hand: StartingHand) -> String {
        match Self::of(hand) {
            Self::BigPair | Self::SmallerPair => hand.in_words(),
            Self::BigAce => "big ace".into(),
            Self::TwoBigCards => "two big cards".into(),
            Self::SuitedConnector => "suited connector".into(),
            Self::SuitedAce | Self::SuitedPicture => format!("suited {}", hand.high().name()),
            Self::WeakAce | Self::WeakPicture => format!("weak {}", hand.high().name()),
            Self::Junk if hand.is_trash() => "junk".into(),
            Self::Junk => "no big card".into(),
        }
    }
}
