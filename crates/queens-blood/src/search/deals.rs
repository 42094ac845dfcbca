//! Guesses at the cards that a side cannot see.

use super::OpenCards;
use super::position::{Hand, Position};
use crate::decks::DECK_SIZE;
use crate::{Card, Cost, Rarity, Rng, View};

/// A standard card that has been seen once usually has its second copy in the deck.
const SECOND_COPY_PERCENT: usize = 65;

/// One way that the hidden cards could lie.
pub struct Deal {
    hands: [Hand; 2],
    decks: [Vec<Card>; 2],
}

impl Deal {
    pub fn position(&self, view: &View) -> Position<'_> {
        let decks = [&self.decks[0][..], &self.decks[1][..]];
        Position { board: view.board, turn: view.turn, hands: self.hands, decks }
    }

    /// Each pair is the viewer's, then the opponent's.
    fn new(view: &View, mut hands: [Hand; 2], mut decks: [Vec<Card>; 2]) -> Self {
        hands.swap(0, view.side as usize);
        decks.swap(0, view.side as usize);
        Self { hands, decks }
    }

    pub fn open(view: &View, open: &OpenCards) -> Self {
        let hands = [&view.hand, &open.opponent_hand].map(|hand| Hand::of(hand.iter().copied()));
        Self::new(view, hands, [open.deck.clone(), open.opponent_deck.clone()])
    }

    pub fn sampled(view: &View, rng: &mut Rng) -> Self {
        let mut deck = view.deck.clone();
        deck.sort();
        let mut deck = rng.shuffled(deck);
        let drawn = deck.split_off(deck.len().saturating_sub(view.unreported_draws.into()));
        let mut their_deck = unplayed_cards(view, rng);
        let held = their_deck.split_off(their_deck.len().saturating_sub(view.unseen_cards()));
        let hands = [
            Hand::of(view.hand.iter().copied().chain(drawn)),
            Hand::of(view.opponent.tokens.iter().copied().chain(held)),
        ];
        Self::new(view, hands, [deck, their_deck])
    }
}

/// The rest of the opponent's deck, shuffled: the profile, then second copies, then the whole pool.
fn unplayed_cards(view: &View, rng: &mut Rng) -> Vec<Card> {
    let played = &view.opponent.played;
    let wanted = DECK_SIZE.saturating_sub(played.len());
    let mut cards = rng.shuffled(view.expected_cards());
    let has_room = |cards: &[Card], card: Card| {
        cards.iter().chain(played).filter(|&&held| held == card).count() < card.copy_limit()
    };
    for &card in played {
        if has_room(&cards, card) && rng.below(100) < SECOND_COPY_PERCENT {
            cards.push(card);
        }
    }
    while cards.len() < wanted {
        let card = Card::numbered(1 + rng.below(Card::COUNT) as u8);
        cards.extend(
            card.filter(|&card| has_room(&cards, card) && rng.below(12) < popularity(card)),
        );
    }
    cards.truncate(wanted);
    rng.shuffled(cards)
}

/// Out of 12. Recorded decks are mostly cheap standard cards.
fn popularity(card: Card) -> usize {
    let by_cost = match card.cost() {
        Cost::Pawns(1) => 6,
        Cost::Pawns(2) => 3,
        _ => 1,
    };
    by_cost * if card.rarity() == Rarity::Standard { 2 } else { 1 }
}
