//! Power is base, plus lasting changes, plus auras, plus the card's own scaling bonus.

use smallvec::SmallVec;

use super::{Board, Tile, Tiles};
use crate::cards::{Ability, Status};

type Powers = [i16; Tile::COUNT];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Statuses {
    enhanced: Tiles,
    enfeebled: Tiles,
}

impl Board {
    pub fn is_enhanced(&self, tile: Tile) -> bool {
        self.enhanced.has(tile)
    }

    pub fn is_enfeebled(&self, tile: Tile) -> bool {
        self.enfeebled.has(tile)
    }

    /// The tiles that an aura reaches, whether or not a card stands there.
    pub fn under_auras(&self) -> Tiles {
        let glows = |&source: &Tile| match self.ability_at(source) {
            Ability::Aura(..) => true,
            Ability::MoodAura(_) => (self.enhanced | self.enfeebled).has(source),
            _ => false,
        };
        self.active.into_iter().filter(glows).flat_map(|source| self.reach_of(source)).collect()
    }

    pub(super) fn ability_at(&self, tile: Tile) -> Ability {
        self.cards[tile.index()].ability()
    }

    fn reach_of(&self, source: Tile) -> Tiles {
        self.cards[source.index()].pattern().ability_tiles(source, self.side_at(source))
    }

    pub(super) fn recompute_powers(&mut self) {
        // Powers are counted from each card's base until the end, so a status is just a sign.
        let mut gains = self.lasting;
        let mut depends_on_statuses = false;
        for source in self.active {
            match self.ability_at(source) {
                Ability::Aura(whose, by) => {
                    let targets = self.cards_concerned(whose, self.side_at(source));
                    add(&mut gains, self.reach_of(source) & targets, by);
                }
                Ability::MoodAura(_) | Ability::Scales(..) => depends_on_statuses = true,
                _ => {}
            }
        }
        let mut statuses = statuses_of(&gains);
        if depends_on_statuses {
            (gains, statuses) = self.with_status_abilities(gains, statuses);
        }
        for tile in self.occupied {
            gains[tile.index()] += self.cards[tile.index()].power();
        }
        (self.powers, self.enhanced, self.enfeebled) =
            (gains, statuses.enhanced, statuses.enfeebled);
    }

    /// These abilities can feed each other, so they are applied until the statuses repeat.
    fn with_status_abilities(&self, plain: Powers, mut statuses: Statuses) -> (Powers, Statuses) {
        let mut seen = SmallVec::<[Statuses; 8]>::new();
        let mut gains = plain;
        while !seen.contains(&statuses) {
            seen.push(statuses);
            gains = plain;
            self.add_mood_auras(&mut gains, statuses);
            if self.rules.scaling_enhances {
                self.add_scaling(&mut gains, statuses);
            }
            statuses = statuses_of(&gains);
        }
        if !self.rules.scaling_enhances {
            self.add_scaling(&mut gains, statuses);
        }
        (gains, statuses)
    }

    fn add_mood_auras(&self, gains: &mut Powers, statuses: Statuses) {
        for source in self.active & (statuses.enhanced | statuses.enfeebled) {
            if let Ability::MoodAura(by) = self.ability_at(source) {
                let by = if statuses.enhanced.has(source) { by } else { -by };
                add(gains, self.reach_of(source) & self.occupied, by);
            }
        }
    }

    fn add_scaling(&self, gains: &mut Powers, statuses: Statuses) {
        for source in self.active {
            if let Ability::Scales(whose, status, by) = self.ability_at(source) {
                let mut counted = match status {
                    Status::Enhanced => statuses.enhanced,
                    Status::Enfeebled => statuses.enfeebled,
                    Status::Either => statuses.enhanced | statuses.enfeebled,
                } & self.cards_concerned(whose, self.side_at(source));
                counted.set(source, false);
                gains[source.index()] += by * counted.size() as i16;
            }
        }
    }
}

fn add(gains: &mut Powers, tiles: Tiles, by: i16) {
    tiles.into_iter().for_each(|tile| gains[tile.index()] += by);
}

fn statuses_of(gains: &Powers) -> Statuses {
    let (mut enhanced, mut enfeebled) = (0, 0);
    for (index, &gain) in gains.iter().enumerate() {
        enhanced |= u16::from(gain > 0) << index;
        enfeebled |= u16::from(gain < 0) << index;
    }
    Statuses { enhanced: Tiles(enhanced), enfeebled: Tiles(enfeebled) }
}
