//! A hand with all its known cards, and one seat's view of it.

use crate::cards::{CardSet, Dealt, HoleCards, Street};
use crate::record::{Context, Event, HandRecord, Play, RECORD_FORMAT};
use crate::rules::{Action, Chips, Outcome, RuleError, Seat, Table, Turn};

/// A record and the table that it leads to, kept in step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    record: HandRecord,
    table: Table,
}

/// All that one player knows. It holds no path to another seat's cards or to the deck.
#[derive(Clone, Copy, Debug)]
pub struct SeatView<'a> {
    pub table: &'a Table,
    pub seat: Seat,
    pub cards: HoleCards,
}

impl Hand {
    /// Checks every event of a record, finished or not.
    pub fn replay(record: &HandRecord) -> Result<Self, RuleError> {
        let mut hand = Self::before_events(record)?;
        record.events.iter().try_for_each(|event| hand.apply(event.clone()))?;
        Ok(hand)
    }

    /// The record's hand with the blinds posted and nothing else done.
    pub fn before_events(record: &HandRecord) -> Result<Self, RuleError> {
        Self::start(record.clone())
    }

    /// As [`Hand::before_events`], without a copy.
    pub fn start(mut record: HandRecord) -> Result<Self, RuleError> {
        if record.format > RECORD_FORMAT {
            return Err(RuleError::NewerFormat(record.format));
        }
        let table = Table::new(record.setup.clone())?;
        if record.hole_cards.len() != table.seat_count() {
            return Err(RuleError::HoleCardCount {
                expected: table.seat_count(),
                found: record.hole_cards.len(),
            });
        }
        let named = record
            .context
            .hero
            .into_iter()
            .chain(record.context.reads.iter().map(|read| read.seat));
        if let Some(seat) = named.into_iter().find(|seat| seat.index() >= table.seat_count()) {
            return Err(RuleError::NoSuchSeat(seat));
        }
        record.hole_cards.iter().try_fold(CardSet::EMPTY, |seen, dealt| {
            check_unused(dealt.known(), seen).map(|()| seen | dealt.known())
        })?;
        record.events.clear();
        Ok(Self { record, table })
    }

    pub fn record(&self) -> &HandRecord {
        &self.record
    }

    pub fn into_record(self) -> HandRecord {
        self.record
    }

    pub fn context(&self) -> &Context {
        &self.record.context
    }

    pub fn rename(&mut self, id: String) {
        self.record.context.id = id;
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Absent if the seat's cards are not known.
    pub fn view(&self, seat: Seat) -> Option<SeatView<'_>> {
        let cards = self.record.hole_cards.get(seat.index())?.both()?;
        Some(SeatView { table: &self.table, seat, cards })
    }

    /// The view of whoever must decide now.
    pub fn view_to_act(&self) -> Option<SeatView<'_>> {
        self.view(self.table.choices()?.seat)
    }

    pub fn act(&mut self, action: Action) -> Result<(), RuleError> {
        match self.table.turn() {
            Turn::Player(seat) => self.apply(Event::Play(Play::new(seat, action))),
            other => Err(RuleError::OutOfTurn(other)),
        }
    }

    pub fn apply(&mut self, event: Event) -> Result<(), RuleError> {
        match &event {
            Event::Play(play) => self.table.act(play.seat, play.action)?,
            Event::Deal(cards) => {
                check_unused(cards.iter().copied().collect(), self.known_cards())?;
                self.table.deal(cards)?;
            }
            &Event::Show { seat, cards } => {
                let dealt = self
                    .record
                    .hole_cards
                    .get(seat.index())
                    .ok_or(RuleError::NoSuchSeat(seat))?
                    .known();
                if !(dealt - cards.set()).is_empty() {
                    return Err(RuleError::ShowsOtherCards(seat));
                }
                check_unused(cards.set() - dealt, self.known_cards())?;
                self.table.show(seat, cards)?;
                self.record.hole_cards[seat.index()] = Dealt::Both(cards);
            }
            &Event::Muck { seat } => self.table.muck(seat)?,
        }
        self.record.events.push(event);
        Ok(())
    }

    /// Who won what. Known cards play whether or not they were shown, unless they were mucked.
    pub fn outcome(&self) -> Result<Outcome, RuleError> {
        let (first, mut used) = (self.table.board(), self.known_cards());
        for later in self.record.later_boards().filter(|_| self.table.turn() == Turn::Over) {
            if (first.street(), later.street()) != (Street::River, Street::River) {
                return Err(RuleError::BadSecondBoard);
            }
            let shared =
                first.cards().iter().zip(later.cards()).take_while(|(a, b)| a == b).count();
            check_unused(later.cards()[shared..].iter().copied().collect(), used)?;
            used |= later.set();
        }
        self.table.settle(&self.record)
    }

    /// Takes a site's word for what each seat was paid, if the cards bear it out.
    pub fn settle_as_paid(&mut self, payouts: &[Chips]) -> Result<Outcome, RuleError> {
        let earlier = std::mem::take(&mut self.record.payouts);
        let is_as_paid = |outcome: &Outcome| {
            let ends = self.table.seats().zip(&outcome.finishing_stacks);
            ends.map(|(seat, end)| end - self.table.player(seat).stack).eq(payouts.iter().copied())
        };
        if let Some(outcome) = self.outcome().ok().filter(is_as_paid) {
            return Ok(outcome);
        }
        self.record.payouts = payouts.to_vec();
        self.outcome().inspect_err(|_| self.record.payouts = earlier)
    }

    fn known_cards(&self) -> CardSet {
        self.record
            .hole_cards
            .iter()
            .fold(self.table.board().set(), |known, dealt| known | dealt.known())
    }
}

fn check_unused(cards: CardSet, used: CardSet) -> Result<(), RuleError> {
    (cards & used).iter().next().map_or(Ok(()), |card| Err(RuleError::DuplicateCard(card)))
}
