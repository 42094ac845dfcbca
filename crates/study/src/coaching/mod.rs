//! The coach's side of a session. It is given a [`HeroView`], and so cannot use a hidden card.

mod answers;
mod plan;
mod prediction;
mod recommendation;
mod verdict;

use std::sync::OnceLock;

use advisor::Situation;
use holdem::cards::Dealt;
use holdem::{Event, Hand, HandRecord, Seat};
use protocol::{Recommendation, Refusal, Voice};

pub use answers::Answer;
pub(crate) use prediction::Holdings;
pub use prediction::{Forecast, Prediction, Responses};
pub use recommendation::TopMove;
pub use verdict::{Rating, SkillNote, Verdict};

#[doc(hidden)]
pub use self::HeroView as Vantage;
use crate::moves::out_of_turn;
use crate::refusal::bad_hand;
use crate::seating::YOU;
use crate::{Code, Unit};

/// All that one seat knows at one point of a hand.
#[derive(Clone, Debug)]
pub struct HeroView {
    hand: Hand,
    seat: Seat,
    voice: Voice,
    situation: OnceLock<Option<Situation>>,
}

impl PartialEq for HeroView {
    fn eq(&self, other: &Self) -> bool {
        (&self.hand, self.voice) == (&other.hand, other.voice)
    }
}

impl HeroView {
    /// What `seat` knew after the first `events` of the record.
    pub fn new(
        record: &HandRecord,
        events: usize,
        seat: Seat,
        voice: Voice,
    ) -> Result<Self, Refusal> {
        let mut known = known_to(&record.cut_short(events), seat);
        // The id of a dealt hand names its seed.
        known.context.id.clear();
        // From another seat, "you" means that seat.
        let others =
            known.setup.seats.iter_mut().enumerate().filter(|&(other, _)| other != seat.index());
        others
            .filter(|(_, other)| other.name == YOU)
            .for_each(|(_, other)| other.name = "Hero".into());
        Ok(Self {
            hand: Hand::replay(&known).map_err(bad_hand)?,
            seat,
            voice,
            situation: OnceLock::new(),
        })
    }

    /// The hand up to now, with this seat as its hero and no other cards than those shown.
    pub fn record(&self) -> &HandRecord {
        self.hand.record()
    }

    pub fn voice(&self) -> Voice {
        self.voice
    }

    pub fn unit(&self) -> Unit {
        Unit::of(self.record())
    }

    /// The decision at hand, worded in the game's unit.
    pub fn situation(&self) -> Result<&Situation, Refusal> {
        if self.hand.table().choices().is_none_or(|choices| choices.seat != self.seat) {
            return Err(out_of_turn(&self.hand, self.seat));
        }
        let assess = || {
            let situation = Situation::assess(self.hand.view(self.seat)?, self.hand.context())?;
            Some(situation.worded_in(self.unit().denomination()))
        };
        self.situation.get_or_init(assess).as_ref().ok_or_else(|| {
            Code::CardsUnknown
                .because("The two cards of the player to act are not known yet. Which are they?")
        })
    }

    pub fn recommend(&self, top_n: usize) -> Result<Recommendation<TopMove>, Refusal> {
        if top_n == 0 {
            return Err(Code::InvalidPayload.because("`top_n` must be at least 1."));
        }
        Ok(recommendation::recommend(self, self.situation()?, top_n))
    }

    /// This seat's latest action in the hand, unless it was assumed, and what it knew just before.
    fn last_decision(&self) -> Option<(Self, holdem::Play)> {
        let is_own = |event: &Event| matches!(event, Event::Play(play) if play.seat == self.seat);
        let at = self.record().events.iter().rposition(is_own)?;
        let play = self.record().graded_play(at)?;
        Some((Self::new(self.record(), at, self.seat, self.voice).ok()?, play))
    }

    /// On this seat's latest action in the hand.
    pub fn last_verdict(&self) -> Option<Verdict> {
        let (before, play) = self.last_decision()?;
        before.judge(play)
    }
}

/// The record without any card that `seat` was not dealt or shown.
pub(crate) fn known_to(record: &HandRecord, seat: Seat) -> HandRecord {
    let mut known = record.clone();
    for (other, dealt) in known.hole_cards.iter_mut().enumerate() {
        if other != seat.index() {
            *dealt = Dealt::Unknown;
        }
    }
    known.context.hero = Some(seat);
    known
}

/// To two decimals, which is all that an estimate deserves, and the same on every platform.
pub(crate) fn rounded(value: f32) -> f64 {
    (f64::from(value) * 100.0).round() / 100.0 + 0.0
}
