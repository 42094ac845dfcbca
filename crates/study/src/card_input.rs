//! Cards as a person reports them. What is unclear is asked about, never guessed.

use coach::words::{capitalized, counted};
use holdem::cards::{TypedCardError, read_typed_cards};
use holdem::{Board, Card, Hand, HoleCards, Seat};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::Code;

/// One text, or a list of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "cards as text, such as \"AhKd\" or [\"Ah\", \"Kd\"]")]
pub enum CardInput {
    Text(String),
    List(Vec<String>),
}

impl From<&str> for CardInput {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&[Card]> for CardInput {
    fn from(cards: &[Card]) -> Self {
        Self::List(cards.iter().map(Card::to_string).collect())
    }
}

impl CardInput {
    pub fn cards(&self) -> Result<Vec<Card>, Refusal> {
        let read = match self {
            Self::Text(text) => read_typed_cards(text),
            Self::List(texts) => read_typed_cards(&texts.join(",")),
        };
        read.map_err(|error| match &error {
            TypedCardError::NoSuit { candidates, .. } => Refusal {
                candidates: candidates.iter().map(Card::to_string).collect(),
                ..Code::AmbiguousCard.citing(&error)
            },
            &TypedCardError::NoRank(suit) => Refusal {
                candidates: Card::all()
                    .filter(|card| card.suit() == suit)
                    .map(|card| card.to_string())
                    .collect(),
                ..Code::AmbiguousCard.citing(&error)
            },
            TypedCardError::Duplicate(_) => Code::DuplicateCard.citing(error),
            TypedCardError::NotACard(_) | TypedCardError::TooLong => {
                Code::UnknownCard.citing(error)
            }
        })
    }

    pub fn hole_cards(&self) -> Result<HoleCards, Refusal> {
        match self.cards()?[..] {
            [first, second] => {
                HoleCards::new(first, second).map_err(|error| Code::DuplicateCard.citing(error))
            }
            ref cards => Err(wrong_count("a hand is 2 cards", cards)),
        }
    }

    /// The whole board. A lone card is taken for the next one after `so_far`.
    pub(crate) fn board(&self, so_far: Board) -> Result<Board, Refusal> {
        match self.cards()?[..] {
            [card] if (1..=2).contains(&so_far.cards_to_come()) => {
                so_far.extended(&[card]).map_err(|_| in_use(card, "on the board"))
            }
            ref cards => {
                Board::new(cards).map_err(|_| wrong_count("a board is 3, 4 or 5 cards", cards))
            }
        }
    }
}

pub(crate) fn wrong_count(rule: &str, cards: &[Card]) -> Refusal {
    Code::WrongCardCount.because(format!(
        "{}, and that is {}.",
        capitalized(rule),
        counted(cards.len(), "card")
    ))
}

fn in_use(card: Card, place: &str) -> Refusal {
    Code::DuplicateCard
        .because(format!("The {} is already {place}. Which one is wrong?", card.name()))
}

/// Refuses a card that is on the board, or in any known hand but that of `owner`.
pub(crate) fn check_unused(
    hand: &Hand,
    cards: &[Card],
    owner: Option<Seat>,
) -> Result<(), Refusal> {
    match cards.iter().find(|&&card| hand.table().board().set().contains(card)) {
        Some(&card) => Err(in_use(card, "on the board")),
        None => check_not_held(hand, cards, owner),
    }
}

pub(crate) fn check_not_held(
    hand: &Hand,
    cards: &[Card],
    owner: Option<Seat>,
) -> Result<(), Refusal> {
    let table = hand.table();
    for (seat, dealt) in
        table.seats().zip(&hand.record().hole_cards).filter(|&(seat, _)| Some(seat) != owner)
    {
        if let Some(&card) = cards.iter().find(|&&card| dealt.known().contains(card)) {
            let whose = if table.name(seat) == crate::seating::YOU {
                "your".into()
            } else {
                format!("{}'s", table.name(seat))
            };
            return Err(in_use(card, &format!("in {whose} hand")));
        }
    }
    Ok(())
}
