//! Decks, whole and partial.

mod known;
mod list;

pub use known::{known_deck, known_decks, starter_deck};
pub use list::{ListProblem, ListReading, read_list, write_list};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::{Card, Code, Cost, Rng};

pub const DECK_SIZE: usize = 15;
pub const OPENING_HAND: usize = 5;

/// A named list of cards. One that is not whole can still serve as an opponent's profile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    pub version: u32,
    pub name: String,
    pub cards: Vec<Card>,
}

impl Deck {
    pub const VERSION: u32 = 1;

    pub fn new(name: &str, mut cards: Vec<Card>) -> Self {
        cards.sort();
        Self { version: Self::VERSION, name: name.into(), cards }
    }

    pub fn is_whole(&self) -> bool {
        check_whole(&self.cards).is_ok()
    }
}

/// Each different card with its number of copies, in the order of their ids.
pub fn tally(cards: &[Card]) -> Vec<(Card, usize)> {
    let mut sorted = cards.to_vec();
    sorted.sort();
    sorted.chunk_by(|a, b| a == b).map(|copies| (copies[0], copies.len())).collect()
}

pub fn check_partial(cards: &[Card]) -> Result<(), Refusal> {
    if let Some(token) = cards.iter().find(|card| card.is_token()) {
        let message = format!("{token} is a token: only an ability creates it.");
        return Err(Code::TokenInDeck.because(message));
    }
    if cards.len() > DECK_SIZE { Err(wrong_size(cards)) } else { Ok(()) }
}

pub fn check_whole(cards: &[Card]) -> Result<(), Refusal> {
    check_partial(cards)?;
    if cards.len() < DECK_SIZE { Err(wrong_size(cards)) } else { Ok(()) }
}

fn wrong_size(cards: &[Card]) -> Refusal {
    Code::DeckSize.because(format!("A deck has {DECK_SIZE} cards, and this has {}.", cards.len()))
}

/// Too many copies are accepted, because the sources disagree on the limit.
pub fn copy_warnings(cards: &[Card]) -> Vec<String> {
    let over = tally(cards).into_iter().filter(|&(card, copies)| copies > card.copy_limit());
    over.map(|(card, copies)| {
        format!("{copies} copies of {card}: the usual limit is {}.", card.copy_limit())
    })
    .collect()
}

/// A legal deck from the whole pool. With `playable` it has the cost curve of a real deck: eight
/// cards of cost 1, five of cost 2, and two others.
pub fn random_deck(rng: &mut Rng, playable: bool) -> Vec<Card> {
    let copies = Card::collectable().flat_map(|card| std::iter::repeat_n(card, card.copy_limit()));
    let mut places = [8, 5, 2];
    let fits = |card: &Card| {
        let kind = if let Cost::Pawns(cost @ ..=2) = card.cost() { cost - 1 } else { 2 };
        places[usize::from(kind)] -= 1;
        !playable || places[usize::from(kind)] >= 0
    };
    rng.shuffled(copies.collect()).into_iter().filter(fits).take(DECK_SIZE).collect()
}
