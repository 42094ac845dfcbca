//! The hands that each player may hold. A row is one number for each of them.

use holdem::{Card, CardSet, HoleCards, Range};

/// How many numbers one vector instruction takes, on every target.
pub(crate) const LANES: usize = 4;

/// They keep their places as cards are dealt, and one that a new card rules out is given no weight.
pub(crate) struct Hands {
    pub cards: Vec<HoleCards>,
    /// A row, scaled to a top of 1.
    pub weights: Vec<f32>,
    /// For each hand, the numbers of its two cards, and its place among the opponent's or else one past them.
    pub links: Vec<([u8; 2], u16)>,
    /// By card.
    holders: Vec<Vec<u16>>,
}

impl Hands {
    pub fn both(ranges: &[Range; 2], board: CardSet) -> [Self; 2] {
        let live = ranges.each_ref().map(|range| {
            range.combos().filter(|(cards, _)| !cards.set().overlaps(board)).collect::<Vec<_>>()
        });
        [Self::new(&live[0], &live[1]), Self::new(&live[1], &live[0])]
    }

    fn new(own: &[(HoleCards, f32)], theirs: &[(HoleCards, f32)]) -> Self {
        let top = own.iter().fold(0.0, |top, &(_, weight)| weight.max(top));
        let mut weights: Vec<f32> = own.iter().map(|(_, weight)| weight / top).collect();
        // There is always a spare place, which stays 0.
        weights.resize((own.len() + 1).next_multiple_of(LANES), 0.0);
        let mut places = vec![theirs.len() as u16; holdem::cards::COMBOS];
        (0..).zip(theirs).for_each(|(place, (cards, _))| places[cards.index()] = place);
        let cards: Vec<HoleCards> = own.iter().map(|&(cards, _)| cards).collect();
        let links = cards
            .iter()
            .map(|hand| (hand.cards().map(|card| card.index() as u8), places[hand.index()]))
            .collect();
        let mut holders = vec![Vec::new(); 52];
        for (place, hand) in (0..).zip(&cards) {
            hand.cards().into_iter().for_each(|card| holders[card.index()].push(place));
        }
        Self { cards, weights, links, holders }
    }

    /// The length of a row.
    pub fn width(&self) -> usize {
        self.weights.len()
    }

    pub fn rule_out(&self, card: Card, row: &mut [f32]) {
        self.holders[card.index()].iter().for_each(|&place| row[usize::from(place)] = 0.0);
    }
}
