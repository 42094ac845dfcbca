//! What one side knows. The search and every word of advice start from this and nothing else.

use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::cards::without;
use crate::decks::{DECK_SIZE, OPENING_HAND, check_partial};
use crate::{Board, Card, Code, Cost, Move, Side};

/// A deck of cards that each add two tokens could just reach this.
pub const LARGEST_HAND: usize = 30;

/// Whose turn it is, and how many have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub first: Side,
    /// Finished turns, of both sides together.
    pub taken: u16,
    /// Passes in a row. Two end the game.
    pub passes: u8,
}

impl Turn {
    pub fn side(self) -> Side {
        if self.taken.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    pub fn is_over(self) -> bool {
        self.passes >= 2
    }

    /// Which of its own turns the side to move is on, from 1.
    pub fn number(self) -> u16 {
        self.taken / 2 + 1
    }

    pub(crate) fn after(self, played: Move) -> Self {
        let passes = if played == Move::Pass { self.passes + 1 } else { 0 };
        Self { taken: self.taken.saturating_add(1), passes, ..self }
    }

    pub(crate) fn opens_with_a_draw(self, board: &Board) -> bool {
        !self.is_over() && self.taken >= if board.rules().second_player_draws { 1 } else { 2 }
    }

    /// How many cards have left the side's deck, the opening hand included.
    pub(crate) fn cards_dealt(self, side: Side, board: &Board) -> usize {
        let second = side != self.first;
        let begun = (usize::from(self.taken) + 2 - usize::from(second)) / 2;
        let skipped = usize::from(!(second && board.rules().second_player_draws));
        (OPENING_HAND + begun.saturating_sub(skipped)).min(DECK_SIZE)
    }
}

/// What a side has shown to the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    /// Cards of its deck that it has played.
    pub played: Vec<Card>,
    /// Tokens that abilities gave it and that it has not played.
    pub tokens: Vec<Card>,
}

/// One from outside must pass [`View::validate`], which [`crate::search`] calls itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    pub side: Side,
    pub board: Board,
    pub turn: Turn,
    pub hand: Vec<Card>,
    /// The cards still to be drawn, sorted: their order is not known.
    pub deck: Vec<Card>,
    /// Draws that a live player has made and not yet reported.
    pub unreported_draws: u8,
    pub opponent: Shown,
    /// Cards that the opponent's deck is believed to hold, played or not.
    pub profile: Vec<Card>,
}

pub(crate) fn check_hand(hand: &[Card]) -> Result<(), Refusal> {
    Code::LimitExceeded.unless(hand.len() <= LARGEST_HAND, "A hand holds at most 30 cards.")?;
    match hand.iter().find(|card| card.cost() == Cost::Spawned) {
        Some(card) => Err(Code::CardNotPlayable.because(format!("{card} is never in a hand."))),
        None => Ok(()),
    }
}

impl View {
    /// Bounds every list and count. The board checks itself as it is read.
    pub fn validate(&self) -> Result<(), Refusal> {
        check_hand(&self.hand)?;
        check_hand(&self.opponent.tokens)?;
        check_partial(&self.deck)?;
        check_partial(&self.profile)?;
        check_partial(&self.opponent.played)?;
        let counts_fit = self.turn.passes <= 2 && usize::from(self.unreported_draws) <= DECK_SIZE;
        Code::InvalidView.unless(counts_fit, "The view counts more passes or draws than can be.")
    }

    pub fn is_to_move(&self) -> bool {
        !self.turn.is_over() && self.turn.side() == self.side
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_to_move() { self.board.legal_moves(self.side, &self.hand) } else { Vec::new() }
    }

    /// How many cards of its deck the opponent holds. It follows from the turns taken.
    pub fn unseen_cards(&self) -> usize {
        let dealt = self.turn.cards_dealt(self.side.other(), &self.board);
        dealt.saturating_sub(self.opponent.played.len())
    }

    /// The profile's cards that the opponent has not yet played.
    pub fn expected_cards(&self) -> Vec<Card> {
        without(&self.profile, &self.opponent.played)
    }

    /// Whether anything seen or loaded ties the card to the opponent.
    pub(crate) fn has_evidence_of(&self, card: Card) -> bool {
        [&self.opponent.played, &self.opponent.tokens, &self.profile]
            .iter()
            .any(|cards| cards.contains(&card))
    }
}
