//! Saved decks and matches. Each is a document of its own, so they follow the account.

use queens_blood::decks::Deck;
use queens_blood::{Episode, Session};
use serde::{Deserialize, Serialize};

use crate::{Profile, now};

const DECK: &str = "queens-blood-deck";
const MATCH: &str = "queens-blood-match";

/// The episode carries the format's version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    /// Milliseconds since 1970, UTC.
    pub started: u64,
    pub episode: Episode,
}

impl SavedMatch {
    pub fn new(started: u64, session: &Session) -> Self {
        Self { started, episode: session.episode().clone() }
    }
}

/// Short enough to read out and type again.
pub fn random_seed() -> u64 {
    getrandom::u32().map_or_else(|_| now(), u64::from)
}

pub fn new_id() -> String {
    format!("{:x}-{:x}", now(), random_seed())
}

#[derive(Clone, Copy)]
pub struct Library(Profile);

impl Library {
    pub fn get() -> Self {
        Self(Profile::get())
    }

    pub fn decks(self) -> Vec<(String, Deck)> {
        let mut decks: Vec<(String, Deck)> = self.0.documents(DECK);
        decks.retain(|(_, deck)| deck.version == Deck::VERSION);
        decks
    }

    pub fn deck(self, id: &str) -> Option<Deck> {
        self.0.document(DECK, id).filter(|deck: &Deck| deck.version == Deck::VERSION)
    }

    pub fn save_deck(self, id: &str, deck: &Deck) {
        self.0.or_report(self.0.save_document(DECK, id, deck));
    }

    pub fn delete_deck(self, id: &str) {
        self.0.delete_document(DECK, id);
    }

    /// The last played first.
    pub fn matches(self) -> Vec<(String, SavedMatch)> {
        self.0.documents(MATCH)
    }

    pub fn saved_match(self, id: &str) -> Option<SavedMatch> {
        self.0.document(MATCH, id)
    }

    /// Tells the player if it fails, and says whether it worked.
    pub fn save_match(self, id: &str, saved: &SavedMatch) -> bool {
        self.0.or_report(self.0.save_document(MATCH, id, saved)).is_some()
    }

    pub fn delete_match(self, id: &str) {
        self.0.delete_document(MATCH, id);
    }
}
