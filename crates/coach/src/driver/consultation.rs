//! One decision as it is sent to be worded by a language model.

use advisor::Situation;
use holdem::cards::Dealt;
use holdem::record::Context;
use holdem::{Action, Event, HandRecord, Play, Seat};
use opponents::{Archetype, Observed};
use protocol::{Consultation, Game, Mode, Task, Voice};
use serde::{Deserialize, Serialize};

use super::{Purpose, Session};
use crate::classifier::Classification;
use crate::progress::Progress;
use crate::scouting::{Info, PlayerNotes};

/// The position of a hold'em [`Consultation`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandPosition {
    /// Up to the hero's decision, with no cards but theirs and the board's.
    pub record: HandRecord,
    /// Present once the decision has been made.
    pub played: Option<Action>,
    /// The id of the skill being taught.
    pub skill: Option<String>,
    pub info: Info,
    /// Whom the decision is mostly about. Absent if the player may know nothing of them.
    pub watched: Option<Watched>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Watched {
    /// Absent at an info level that shows none of it.
    pub observed: Option<Observed>,
    /// Their true type, only once the player has been shown it.
    pub revealed: Option<Archetype>,
}

impl HandPosition {
    /// What `hero` knew after the first `events`. Of the context it keeps only what the advice uses.
    pub fn new(record: &HandRecord, events: usize, hero: Seat, played: Option<Action>) -> Self {
        let mut known = record.cut_short(events);
        for (seat, dealt) in known.hole_cards.iter_mut().enumerate() {
            if seat != hero.index() {
                *dealt = Dealt::Unknown;
            }
        }
        for event in &mut known.events {
            if let Event::Play(play) = event {
                *play = Play::new(play.seat, play.action);
            }
        }
        let Context { decimals, equity_seed, reads, .. } = known.context;
        known.context =
            Context { hero: Some(hero), decimals, equity_seed, reads, ..Context::default() };
        Self { record: known, played, skill: None, info: Info::None, watched: None }
    }
}

impl Session {
    /// Locked for the game, and kept through its practice deals and retries.
    pub fn voice(&self) -> Voice {
        self.main_game().unwrap_or(self.game()).plan.voice
    }

    /// About one of the reviewed decisions, or else the one at hand, or else the last. A review is
    /// always of a decision that was made.
    ///
    /// The mode is Learn only if the answer is on screen or is free to ask for. In the second case,
    /// call [`Session::reveal_answer`] on showing the reply.
    pub fn consultation(
        &self,
        task: Task,
        reviewed: Option<usize>,
        progress: &Progress,
    ) -> Option<Consultation> {
        let at_hand = self.situation().filter(|_| !matches!(task, Task::Review { .. }));
        let chosen = reviewed.and_then(|index| self.reviewed_decisions().get(index));
        let made = chosen.or(self.last_decision().filter(|_| at_hand.is_none()));
        let situation = made.map(|made| &made.situation).or(at_hand)?;
        let record = match made {
            Some(_) if self.decisions().is_empty() => self.previous_record.as_ref()?,
            _ => self.record(),
        };
        let is_kept_back = self.would_spoil(progress)
            || task == Task::Tip
            || matches!(self.purpose(), Purpose::Retry { .. });
        let mode = match made {
            Some(_) => Mode::Review,
            None if is_kept_back && !self.is_answer_shown() => Mode::Compete,
            None => Mode::Learn,
        };
        let tipped = self.tip().filter(|_| made.is_none()).map(|tip| tip.skill.clone());
        let primary = || Some(Classification::of(situation, progress).primary()?.id.into());
        let played = made.map(|made| made.play.action);
        let position = HandPosition {
            // Naming the skill would hint at the answer.
            skill: tipped.or_else(primary).filter(|_| mode != Mode::Compete),
            info: self.game().plan.info,
            watched: self.watched(situation),
            ..HandPosition::new(record, events_before(record, situation), situation.seat(), played)
        };
        let position = serde_json::to_value(position).ok()?;
        Some(Consultation { game: Game::Table, position, voice: self.voice(), mode, task })
    }

    fn watched(&self, situation: &Situation) -> Option<Watched> {
        let seat = situation.table.setup().seats.get(situation.main_opponent?.index())?;
        let (chair, info) =
            (self.game().chairs.get(usize::from(seat.chair))?, self.game().plan.info);
        let observed = (info > Info::None).then(|| chair.observed.clone());
        let revealed = PlayerNotes::of(chair, info).truth.map(|truth| truth.archetype);
        (observed.is_some() || revealed.is_some()).then_some(Watched { observed, revealed })
    }
}

fn events_before(record: &HandRecord, situation: &Situation) -> usize {
    let events = record.events.iter().enumerate();
    let mut plays = events.filter(|(_, event)| matches!(event, Event::Play(_)));
    plays.nth(situation.table.steps().len()).map_or(record.events.len(), |(at, _)| at)
}
