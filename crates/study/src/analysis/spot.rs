//! A spot built by hand: a table, any cards, and the betting so far.

use holdem::cards::Dealt;
use holdem::{Board, Hand, Turn};
use protocol::Refusal;
use serde::Deserialize;

use super::edits::with_cards;
use crate::card_input::check_unused;
use crate::seating::seat_in;
use crate::snapshot::MAX_EVENTS;
use crate::{CardInput, Code, Move, Seating, Snapshot, moves};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Spot {
    /// By seat. An absent hand is unknown.
    pub cards: Vec<Option<CardInput>>,
    pub board: Option<CardInput>,
    /// In order, each by whoever is to act. The board is dealt as they reach it.
    pub actions: Vec<Move>,
}

impl Spot {
    pub fn at_table(&self, seating: &Seating) -> Result<Snapshot, Refusal> {
        let mut hand = seating.layout()?.hand()?;
        for (chair, cards) in self
            .cards
            .iter()
            .enumerate()
            .filter_map(|(chair, cards)| Some((chair, cards.as_ref()?)))
        {
            let (seat, cards) = (seat_in(hand.table(), chair)?, cards.hole_cards()?);
            check_unused(&hand, &cards.cards(), None)?;
            hand = with_cards(hand.record(), seat, Dealt::Both(cards))?;
        }
        if self.actions.len() > MAX_EVENTS {
            return Err(
                Code::OverLimit.because(format!("A hand may have up to {MAX_EVENTS} events."))
            );
        }
        let board =
            self.board.as_ref().map_or(Ok(Board::EMPTY), |cards| cards.board(Board::EMPTY))?;
        deal_due(&mut hand, board)?;
        for (number, play) in self.actions.iter().enumerate() {
            let seat = hand.table().choices().map_or(holdem::Seat::new(0), |choices| choices.seat);
            play.play(&mut hand, seat).map_err(|refusal| Refusal {
                message: format!("Action {}: {}", number + 1, refusal.message),
                ..refusal
            })?;
            deal_due(&mut hand, board)?;
        }
        match hand.table().street().next().filter(|&street| street <= board.street()) {
            // This says why the rest of the board cannot come.
            Some(street) => moves::deal(&mut hand, board.dealt_on(street)),
            None => Ok(()),
        }
        .map(|()| Snapshot::of(hand.record()))
    }
}

fn deal_due(hand: &mut Hand, board: Board) -> Result<(), Refusal> {
    while let Turn::Deal(street) = hand.table().turn()
        && street <= board.street()
    {
        moves::deal(hand, board.dealt_on(street))?;
    }
    Ok(())
}
