//! Who the opponents are.

use std::str::FromStr;

use holdem::Rng;
use serde::{Deserialize, Serialize};

use crate::archetypes::Archetype;
use crate::bot::Bot;
use crate::level::Level;

pub const OPPONENT_SEATS: usize = 5;

/// A bot to be seated. What is absent is drawn at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wanted {
    pub archetype: Option<Archetype>,
    pub level: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// Clockwise from the player's left. Absent for an empty seat.
    pub seats: [Option<Wanted>; OPPONENT_SEATS],
    /// Whether the bots change places, so that a seat says nothing about who is in it.
    pub shuffled: bool,
}

impl Lineup {
    /// Random types differ from each other and from the chosen ones.
    pub fn draw(&self, rng: &mut Rng) -> [Option<Bot>; OPPONENT_SEATS] {
        draw(self.seats, self.shuffled, rng)
    }

    /// Whether whoever made this line-up knows the type in a seat without reading it.
    pub fn gives_away(&self, seat: usize) -> bool {
        gives_away(&self.seats, self.shuffled, seat)
    }
}

/// As [`Lineup::draw`], for as many seats as there are types, or fewer.
pub fn draw<const SEATS: usize>(
    seats: [Option<Wanted>; SEATS],
    shuffled: bool,
    rng: &mut Rng,
) -> [Option<Bot>; SEATS] {
    let is_chosen =
        |archetype| seats.iter().flatten().any(|wanted| wanted.archetype == Some(archetype));
    let mut spare: Vec<Archetype> =
        Archetype::all().into_iter().filter(|&archetype| !is_chosen(archetype)).collect();
    rng.shuffle(&mut spare);
    let mut bot = |wanted: &Wanted| {
        let level = wanted.level.unwrap_or_else(|| Level::ALL[rng.below(Level::ALL.len())]);
        Some(Bot::Character(wanted.archetype.or_else(|| spare.pop())?, level))
    };
    let mut bots: Vec<Bot> = seats.iter().flatten().filter_map(&mut bot).collect();
    if shuffled {
        rng.shuffle(&mut bots);
    }
    let mut bots = bots.into_iter();
    seats.map(|wanted| wanted.and_then(|_| bots.next()))
}

/// As [`Lineup::gives_away`], for any number of seats.
pub fn gives_away(seats: &[Option<Wanted>], shuffled: bool, seat: usize) -> bool {
    let Some(Wanted { archetype: Some(archetype), .. }) = seats[seat] else {
        return false;
    };
    !shuffled || seats.iter().flatten().all(|other| other.archetype == Some(archetype))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    TrainingMix,
    FishTable,
    RegularGrind,
    HighStakes,
}

impl Preset {
    pub const ALL: [Self; 4] =
        [Self::TrainingMix, Self::FishTable, Self::RegularGrind, Self::HighStakes];

    pub fn id(self) -> &'static str {
        ["training-mix", "fish-table", "regular-grind", "high-stakes"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Training Mix", "Fish Table", "Regular Grind", "High Stakes"][self as usize]
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::TrainingMix => "Five different types, drawn at random",
            Self::FishTable => "Loose and weak: learn to get paid",
            Self::RegularGrind => "Mostly solid, with one soft seat",
            Self::HighStakes => "Strong players who adapt to you",
        }
    }

    pub fn lineup(self) -> Lineup {
        use Level::{Beginner, Hard, Medium, Novice, Ultra};
        let (types, levels) = match self {
            Self::TrainingMix => {
                ([None; OPPONENT_SEATS], [Beginner, Medium, Beginner, Medium, Medium])
            }
            Self::FishTable => (
                [
                    Archetype::STATION,
                    Archetype::FISH,
                    Archetype::MANIAC,
                    Archetype::STATION,
                    Archetype::FISH,
                ]
                .map(Some),
                [Novice, Novice, Beginner, Beginner, Beginner],
            ),
            Self::RegularGrind => (
                [Archetype::TAG, Archetype::NIT, Archetype::LAG, Archetype::TAG, Archetype::FISH]
                    .map(Some),
                [Medium; OPPONENT_SEATS],
            ),
            Self::HighStakes => (
                [
                    Archetype::MONSTER_TAG,
                    Archetype::LAG,
                    Archetype::TAG,
                    Archetype::MONSTER_TAG,
                    Archetype::LAG,
                ]
                .map(Some),
                [Ultra, Hard, Hard, Hard, Ultra],
            ),
        };
        Lineup {
            seats: std::array::from_fn(|seat| {
                Some(Wanted { archetype: types[seat], level: Some(levels[seat]) })
            }),
            shuffled: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{name}\" is not a preset: choose from {ids}", name = .0, ids = Preset::ALL.map(Preset::id).join(", "))]
pub struct UnknownPreset(String);

impl FromStr for Preset {
    type Err = UnknownPreset;

    /// Takes the id or the name, in any case, or just its first word.
    fn from_str(text: &str) -> Result<Self, UnknownPreset> {
        let id = text.trim().to_lowercase().replace([' ', '_'], "-");
        let is_named = |preset: &Self| {
            preset.id() == id
                || preset.id().replace('-', "") == id
                || preset.id().split('-').next() == Some(&id)
        };
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownPreset(text.trim().into()))
    }
}
