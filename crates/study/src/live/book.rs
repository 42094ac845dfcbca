//! What has been seen of named opponents, kept from one game to the next.

use std::collections::BTreeMap;

use coach::driver::{Chair, Player};
use coach::scouting::{Info, PlayerNotes};
use opponents::{Bot, Observed};
use serde::{Deserialize, Serialize};

use super::{Game, Live};
use crate::FORMAT;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Book {
    pub format: u32,
    /// By name in lower case, so that "otto" is Otto.
    opponents: BTreeMap<String, Page>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub name: String,
    pub observed: Observed,
}

impl Default for Book {
    fn default() -> Self {
        Self { format: FORMAT, opponents: BTreeMap::new() }
    }
}

impl Book {
    /// In alphabetical order.
    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.opponents.values()
    }

    pub fn page(&self, name: &str) -> Option<&Page> {
        self.opponents.get(&name.to_lowercase())
    }

    pub fn write(&mut self, page: Page) {
        self.opponents.insert(page.name.to_lowercase(), page);
    }

    /// Takes each page of `other`, unless this book has seen more of that player, as from another device.
    pub fn take_in(&mut self, other: &Self) {
        for page in other.pages() {
            if page.observed.hands >= self.observed(Some(&page.name)).hands {
                self.write(page.clone());
            }
        }
    }

    pub(super) fn observed(&self, name: Option<&str>) -> Observed {
        let page = name.and_then(|name| self.page(name));
        page.map(|page| page.observed.clone()).unwrap_or_default()
    }

    /// Whether every count is within its chances, as reads assume.
    pub(crate) fn is_sound(&self) -> bool {
        let is_sound = |observed: &Observed| {
            observed.hands < u32::MAX / 2
                && observed
                    .clues
                    .iter()
                    .all(|(_, tally)| tally.count <= tally.chances && tally.chances < u32::MAX / 2)
        };
        self.pages().all(|page| is_sound(&page.observed))
    }
}

impl Page {
    /// Their stats, and the type that these suggest.
    pub fn notes(&self) -> PlayerNotes {
        let chair = Chair {
            name: self.name.clone(),
            place: 0,
            // Anyone but the player; a person has no true type to reveal.
            player: Player::Bot(Bot::Base),
            stack: 0,
            bought: 0,
            observed: self.observed.clone(),
            mistakes: BTreeMap::new(),
            call: None,
            revealed: false,
        };
        PlayerNotes::of(&chair, Info::Stats)
    }
}

impl Game {
    fn page(&self, chair: usize) -> Option<Page> {
        Some(Page { observed: self.observed.get(chair)?.clone(), name: self.layout.name(chair) })
    }

    pub(super) fn named_pages(&self) -> impl Iterator<Item = Page> + '_ {
        let named =
            (0..self.observed.len()).filter(|&chair| self.layout.given_name(chair).is_some());
        named.filter_map(|chair| self.page(chair))
    }
}

impl Live {
    /// What has been seen of whoever is in a seat, named or not.
    pub fn page(&self, chair: usize) -> Option<Page> {
        self.game.page(chair)
    }

    /// The book that the game began with, brought up to the last finished hand.
    pub fn book(&self) -> Book {
        let mut book = self.book.clone();
        self.game.named_pages().for_each(|page| book.write(page));
        book
    }
}
