//! Hands that the player told to Cardcaddy, as they join the history.

use holdem::HandRecord;
use holdem::cards::Dealt;
use holdem::record::Origin;

use crate::stable_id;

const DAY_MS: u64 = 86_400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    FromMemory,
    Live,
}

impl Told {
    /// What stands in the place of a site's name.
    pub fn site(self) -> &'static str {
        ["From memory", "Live"][self as usize]
    }

    /// With its place, time and id. A hand that is told twice in a day is one hand, and a live one stays so even if its
    /// action was taken back and told otherwise.
    pub fn filed(self, mut record: HandRecord, now: u64) -> HandRecord {
        let number = if self == Self::Live { record.context.id.clone() } else { String::new() };
        let origin = Origin { site: self.site().into(), ..Origin::default() };
        let mut known_by = record.clone();
        (known_by.context.origin, known_by.context.played_at) =
            (Some(Origin { number, ..origin.clone() }), Some(now / DAY_MS));
        if self == Self::Live {
            known_by.events.clear();
            let own = record.context.hero.map(|hero| hero.index());
            let others =
                known_by.hole_cards.iter_mut().enumerate().filter(|&(seat, _)| Some(seat) != own);
            others.for_each(|(_, cards)| *cards = Dealt::Unknown);
        }
        let context = &mut record.context;
        (context.id, context.origin, context.played_at) =
            (stable_id(&known_by), Some(origin), Some(now));
        record
    }
}
