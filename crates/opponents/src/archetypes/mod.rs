//! The kinds of player. A new one is one definition, listed in [`PERSONALITIES`], and a refit of the reads.

mod fish;
mod lag;
mod maniac;
mod monster_tag;
mod nit;
mod old_man;
mod station;
mod tag;

use std::fmt;
use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::habits::{Sizing, Tempo, Timeout};
use crate::mistakes::Mistake;
use crate::style::Style;

static PERSONALITIES: [&Personality; Archetype::COUNT] = [
    &nit::PERSONALITY,
    &tag::PERSONALITY,
    &lag::PERSONALITY,
    &maniac::PERSONALITY,
    &station::PERSONALITY,
    &fish::PERSONALITY,
    &old_man::PERSONALITY,
    &monster_tag::PERSONALITY,
];

/// A solver is read as a Monster TAG.
static SOLVER: Personality =
    Personality { id: "solver", name: "Solver", ..monster_tag::PERSONALITY };

#[derive(Debug)]
pub struct Personality {
    /// Stored in games and hands, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// How to recognise it.
    pub marks: &'static str,
    pub style: Style,
    pub mistakes: &'static [Mistake],
    pub sizing: Sizing,
    pub tempo: Tempo,
    pub timeout: Timeout,
    /// Whether it adapts to its opponents from Medium up, and not only from Hard.
    pub adapts_early: bool,
    /// Whether losing a big pot upsets it.
    pub tilts: bool,
    pub counter: Counter,
    pub bands: Bands,
}

/// How to beat a kind of player.
#[derive(Debug)]
pub struct Counter {
    pub advice: &'static str,
    /// The base strategy, changed only as `advice` says.
    pub style: Style,
    /// The plays that follow the advice, each with the habit that it profits from. A habit is what anyone
    /// at the table could have noticed, and does not name the type.
    pub ploys: &'static [(Ploy, &'static str)],
}

/// A play that departs from the usual because of who is on the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ploy {
    Steal,
    Isolate,
    Reraise,
    /// Folding to a bet or raise.
    Believe,
    CallLighter,
    BetForValue,
    Bluff,
    SaveTheBluff,
    /// Checking a good hand.
    Trap,
}

/// Where a Medium bot's stats lie among five Medium TAGs. All but `af` are percentages.
#[derive(Debug)]
pub struct Bands {
    pub vpip: RangeInclusive<f32>,
    pub pfr: RangeInclusive<f32>,
    pub fold_to_cbet: RangeInclusive<f32>,
    pub af: RangeInclusive<f32>,
    pub wtsd: RangeInclusive<f32>,
    pub three_bet: Option<RangeInclusive<f32>>,
}

/// Names one [`Personality`], and reads as it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Archetype(u8);

impl Archetype {
    pub const COUNT: usize = 8;
    pub const NIT: Self = Self(0);
    pub const TAG: Self = Self(1);
    pub const LAG: Self = Self(2);
    pub const MANIAC: Self = Self(3);
    pub const STATION: Self = Self(4);
    pub const FISH: Self = Self(5);
    pub const OLD_MAN: Self = Self(6);
    pub const MONSTER_TAG: Self = Self(7);
    /// No character plays it and no read names it, so it is not among [`Self::all`].
    pub(crate) const SOLVER: Self = Self(Self::COUNT as u8);

    pub fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub fn by_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|archetype| archetype.id == id)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn personality(self) -> &'static Personality {
        PERSONALITIES.get(self.index()).copied().unwrap_or(&SOLVER)
    }
}

impl Deref for Archetype {
    type Target = Personality;

    fn deref(&self) -> &Personality {
        self.personality()
    }
}

impl fmt::Debug for Archetype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{id}\" is not a type of player: choose from {ids}", id = .0, ids = Archetype::all().map(|archetype| archetype.id).join(", "))]
pub struct UnknownArchetype(String);

impl TryFrom<String> for Archetype {
    type Error = UnknownArchetype;

    fn try_from(id: String) -> Result<Self, UnknownArchetype> {
        Self::by_id(&id).or((id == SOLVER.id).then_some(Self::SOLVER)).ok_or(UnknownArchetype(id))
    }
}

impl From<Archetype> for &'static str {
    fn from(archetype: Archetype) -> Self {
        archetype.id
    }
}
