//! A session's hands, with what the coach predicted and recommended at each of the player's decisions.

use std::borrow::Borrow;

use holdem::{Event, HandRecord};
use protocol::{Recommendation, SessionMode, Voice};
use serde::{Deserialize, Serialize};

use crate::coaching::{Prediction, TopMove, Verdict};
use crate::snapshot::Game;
use crate::{FORMAT, HeroView};

/// A longer session keeps its latest hands.
pub const MAX_EPISODE_HANDS: usize = 200;
const MOVES_KEPT: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Episode {
    pub format: u32,
    pub game: Game,
    pub session_mode: SessionMode,
    pub coaching_mode: Voice,
    pub hands: Vec<EpisodeHand>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EpisodeHand {
    /// Its events are the moves.
    pub record: HandRecord,
    #[serde(default)]
    pub decisions: Vec<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// How many of the hand's events came before it.
    pub at: usize,
    pub recommendation: Recommendation<TopMove>,
    pub prediction: Prediction,
    /// Absent for the decision at hand.
    pub verdict: Option<Verdict>,
}

impl Episode {
    /// Without the decisions, which are slow to work out. [`EpisodeHand::annotate`] adds them.
    pub(crate) fn new(
        session_mode: SessionMode,
        coaching_mode: Voice,
        records: impl Iterator<Item = impl Borrow<HandRecord>>,
    ) -> Self {
        let hands = records
            .map(|record| EpisodeHand { record: record.borrow().clone(), decisions: Vec::new() });
        Self {
            format: FORMAT,
            game: Game::Holdem,
            session_mode,
            coaching_mode,
            hands: hands.collect(),
        }
    }

    pub fn annotated(mut self) -> Self {
        self.hands.iter_mut().for_each(|hand| hand.annotate(self.coaching_mode));
        self
    }
}

impl EpisodeHand {
    /// The same record always gives the same advice, so this is what the coach said at the time.
    pub fn annotate(&mut self, voice: Voice) {
        let record = &self.record;
        let decision = |at: usize| {
            let hero = record.context.hero?;
            let play = match record.events.get(at) {
                Some(Event::Play(play)) if play.seat == hero => Some(record.graded_play(at)?),
                Some(_) => return None,
                None => None,
            };
            let hero_view = HeroView::new(record, at, hero, voice).ok()?;
            Some(Decision {
                at,
                recommendation: hero_view.recommend(MOVES_KEPT).ok()?,
                prediction: hero_view.predict(),
                verdict: play.and_then(|play| hero_view.judge(play)),
            })
        };
        self.decisions = (0..=record.events.len()).filter_map(decision).collect();
    }
}
