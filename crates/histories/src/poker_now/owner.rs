//! Works out whose log it is.

use std::collections::{BTreeMap, BTreeSet};

use holdem::HoleCards;

use super::{speaker, stacks};

#[derive(Default)]
pub(super) struct Clues {
    /// By player: how often they showed the owner's cards.
    matches: BTreeMap<String, u32>,
    /// Those who were dealt in whenever the owner was. Absent until the owner has been.
    always_there: Option<BTreeSet<String>>,
    /// Those who showed other cards, or were dealt in when the owner was not.
    ruled_out: BTreeSet<String>,
}

/// A player keeps their id when they change their name, and their name when they sign in and get a new id.
pub(super) fn is_same_player(one: &str, other: &str) -> bool {
    one.rsplit_once(" @ ")
        .zip(other.rsplit_once(" @ "))
        .is_some_and(|(one, other)| one.0 == other.0 || one.1 == other.1)
}

impl Clues {
    /// Takes one hand's entries, in order.
    pub fn add<'a>(&mut self, entries: impl Iterator<Item = &'a str>) {
        let (mut seated, mut own): (BTreeSet<String>, Option<HoleCards>) = (BTreeSet::new(), None);
        let mut has_cards = false;
        for entry in entries {
            if let Some(seats) = stacks(entry) {
                seated = seats.flatten().map(|(_, name, _)| name.into()).collect();
            } else if let Some(cards) = entry.strip_prefix("Your hand is ") {
                (own, has_cards) = (cards.parse().ok(), true);
            } else if let Some((name, said)) = speaker(entry)
                && let Some(shown) = said.strip_prefix("shows a ")
                && let Some((shown, own)) =
                    shown.trim_end_matches('.').parse::<HoleCards>().ok().zip(own)
            {
                if shown.set() == own.set() {
                    *self.matches.entry(name.into()).or_default() += 1;
                } else {
                    self.ruled_out.insert(name.into());
                }
            }
        }
        if has_cards {
            self.always_there
                .get_or_insert_with(|| seated.clone())
                .retain(|name| seated.contains(name));
        } else {
            self.ruled_out.extend(seated);
        }
    }

    /// Those who showed the owner's cards, the most often first, or else the only one who can be the owner.
    pub fn owner(self) -> Vec<String> {
        let mut matched: Vec<(String, u32)> = self.matches.into_iter().collect();
        matched.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        let left: Vec<String> =
            self.always_there.unwrap_or_default().difference(&self.ruled_out).cloned().collect();
        if matched.is_empty() && left.len() == 1 {
            left
        } else {
            matched.into_iter().map(|(name, _)| name).collect()
        }
    }
}
