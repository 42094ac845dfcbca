//! Enumerates every runout and, on each, every deal of the ranges.

use super::{Combo, Equities, EquityError, MAX_EXACT_SHOWDOWNS, Matchup, Tally};
use crate::cards::{CardSet, Suit};
use crate::evaluator::{HandValue, evaluate};
use crate::rules::MAX_SEATS;

/// Below this many showdowns, looking for suit symmetries costs more than it saves.
const WORTH_SYMMETRY: f64 = 1e6;

impl Matchup {
    pub fn exact(&self) -> Result<Equities, EquityError> {
        let symmetries = self.symmetries();
        let showdowns = self.showdowns() / (symmetries.len() + 1) as f64;
        if showdowns > MAX_EXACT_SHOWDOWNS {
            return Err(EquityError::TooLargeForExact(showdowns));
        }
        let deck: Vec<CardSet> = self.unseen.iter().map(CardSet::of).collect();
        let mut tally = Tally::default();
        let mut ranked: Vec<Vec<(Combo, HandValue)>> = vec![Vec::new(); self.players.len()];
        for_each_choice(&deck, self.board.cards_to_come(), self.board.set(), &mut |board| {
            let Some(alike) = boards_stood_for(board, &symmetries) else { return };
            for (ranked, combos) in ranked.iter_mut().zip(&self.players) {
                let live = combos.iter().filter(|combo| !combo.cards.overlaps(board));
                ranked.clear();
                ranked.extend(live.map(|&combo| (combo, evaluate(combo.cards | board))));
            }
            add_deals(
                &ranked,
                0,
                CardSet::EMPTY,
                alike,
                &mut [HandValue::default(); MAX_SEATS],
                &mut tally,
            );
        });
        tally.finish(self.players.len(), None)
    }

    pub fn is_exact_within(&self, showdowns: f64) -> bool {
        // There are only 24 ways to rename the suits.
        self.showdowns() <= showdowns * 24.0
            && self.showdowns() <= showdowns * (self.symmetries().len() + 1) as f64
    }

    /// An upper bound: it counts deals that clash as well.
    fn showdowns(&self) -> f64 {
        let deals: f64 = self.players.iter().map(|combos| combos.len() as f64).product();
        (0..self.board.cards_to_come()).fold(deals, |count, dealt| {
            count * (self.unseen.len() - dealt) as f64 / (dealt + 1) as f64
        })
    }

    /// The renamings of suits, other than none, that leave the board and every range as they are.
    fn symmetries(&self) -> Vec<[Suit; 4]> {
        if self.showdowns() < WORTH_SYMMETRY {
            return Vec::new();
        }
        let renamed = |combos: &[Combo], suits| {
            let mut renamed: Vec<_> =
                combos.iter().map(|c| (c.cards.with_suits(suits), c.weight.to_bits())).collect();
            renamed.sort_unstable();
            renamed
        };
        (0..256)
            .map(|code| [0, 2, 4, 6].map(|shift| Suit::ALL[code >> shift & 3]))
            .filter(|suits| {
                *suits != Suit::ALL && Suit::ALL.iter().all(|suit| suits.contains(suit))
            })
            .filter(|&suits| self.board.set().with_suits(suits) == self.board.set())
            .filter(|&suits| {
                self.players
                    .iter()
                    .all(|combos| renamed(combos, suits) == renamed(combos, Suit::ALL))
            })
            .collect()
    }
}

/// Of boards that differ only by a symmetry, the least stands for them all; the rest give `None`.
fn boards_stood_for(board: CardSet, symmetries: &[[Suit; 4]]) -> Option<f64> {
    let mut unchanged_by = 1;
    for &suits in symmetries {
        let renamed = board.with_suits(suits);
        if renamed < board {
            return None;
        }
        unchanged_by += usize::from(renamed == board);
    }
    Some(((symmetries.len() + 1) / unchanged_by) as f64)
}

fn for_each_choice(
    deck: &[CardSet],
    count: usize,
    chosen: CardSet,
    visit: &mut impl FnMut(CardSet),
) {
    if count == 0 {
        return visit(chosen);
    }
    for (index, &card) in deck.iter().enumerate() {
        for_each_choice(&deck[index + 1..], count - 1, chosen | card, visit);
    }
}

fn add_deals(
    players: &[Vec<(Combo, HandValue)>],
    player: usize,
    used: CardSet,
    weight: f64,
    values: &mut [HandValue; MAX_SEATS],
    tally: &mut Tally,
) {
    for &(combo, value) in players[player].iter().filter(|(combo, _)| !combo.cards.overlaps(used)) {
        values[player] = value;
        let weight = weight * f64::from(combo.weight);
        if player + 1 == players.len() {
            tally.add(&values[..players.len()], weight);
        } else {
            add_deals(players, player + 1, used | combo.cards, weight, values, tally);
        }
    }
}
