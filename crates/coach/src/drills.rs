//! Sets of ten spots: which a set asks for, and how it is going. [`crate::driver`] deals and plays them.

use holdem::{Position, Rng, Street};
use opponents::Archetype;
use serde::{Deserialize, Serialize};

use crate::charts::ChartSpot;
use crate::progress::{Calendar, Progress};
use crate::round::KeyHand;
use crate::skills::Skill;
use crate::words::{capitalized, seated};

pub const SPOTS_PER_SET: usize = 10;
/// Stored with a spot that is for no one skill, in the place of a skill's id.
pub const NO_SKILL: &str = "drill";
/// Of today's ten. The rest are for the skill to work on.
const MOST_RETRIES: usize = 3;
const MOST_REVISIONS: usize = 3;
/// Of a set for a seat, or against a type.
const SPOTS_AFTER_FLOP: (usize, usize) = (4, 7);

/// What a set is about. Skills go by their ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Today,
    Skill(String),
    Seat(Position),
    Leak { skill: String, position: Position, street: Street },
    Opponent(Archetype),
    Chart(ChartSpot),
}

/// What a deal must arrive at. Whatever is absent may be anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spot {
    pub skill: Option<String>,
    pub position: Option<Position>,
    pub street: Option<Street>,
    pub against: Option<Archetype>,
    pub chart: Option<ChartSpot>,
    /// A stored hand and one of its decisions. If that hand is gone, the rest describes a spot to deal in its place.
    pub retry: Option<(String, u8)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrillSet {
    pub id: u32,
    pub topic: Topic,
    /// Whether it is today's ten itself, and not a further set like it.
    pub is_daily: bool,
    /// Whether each of today's ten that was played in an earlier sitting was solved.
    earlier: Vec<bool>,
    spots: Vec<Spot>,
    answers: Vec<(bool, KeyHand)>,
}

impl Topic {
    pub fn name(&self) -> String {
        let skill_name = |id| Skill::by_id(id).map_or("A skill", |skill| skill.name);
        match self {
            Self::Today => "Today's ten".into(),
            Self::Skill(id) => skill_name(id).into(),
            Self::Seat(position) => capitalized(&seated(*position)),
            Self::Leak { skill, position, .. } => {
                format!("{}, {}", skill_name(skill), seated(*position))
            }
            Self::Opponent(archetype) => format!("Against the {}", archetype.name),
            Self::Chart(spot) => spot.in_words(),
        }
    }

    fn spots(&self, progress: &Progress, now: u64) -> Vec<Spot> {
        let streets = |after_flop: usize, spot: Spot| {
            let street = |place: usize| match place < after_flop {
                true => [Street::Flop, Street::Turn, Street::Flop, Street::River][place % 4],
                false => Street::Preflop,
            };
            (0..SPOTS_PER_SET)
                .map(|place| Spot { street: Some(street(place)), ..spot.clone() })
                .collect()
        };
        let all = |spot: Spot| vec![spot; SPOTS_PER_SET];
        let any = Spot::default();
        match self.clone() {
            Self::Today => todays_spots(progress, now),
            Self::Skill(id) => all(Spot { skill: Some(id), ..any }),
            Self::Seat(position) => {
                streets(SPOTS_AFTER_FLOP.0, Spot { position: Some(position), ..any })
            }
            Self::Leak { skill, position, street } => all(Spot {
                skill: Some(skill),
                position: Some(position),
                street: Some(street),
                ..any
            }),
            Self::Opponent(archetype) => {
                streets(SPOTS_AFTER_FLOP.1, Spot { against: Some(archetype), ..any })
            }
            Self::Chart(chart) => all(Spot { chart: Some(chart), ..any }),
        }
    }
}

/// What today's ten would hold: retries first, then older skills, then the one to work on.
pub fn todays_spots(progress: &Progress, now: u64) -> Vec<Spot> {
    let (history, focus) = (progress.history(), progress.focus());
    let of_skill = |skill: &Skill| Spot { skill: Some(skill.id.into()), ..Spot::default() };
    let retries = history.retries_due(now).into_iter().take(MOST_RETRIES).map(|mistake| Spot {
        retry: Some((mistake.hand.clone(), mistake.at.decision)),
        ..of_skill(mistake.skill)
    });
    let older = history.skills_due(now).into_iter();
    let older =
        older.filter(|&skill| skill != focus && progress.is_open(skill)).take(MOST_REVISIONS);
    let rest = std::iter::repeat(focus);
    retries.chain(older.chain(rest).map(of_skill)).take(SPOTS_PER_SET).collect()
}

impl DrillSet {
    /// Today's ten takes up where it was left, on whichever device.
    pub fn new(topic: Topic, progress: &Progress, calendar: Calendar, rng: &mut Rng) -> Self {
        let mut earlier = progress.track_record().daily_answers(calendar);
        let is_daily = topic == Topic::Today && earlier.len() < SPOTS_PER_SET;
        if !is_daily {
            earlier.clear();
        }
        let mut spots = topic.spots(progress, calendar.now);
        spots.truncate(SPOTS_PER_SET - earlier.len());
        rng.shuffle(&mut spots);
        Self { id: rng.next_u64() as u32, topic, is_daily, earlier, spots, answers: Vec::new() }
    }

    /// Those not yet answered, the next first.
    pub fn spots_left(&self) -> &[Spot] {
        self.spots.get(self.answers.len()..).unwrap_or_default()
    }

    /// Whether each spot so far was solved.
    pub fn marks(&self) -> Vec<bool> {
        self.earlier.iter().copied().chain(self.answers.iter().map(|(solved, _)| *solved)).collect()
    }

    pub fn score(&self) -> usize {
        self.marks().into_iter().filter(|&solved| solved).count()
    }

    /// Those of this sitting that were not solved.
    pub fn misses(&self) -> impl Iterator<Item = &KeyHand> {
        self.answers.iter().filter(|(solved, _)| !solved).map(|(_, hand)| hand)
    }

    pub(crate) fn answer(&mut self, solved: bool, hand: KeyHand) {
        self.answers.push((solved, hand));
    }
}
