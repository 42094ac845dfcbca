//! The games on offer, each ready to play.

use opponents::lineup::{Lineup, Preset, Wanted};
use opponents::{Archetype, Level};

use super::Plan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyTable {
    Preset(Preset),
    HomeGame,
    SitAndGo,
}

impl ReadyTable {
    pub const ALL: [Self; 6] = [
        Self::Preset(Preset::TrainingMix),
        Self::HomeGame,
        Self::SitAndGo,
        Self::Preset(Preset::FishTable),
        Self::Preset(Preset::RegularGrind),
        Self::Preset(Preset::HighStakes),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Preset(preset) => preset.name(),
            Self::HomeGame => "Home Game",
            Self::SitAndGo => "Sit-and-go",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Preset(preset) => preset.description(),
            Self::HomeGame => "Nine friends who limp in to see a flop, and buy back in",
            Self::SitAndGo => "The blinds rise until one player has every chip",
        }
    }

    /// The help and the timer stay as they are in `kept`.
    pub fn plan(self, kept: Plan) -> Plan {
        let Plan { info, timer_seconds, human_timer, voice, .. } = kept;
        let plan = Plan { info, timer_seconds, human_timer, voice, ..Plan::default() };
        match self {
            Self::Preset(preset) => Plan { lineup: preset.lineup(), ..plan },
            Self::SitAndGo => {
                Plan { small_blind: 10, big_blind: 20, antes: true, rising_blinds: true, ..plan }
            }
            Self::HomeGame => {
                let seat = |(archetype, level)| {
                    Some(Wanted { archetype: Some(archetype), level: Some(level) })
                };
                let seats = [
                    (Archetype::FISH, Level::Novice),
                    (Archetype::STATION, Level::Beginner),
                    (Archetype::OLD_MAN, Level::Beginner),
                    (Archetype::FISH, Level::Beginner),
                    (Archetype::TAG, Level::Beginner),
                ];
                let more = [
                    (Archetype::STATION, Level::Novice),
                    (Archetype::FISH, Level::Medium),
                    (Archetype::OLD_MAN, Level::Novice),
                ];
                let lineup = Lineup { seats: seats.map(seat), shuffled: true };
                Plan { lineup, more_seats: more.map(seat), top_up: true, ..plan }
            }
        }
    }

    /// Absent for a table of the player's own making.
    pub fn of(plan: Plan) -> Option<Self> {
        Self::ALL.into_iter().find(|table| table.plan(plan) == plan)
    }
}
