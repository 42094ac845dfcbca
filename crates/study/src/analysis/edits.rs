//! Changes made by hand to the line in view.

use holdem::cards::Dealt;
use holdem::{Event, Hand, HandRecord, Seat};
use protocol::Refusal;

use super::Analysis;
use crate::card_input::{check_not_held, check_unused};
use crate::refusal::bad_hand;
use crate::seating::seat_in;
use crate::{CardInput, Move, moves};

impl Analysis {
    pub fn play_yours(&mut self, play: Move) -> Result<(), Refusal> {
        let you = self.line()?.you();
        self.change(|hand| play.play(hand, you))
    }

    pub fn play_theirs(&mut self, chair: Option<usize>, play: Move) -> Result<(), Refusal> {
        self.change(|hand| play.play(hand, moves::opponent(hand, chair)?))
    }

    /// The next street's cards.
    pub fn deal(&mut self, cards: &CardInput) -> Result<(), Refusal> {
        self.change(|hand| moves::deal(hand, &cards.cards()?))
    }

    /// The whole board: it may change cards that have come, and add the next street.
    pub fn set_board(&mut self, cards: &CardInput) -> Result<(), Refusal> {
        self.change(|hand| {
            let board = cards.board(hand.table().board())?;
            check_not_held(hand, board.cards(), None)?;
            let mut streets =
                std::iter::successors(holdem::Street::Preflop.next(), |street| street.next())
                    .take_while(|&street| street <= board.street());
            let mut changed = Hand::before_events(hand.record()).map_err(bad_hand)?;
            for event in &hand.record().events {
                let dealt = |street| Event::Deal(board.dealt_on(street).to_vec());
                let Some(event) = (if let Event::Deal(_) = event {
                    streets.next().map(dealt)
                } else {
                    Some(event.clone())
                }) else {
                    break;
                };
                changed.apply(event).map_err(bad_hand)?;
            }
            streets.try_for_each(|street| moves::deal(&mut changed, board.dealt_on(street)))?;
            *hand = changed;
            Ok(())
        })
    }

    /// Gives a seat, or the coached one, these cards. With none, its cards become unknown.
    pub fn set_cards(
        &mut self,
        chair: Option<usize>,
        cards: Option<&CardInput>,
    ) -> Result<(), Refusal> {
        let you = self.line()?.you();
        self.change(|hand| {
            let seat = chair.map_or(Ok(you), |chair| seat_in(hand.table(), chair))?;
            let cards = cards.map(CardInput::hole_cards).transpose()?;
            cards.map_or(Ok(()), |cards| check_unused(hand, &cards.cards(), Some(seat)))?;
            *hand = with_cards(hand.record(), seat, cards.map_or(Dealt::Unknown, Dealt::Both))?;
            Ok(())
        })
    }

    pub fn show(&mut self, reveals: &[(usize, Option<CardInput>)]) -> Result<(), Refusal> {
        self.change(|hand| {
            reveals.iter().try_for_each(|(chair, cards)| {
                moves::reveal(hand, seat_in(hand.table(), *chair)?, cards.as_ref())
            })
        })
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Hand) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let line = self.line()?;
        let mut changed =
            if line.is_open() { line.clone() } else { line.branched(self.variations.current)? };
        changed.change(change)?;
        if line.is_open() {
            self.replace(changed);
            Ok(())
        } else {
            self.add(changed)
        }
    }
}

pub(super) fn with_cards(record: &HandRecord, seat: Seat, cards: Dealt) -> Result<Hand, Refusal> {
    let mut record = record.clone();
    record.hole_cards[seat.index()] = cards;
    record
        .events
        .retain(|event| !matches!(*event, Event::Show { seat: other, .. } if other == seat));
    Hand::replay(&record).map_err(bad_hand)
}
