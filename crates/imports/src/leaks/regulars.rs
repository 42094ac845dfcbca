//! Reads on the opponents who keep coming back.

use std::collections::BTreeMap;

use coach::driver::{Chair, Player};
use coach::scouting::{Info, PlayerNotes};
use holdem::{Hand, Seat, Turn};
use opponents::observation::PublicHand;
use opponents::reads::likeliest_level;
use opponents::{Archetype, Observed, Read};

use super::Regular;
use crate::Told;

const LEAST_HANDS: u32 = 20;
const SHOWN: usize = 12;
const HABITS_SHOWN: usize = 4;
/// In points of VPIP.
const BAND_SLACK: f32 = 5.0;
/// Fast-fold games bring new names with every hand. Past this many, the least met half are forgotten.
const REMEMBERED: usize = 40_000;

/// By site, then name: the same name on two sites is two people.
#[derive(Clone, Debug, Default)]
pub(super) struct Regulars(BTreeMap<(String, String), Observed>);

impl Regulars {
    /// Everyone but `subject`. Nobody is watched where a name stands for a seat, or in a hand that was cut short.
    pub fn watch(&mut self, hand: &Hand, public_hand: &PublicHand, subject: Seat) {
        let (table, origin) = (hand.table(), hand.context().origin.as_ref());
        let site = origin.map_or("", |origin| &origin.site);
        if histories::ANONYMOUS_SITES.contains(&site)
            || site == Told::FromMemory.site()
            || table.turn() != Turn::Over
        {
            return;
        }
        if self.0.len() >= REMEMBERED {
            let mut counts: Vec<u32> = self.0.values().map(|observed| observed.hands).collect();
            let median = *counts.select_nth_unstable(REMEMBERED / 2).1;
            self.0.retain(|_, observed| observed.hands > median);
        }
        for seat in
            table.seats().filter(|&seat| seat != subject && coach::report::has_name(table, seat))
        {
            self.0
                .entry((site.into(), table.name(seat).into()))
                .or_default()
                .watch(public_hand, seat);
        }
    }

    pub fn most_met(&self) -> Vec<Regular> {
        let mut met: Vec<_> = self.0.iter().filter(|(_, seen)| seen.hands >= LEAST_HANDS).collect();
        met.sort_by_key(|(_, observed)| std::cmp::Reverse(observed.hands));
        let regular = |((site, name), observed): (&(String, String), &Observed)| {
            let read = Read::of(observed)?;
            Some(Regular {
                name: name.clone(),
                site: site.clone(),
                hands: observed.hands,
                stats: observed.stats,
                archetype: read.top().0,
                confidence: read.top().1,
                is_established: read.established().is_some_and(|kind| resembles(observed, kind)),
                habits: scouting_report(observed).hints.into_iter().take(HABITS_SHOWN).collect(),
                level: Some(likeliest_level(read.top().0, observed)),
            })
        };
        met.into_iter().take(SHOWN).filter_map(regular).collect()
    }
}

/// A read picks the nearest type, however far off. A tight player who limps is nearest to a loose fish.
fn resembles(observed: &Observed, kind: Archetype) -> bool {
    let band = kind.bands.vpip.start() - BAND_SLACK..=kind.bands.vpip.end() + BAND_SLACK;
    observed.stats.vpip.rate().is_some_and(|rate| band.contains(&(100.0 * rate)))
}

/// The card that the table would show for this player, so that both use the same words.
pub(super) fn scouting_report(observed: &Observed) -> PlayerNotes {
    let chair = Chair {
        name: String::new(),
        place: 0,
        player: Player::Human,
        stack: 0,
        bought: 0,
        observed: observed.clone(),
        mistakes: BTreeMap::new(),
        call: None,
        revealed: false,
    };
    PlayerNotes::of(&chair, Info::Stats)
}
