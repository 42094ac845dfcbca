use super::{Holding, Made};
use crate::cards::{Board, Card, CardSet, HoleCards};
use crate::evaluator::evaluate;
use crate::range::Range;

/// An out is clean if the hand that it makes beats at least this much of every opponent's range.
const CLEAN_FROM: f32 = 0.6;

/// The next cards that lift a hand to top pair or better, or to a higher class if it is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outs {
    pub cards: CardSet,
    unseen: usize,
}

impl Outs {
    /// Absent before the flop and on the river.
    pub fn of(cards: HoleCards, board: Board) -> Option<Self> {
        let now = Holding::of(cards, board).filter(|_| board.cards_to_come() > 0)?;
        let unseen = CardSet::DECK - cards.set() - board.set();
        let improves = |&card: &Card| {
            let then = board.extended(&[card]).ok().and_then(|board| Holding::of(cards, board));
            then.is_some_and(|then| {
                let by_own_card =
                    then.made >= Made::Straight || cards.set().ranks() & card.rank().bit() != 0;
                by_own_card
                    && then.made > now.made.max(Made::MiddlePair)
                    && then.value.category() > now.value.category()
            })
        };
        Some(Self { cards: unseen.iter().filter(improves).collect(), unseen: unseen.len() })
    }

    /// Leaves out the cards that would probably still leave the hand behind.
    pub fn clean(self, cards: HoleCards, board: Board, opponents: &[&Range]) -> Self {
        let is_clean = |&card: &Card| {
            let board = board.set().with(card);
            let value = evaluate(cards.set() | board);
            opponents.iter().all(|range| {
                let (mut beaten, mut total) = (0.0, 0.0);
                for (other, weight) in
                    range.combos().filter(|(other, _)| !other.set().overlaps(cards.set() | board))
                {
                    total += weight;
                    beaten += if evaluate(other.set() | board) <= value { weight } else { 0.0 };
                }
                beaten >= CLEAN_FROM * total
            })
        };
        Self { cards: self.cards.iter().filter(is_clean).collect(), ..self }
    }

    pub fn count(self) -> usize {
        self.cards.len()
    }

    /// The chance that one of the next `cards` is an out.
    pub fn chance_within(self, cards: usize) -> f32 {
        let misses = |dealt: usize| {
            (self.unseen - dealt).saturating_sub(self.count()) as f32 / (self.unseen - dealt) as f32
        };
        1.0 - (0..cards).map(misses).product::<f32>()
    }
}
