//! Enumerates every runout and, on each, every deal of the ranges.

use std::cmp::Ordering;

use super::lanes::{Boards, Cards, LANES};
use super::{Combo, Equities, EquityError, MAX_EXACT_SHOWDOWNS, Matchup, Tally};
use crate::cards::{CardSet, Suit};

/// Below this many showdowns, looking for suit symmetries costs more than it saves.
const WORTH_SYMMETRY: f64 = 1e5;
/// Below this many, a quick estimate does not count on them. It decides which hands are graded by sample.
const COUNTS_ON_SYMMETRY: f64 = 1e6;

impl Matchup {
    pub fn exact(&self) -> Result<Equities, EquityError> {
        let symmetries = self.symmetries(WORTH_SYMMETRY);
        let showdowns = self.showdowns() / (symmetries.len() + 1) as f64;
        if showdowns > MAX_EXACT_SHOWDOWNS {
            return Err(EquityError::TooLargeForExact(showdowns));
        }
        let deck = self.deck();
        let mut tally = Tally::default();
        let mut seats: Vec<Ranked> = self.players.iter().enumerate().map(Ranked::new).collect();
        // The last seat's hands are added up together, so it should have the most.
        seats.sort_by_key(|seat| seat.combos.len());
        for_each_choice(&deck, self.board.cards_to_come(), self.board.set(), &mut |board| {
            let Some(alike) = boards_stood_for(board, &symmetries) else { return };
            let boards = Boards::all(board);
            for seat in &mut seats {
                for (values, hands) in seat.values.iter_mut().zip(&seat.hands) {
                    *values = boards.rank(hands);
                }
            }
            add_deals(&seats, board, alike, Lead::default(), &mut tally);
        });
        tally.finish(self.players.len(), None)
    }

    pub fn is_exact_within(&self, showdowns: f64) -> bool {
        // There are only 24 ways to rename the suits.
        self.showdowns() <= showdowns * 24.0
            && self.showdowns()
                <= showdowns * (self.symmetries(COUNTS_ON_SYMMETRY).len() + 1) as f64
    }

    /// An upper bound: it counts deals that clash as well.
    fn showdowns(&self) -> f64 {
        let deals: f64 = self.players.iter().map(|combos| combos.len() as f64).product();
        (0..self.board.cards_to_come()).fold(deals, |count, dealt| {
            count * (self.unseen.len() - dealt) as f64 / (dealt + 1) as f64
        })
    }

    /// The renamings of suits, other than none, that leave the board and every range as they are.
    fn symmetries(&self, least_showdowns: f64) -> Vec<[Suit; 4]> {
        if self.showdowns() < least_showdowns {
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

/// One player's range, and its values on the board at hand.
struct Ranked<'a> {
    player: usize,
    combos: &'a [Combo],
    hands: Vec<Cards>,
    values: Vec<[i32; LANES]>,
}

impl<'a> Ranked<'a> {
    fn new((player, combos): (usize, &'a Vec<Combo>)) -> Self {
        let lanes = |chunk: &[Combo]| {
            Cards::of(&std::array::from_fn(|lane| chunk[lane.min(chunk.len() - 1)].cards))
        };
        let hands: Vec<Cards> = combos.chunks(LANES).map(lanes).collect();
        Self { player, combos, values: vec![[0; LANES]; hands.len()], hands }
    }

    fn each(&self) -> impl Iterator<Item = (&Combo, i32)> {
        self.combos.iter().zip(self.values.as_flattened().iter().copied())
    }
}

/// The best value among the hands dealt so far, and a bit for each player who has it.
#[derive(Clone, Copy, Default)]
struct Lead {
    value: i32,
    players: u16,
}

fn add_deals(seats: &[Ranked], used: CardSet, weight: f64, lead: Lead, tally: &mut Tally) {
    let Some((seat, later)) = seats.split_first() else { return };
    let own = 1 << seat.player;
    if later.is_empty() {
        let (mut lost, mut won, mut tied) = (0.0, 0.0, 0.0);
        for (combo, value) in seat.each() {
            let only_if = |holds: bool| {
                let mask = u32::from(holds & !combo.cards.overlaps(used)).wrapping_neg();
                f64::from(f32::from_bits(combo.weight.to_bits() & mask))
            };
            lost += only_if(value < lead.value);
            won += only_if(value > lead.value);
            tied += only_if(value == lead.value);
        }
        tally.share(lead.players, weight * lost);
        tally.share(own, weight * won);
        return tally.share(lead.players | own, weight * tied);
    }
    for (combo, value) in seat.each().filter(|(combo, _)| !combo.cards.overlaps(used)) {
        let lead = match value.cmp(&lead.value) {
            Ordering::Less => lead,
            Ordering::Equal => Lead { value, players: lead.players | own },
            Ordering::Greater => Lead { value, players: own },
        };
        add_deals(later, used | combo.cards, weight * f64::from(combo.weight), lead, tally);
    }
}
