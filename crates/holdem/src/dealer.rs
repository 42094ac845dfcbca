//! The dealer's part of a hand: the shuffle, the board, and turning cards up at the showdown.

use serde::{Deserialize, Serialize};

use crate::cards::{Board, Card, Dealt, HoleCards};
use crate::record::{Event, HandRecord};
use crate::rng::Rng;
use crate::rules::{MAX_SEATS, Seat, Setup, Table, Turn};

/// Every card that a hand will use. Only the driver of a game holds one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// By seat.
    pub hole_cards: Vec<HoleCards>,
    /// All five cards.
    pub board: Board,
}

impl Deal {
    pub fn shuffled(players: usize, rng: &mut Rng) -> Self {
        let mut deck: Vec<Card> = Card::all().collect();
        rng.shuffle(&mut deck);
        let (board, rest) = deck.split_at(5);
        let hands =
            rest.chunks_exact(2).filter_map(|cards| HoleCards::new(cards[0], cards[1]).ok());
        Self {
            hole_cards: hands.take(players.min(MAX_SEATS)).collect(),
            board: Board::new(board).unwrap_or(Board::EMPTY),
        }
    }

    /// The record of a hand about to be played with these cards.
    pub fn record(&self, setup: Setup) -> HandRecord {
        HandRecord::new(setup, self.hole_cards.iter().copied().map(Dealt::Both).collect())
    }

    /// What the dealer does next, or nothing if a player is to act or the hand is done.
    ///
    /// Every hand that reaches a showdown is turned up, as soon as the betting is over: a learner
    /// gains more from seeing a losing hand than its owner does from hiding it.
    pub fn next_event(&self, table: &Table) -> Option<Event> {
        if let Some(seat) = next_to_show(table) {
            return Some(Event::Show { seat, cards: *self.hole_cards.get(seat.index())? });
        }
        match table.turn() {
            Turn::Deal(street) => Some(Event::Deal(self.board.dealt_on(street).to_vec())),
            Turn::Player(_) | Turn::Over => None,
        }
    }
}

/// The last to bet or raise in the final round shows first, and the rest follow clockwise.
fn next_to_show(table: &Table) -> Option<Seat> {
    if !table.is_betting_over() || table.live_seats().count() < 2 {
        return None;
    }
    let first = table.last_raise_on(table.street()).map_or(0, |step| step.seat().index());
    let hidden = table.live_seats().filter(|&seat| table.player(seat).shown.is_none());
    hidden.min_by_key(|seat| (seat.index() + table.seat_count() - first) % table.seat_count())
}
