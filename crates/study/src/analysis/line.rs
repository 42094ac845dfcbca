//! One hand under analysis, and a place in it.

use coach::driver::Player;
use holdem::{Card, Event, Hand, HandRecord, Seat, Turn};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::reasons::{Reason, Told, tell};
use crate::refusal::bad_hand;
use crate::seating::{chair_of, seat_in};
use crate::snapshot::MAX_EVENTS;
use crate::view::Sight;
use crate::{Code, Snapshot, TableView};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub line: usize,
    /// How many events the two lines share.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// To its end. Its hero is the coached seat.
    #[serde(with = "crate::snapshot::as_record")]
    pub(super) hand: Hand,
    pub(super) at: usize,
    pub(super) origin: Option<Origin>,
    /// The board that really came. A play-out deals from it as far as it goes.
    pub(super) runout: Vec<Card>,
    pub(super) seed: u64,
    /// By seat, who plays it out. Empty until they are chosen.
    pub(super) players: Vec<Player>,
    /// Those whose cards were unknown, and were drawn from their ranges for a play-out.
    pub(super) drawn: Vec<Seat>,
    pub(super) reasons: Vec<Reason>,
}

impl Line {
    pub(super) fn new(snapshot: &Snapshot) -> Result<Self, Refusal> {
        let mut snapshot = snapshot.clone();
        let drawn = std::mem::take(&mut snapshot.record.context.drawn);
        let hand = snapshot.hand()?;
        let known = hand
            .table()
            .seats()
            .find(|&seat| hand.view(seat).is_some() && hand.table().has_entered(seat));
        let hero = hand.context().hero.or(known).unwrap_or(Seat::new(0));
        let line = Self {
            at: 0,
            origin: None,
            runout: hand.table().board().cards().to_vec(),
            seed: hand.context().equity_seed.into(),
            players: Vec::new(),
            drawn,
            reasons: Vec::new(),
            hand,
        };
        line.seen(Some(snapshot.at), Some(chair_of(line.hand.table(), hero)))
    }

    pub fn record(&self) -> &HandRecord {
        self.hand.record()
    }

    /// How many events have been played at the point in view.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn events(&self) -> usize {
        self.record().events.len()
    }

    /// Absent for a hand that was loaded or built.
    pub fn origin(&self) -> Option<Origin> {
        self.origin
    }

    /// The seats whose cards were made up for a play-out.
    pub fn drawn(&self) -> Vec<usize> {
        let seats = self.hand.table().seats().filter(|seat| self.drawn.contains(seat));
        seats.map(|seat| chair_of(self.hand.table(), seat)).collect()
    }

    pub(super) fn you(&self) -> Seat {
        self.hand.context().hero.unwrap_or(Seat::new(0))
    }

    /// Whether the point in view is the end of a hand that can still be added to.
    pub fn is_open(&self) -> bool {
        let is_history = self.origin.is_none()
            && self.hand.table().turn() == Turn::Over
            && self.hand.outcome().is_ok();
        self.at >= self.events() && !is_history
    }

    pub(super) fn hand_now(&self) -> Result<Hand, Refusal> {
        if self.at >= self.events() {
            return Ok(self.hand.clone());
        }
        Hand::replay(&self.record().cut_short(self.at)).map_err(bad_hand)
    }

    pub fn view(&self, sight: Sight) -> Result<TableView, Refusal> {
        let hand = self.hand_now()?;
        Ok(TableView::showing(
            &hand,
            sight,
            hand.outcome().ok().filter(|_| self.at >= self.events()),
        ))
    }

    /// Every event to the end, with the reason for those that the engine played.
    pub fn told(&self, sight: Sight) -> Vec<Told> {
        let is_open = |seat| {
            sight == Sight::Everything
                || seat == self.you()
                || self.hand.table().player(seat).shown.is_some()
        };
        tell(&self.hand, TableView::showing(&self.hand, sight, None).log, &self.reasons, is_open)
    }

    /// How many events came before the coached seat's decision of this number, from 0.
    pub fn before_decision(&self, number: usize) -> Option<usize> {
        let is_yours =
            |event: &Event| matches!(event, Event::Play(play) if play.seat == self.you());
        self.record()
            .events
            .iter()
            .enumerate()
            .filter(|(_, event)| is_yours(event))
            .nth(number)
            .map(|(at, _)| at)
    }

    /// It says which cards were drawn, and a branch does not pass for the hand that it came from.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot { at: self.at, ..Snapshot::of(self.record()) };
        let context = &mut snapshot.record.context;
        context.drawn.clone_from(&self.drawn);
        if self.origin.is_some() {
            (context.id, context.played_at, context.origin) = (String::new(), None, None);
        }
        snapshot
    }

    pub(super) fn seen(&self, at: Option<usize>, you: Option<usize>) -> Result<Self, Refusal> {
        let mut line = Self { at: at.unwrap_or(self.at), ..self.clone() };
        if line.at > self.events() {
            return Err(Code::OutOfRange.because(format!(
                "The hand has {} events, so `at` runs from 0 to that, not to {}.",
                self.events(),
                line.at
            )));
        }
        if let Some(chair) = you {
            let mut record = line.hand.into_record();
            record.context.hero = Some(seat_in(self.hand.table(), chair)?);
            line.hand = Hand::replay(&record).map_err(bad_hand)?;
        }
        Ok(line)
    }

    pub(super) fn copy_of(&self, number: usize) -> Self {
        Self { origin: Some(Origin { line: number, at: self.events() }), ..self.clone() }
    }

    /// This line, whose number is given, cut off at the point in view.
    pub(super) fn branched(&self, number: usize) -> Result<Self, Refusal> {
        let mut line = Self { origin: Some(Origin { line: number, at: self.at }), ..self.clone() };
        line.hand = Hand::replay(&self.record().cut_short(self.at)).map_err(bad_hand)?;
        line.reasons.retain(|reason| reason.at < self.at);
        if self.hand.table().board().cards().len() >= line.runout.len() {
            line.runout = self.hand.table().board().cards().to_vec();
        }
        Ok(line)
    }

    /// Changes the hand, and moves to its new end.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut Hand) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let before = self.record().hole_cards.clone();
        change(&mut self.hand)?;
        if self.events() > MAX_EVENTS {
            return Err(
                Code::OverLimit.because(format!("A hand may have up to {MAX_EVENTS} events."))
            );
        }
        let (now, events) = (&self.hand.record().hole_cards, self.hand.record().events.len());
        self.drawn.retain(|seat| before.get(seat.index()) == now.get(seat.index()));
        self.reasons.retain(|reason| reason.at < events);
        self.at = events;
        Ok(())
    }
}
