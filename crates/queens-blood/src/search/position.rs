//! A game with every card known, small enough to copy at each node.

use smallvec::SmallVec;

use crate::rules::Witness;
use crate::view::LARGEST_HAND;
use crate::{Board, Card, Event, Move, Side, Turn};

pub type Moves = SmallVec<[Move; 64]>;

/// Kept sorted, so that copies of a card are neighbours.
#[derive(Clone, Copy)]
pub struct Hand {
    cards: [Card; LARGEST_HAND],
    size: u8,
}

impl Hand {
    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        let mut hand = Self { cards: [Card::FILLER; LARGEST_HAND], size: 0 };
        cards.into_iter().for_each(|card| hand.add(card));
        hand
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.size.into()]
    }

    fn add(&mut self, card: Card) {
        let mut place = usize::from(self.size);
        if place < LARGEST_HAND {
            while place > 0 && self.cards[place - 1] > card {
                self.cards[place] = self.cards[place - 1];
                place -= 1;
            }
            self.cards[place] = card;
            self.size += 1;
        }
    }

    fn remove(&mut self, card: Card) {
        if let Some(place) = self.cards().iter().position(|&held| held == card) {
            self.cards.copy_within(place + 1..self.size.into(), place);
            self.size -= 1;
        }
    }
}

impl Witness for [Hand; 2] {
    fn see(&mut self, event: Event) {
        if let Event::AddedToHand { side, card } = event {
            self[side as usize].add(card);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub board: Board,
    pub turn: Turn,
    pub hands: [Hand; 2],
    /// The next draw first.
    pub decks: [&'a [Card]; 2],
}

impl Position<'_> {
    pub fn side(&self) -> Side {
        self.turn.side()
    }

    /// The pass comes last.
    pub fn moves(&self) -> Moves {
        let side = self.side();
        let mut moves = Moves::new();
        for copies in self.hands[side as usize].cards().chunk_by(|a, b| a == b) {
            let card = copies[0];
            for tile in self.board.legal_tiles(side, card) {
                moves.push(Move::Play { card, tile });
            }
        }
        moves.push(Move::Pass);
        moves
    }

    pub fn after(&self, played: Move) -> Self {
        let mut next = *self;
        if let Move::Play { card, tile } = played {
            next.hands[self.side() as usize].remove(card);
            next.board.place(self.side(), card, tile, &mut next.hands);
        }
        next.turn = self.turn.after(played);
        let drawer = next.side() as usize;
        if next.turn.opens_with_a_draw(&next.board)
            && let Some((&card, rest)) = next.decks[drawer].split_first()
        {
            next.hands[drawer].add(card);
            next.decks[drawer] = rest;
        }
        next
    }
}
