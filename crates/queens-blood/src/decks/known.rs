//! Decks that players have recorded from the game. Most are partial.

use protocol::Refusal;

use super::Deck;
use crate::cards::words;
use crate::prose::quoted;
use crate::{Card, Code};

const STARTER: (&str, &[u8]) = ("Starter", &[1, 1, 4, 4, 5, 5, 7, 7, 8, 8, 9, 9, 11, 11, 111]);

const OPPONENTS: [(&str, &[u8]); 5] = [
    ("Ned", &[1, 1, 4, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 18, 18]),
    ("Nene", &[1, 1, 5, 5, 8, 8, 9, 9, 12, 12, 18]),
    ("Zahira", &[1, 1, 2, 5, 7, 7, 8, 8, 10, 10, 11, 17, 17]),
    ("Turner", &[1, 1, 2, 2, 7, 7, 8, 8, 68, 68]),
    ("Regina (probably)", &[13, 13, 21, 25, 25, 31, 31, 48, 48, 107]),
];

fn deck((name, numbers): (&str, &[u8])) -> Deck {
    Deck::new(name, numbers.iter().copied().filter_map(Card::numbered).collect())
}

pub fn starter_deck() -> Deck {
    deck(STARTER)
}

pub fn known_decks() -> Vec<Deck> {
    [STARTER].into_iter().chain(OPPONENTS).map(deck).collect()
}

/// Goes by the first word, so that "Regina Default" and "starter deck" are found.
pub fn known_deck(name: &str) -> Result<Deck, Refusal> {
    let first_word = |name| words(name).split(' ').next().map(String::from);
    let wanted = first_word(name);
    let found = [STARTER].into_iter().chain(OPPONENTS).find(|deck| first_word(deck.0) == wanted);
    found.map(deck).ok_or_else(|| Refusal {
        candidates: known_decks().into_iter().map(|deck| deck.name).collect(),
        ..Code::UnknownProfile.because(format!("No known deck is called {}.", quoted(name)))
    })
}
