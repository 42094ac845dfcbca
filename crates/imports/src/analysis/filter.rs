//! Which hands an analysis covers.

use std::collections::BTreeSet;

use holdem::Position;
use serde::{Deserialize, Serialize};

use super::ledger::Entry;
use super::{Ledger, PotType};

/// Whatever is absent may be anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Milliseconds since 1970.
    pub from: Option<u64>,
    pub before: Option<u64>,
    pub site: Option<String>,
    pub stake: Option<String>,
    pub position: Option<Position>,
    pub pot: Option<PotType>,
    pub mistakes_only: bool,
    /// Where there are both kinds: play money in the place of the rest. The two are never added up.
    pub play_money: bool,
}

/// What there is to filter by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub sites: Vec<String>,
    pub stakes: Vec<String>,
    pub has_both_kinds_of_money: bool,
}

impl Choices {
    pub(super) fn of(ledger: &Ledger) -> Self {
        let mut games: Vec<_> = ledger.games.iter().collect();
        let has = |is_play_money| games.iter().any(|game| game.is_play_money == is_play_money);
        let has_both_kinds_of_money = has(true) && has(false);
        let sites: BTreeSet<&String> = games.iter().map(|game| &game.site).collect();
        games.sort_by_key(|game| (game.currency.is_empty(), &game.currency, game.big_blind));
        let mut seen = BTreeSet::new();
        Self {
            sites: sites.into_iter().cloned().collect(),
            stakes: games
                .iter()
                .map(|game| &game.stake)
                .filter(|&it| seen.insert(it))
                .cloned()
                .collect(),
            has_both_kinds_of_money,
        }
    }
}

impl Filter {
    /// Sound bands are for all of a player's hands. They say nothing of one seat, or of hands picked by how they went.
    pub fn is_fair_sample(&self) -> bool {
        self.position.is_none() && self.pot.is_none() && !self.mistakes_only
    }

    pub(super) fn run<'a>(&self, ledger: &'a Ledger, choices: &Choices) -> Vec<&'a Entry> {
        let is_wanted: Vec<bool> = (ledger.games.iter())
            .map(|game| {
                self.site.as_ref().is_none_or(|site| *site == game.site)
                    && self.stake.as_ref().is_none_or(|stake| *stake == game.stake)
                    && (!choices.has_both_kinds_of_money || game.is_play_money == self.play_money)
            })
            .collect();
        let admits = |entry: &&Entry| {
            is_wanted[entry.game as usize]
                && self.from.is_none_or(|from| entry.at.is_some_and(|at| at >= from))
                && self.before.is_none_or(|before| entry.at.is_some_and(|at| at < before))
                && self.position.is_none_or(|position| position == entry.position)
                && self.pot.is_none_or(|pot| pot == entry.pot)
                && !(self.mistakes_only && entry.mistakes.is_empty())
        };
        ledger.entries.iter().filter(admits).collect()
    }
}
