//! Ranks sixteen seven-card hands at once, each in a 16-bit lane of a vector. Nothing here branches.

use std::array;

use wide::u16x16 as Ranks;

use crate::cards::{CardSet, Suit};

pub(super) const LANES: usize = 16;

/// Each lane's cards, as a mask of ranks for each suit.
#[derive(Clone, Copy, Default)]
pub(super) struct Cards([Ranks; 4]);

impl Cards {
    pub fn of(cards: &[CardSet; LANES]) -> Self {
        // Transposes four hands of four suits at a time, by swapping blocks between words.
        let swap = |a: u64, b: u64, shift: u32, mask: u64| {
            let differing = (a >> shift ^ b) & mask;
            (a ^ differing << shift, b ^ differing)
        };
        let mut suits = [[0; LANES]; 4];
        for (group, four) in cards.as_chunks::<4>().0.iter().enumerate() {
            let (a, b) = swap(four[0].bits(), four[1].bits(), 16, 0x0000_FFFF_0000_FFFF);
            let (c, d) = swap(four[2].bits(), four[3].bits(), 16, 0x0000_FFFF_0000_FFFF);
            let ((a, c), (b, d)) = (swap(a, c, 32, 0xFFFF_FFFF), swap(b, d, 32, 0xFFFF_FFFF));
            for (ranks, word) in suits.iter_mut().zip([a, b, c, d]) {
                ranks.as_chunks_mut().0[group] =
                    [0, 16, 32, 48].map(|shift| (word >> shift) as u16);
            }
        }
        Self(suits.map(Ranks::from_array))
    }
}

/// Five cards in each lane.
pub(super) struct Boards {
    cards: Cards,
    /// All ones for the suit, if there is one, that has the three cards that a flush needs.
    flushing: Cards,
}

impl Boards {
    pub fn new(cards: &Cards) -> Self {
        let flushing = cards.0.map(|ranks| if_any(drop_lowest(drop_lowest(ranks))));
        Self { cards: *cards, flushing: Cards(flushing) }
    }

    pub fn all(board: CardSet) -> Self {
        Self::new(&Cards(Suit::ALL.map(|suit| Ranks::splat(board.in_suit(suit) as u16))))
    }

    /// Numbers that order the lanes' hands as [`evaluate`](crate::evaluate) does. A hand that shares a
    /// card with its board gets a meaningless one.
    pub fn rank(&self, hands: &Cards) -> [i32; LANES] {
        let suit = |at: usize| self.cards.0[at] | hands.0[at];
        let flushing = |at: usize| suit(at) & self.flushing.0[at];
        let suited = flushing(0) | flushing(1) | flushing(2) | flushing(3);
        let (major, minor) = rank([suit(0), suit(1), suit(2), suit(3)], suited);
        let (major, minor) = (major.to_array(), minor.to_array());
        array::from_fn(|lane| i32::from(major[lane]) << 13 | i32::from(minor[lane]))
    }
}

/// The category over the ranks that make it, and the kickers. High card counts as a pair of nothing, so
/// that the categories fit in three bits.
#[inline(always)]
fn rank([c, d, h, s]: [Ranks; 4], suited: Ranks) -> (Ranks, Ranks) {
    let [two_pair, trips, straight, flush, full_house, quads, straight_flush] =
        [1, 2, 3, 4, 5, 6, 7].map(|category: u16| Ranks::splat(category << 13));
    let any = c | d | h | s;
    let twice = (c & d) | (h & s) | ((c | d) & (h | s));
    let thrice = (c & d & (h | s)) | (h & s & (c | d));
    let four_times = c & d & h & s;

    let (has_thrice, has_quads) = (if_any(thrice), if_any(four_times));
    let upper_pairs = drop_lowest(twice);
    let (has_two, has_three) = (if_any(upper_pairs), if_any(drop_lowest(upper_pairs)));
    let pairs = choose(has_three, upper_pairs, twice);
    let spare = drop_lowest(any ^ pairs);
    let kickers = choose(has_three, spare, drop_lowest(spare));
    let paired = choose(has_thrice, trips, has_two & two_pair) | pairs;

    let is_full = (has_thrice & has_two) | has_quads;
    let most = choose(has_quads, four_times, drop_unless_last(thrice));
    let full = choose(has_quads, quads, full_house) | most;
    let filler = drop_unless_last(drop_unless_last(choose(has_quads, any, twice) ^ most));

    let less_one = drop_lowest(suited);
    let less_two = drop_lowest(less_one);
    let past_four = drop_lowest(drop_lowest(less_two));
    let past_five = drop_lowest(past_four);
    let is_flush = if_any(past_four);
    let beyond_five = choose(if_any(drop_lowest(past_five)), less_two, less_one);
    let flush_ranks = choose(if_any(past_five), beyond_five, suited);

    let running = choose(is_flush, suited, any);
    let running: Ranks = running << 1 | running >> 12;
    let two_running: Ranks = running & running >> 1;
    let straights: Ranks = two_running & two_running >> 2 & running >> 4;
    let is_straight = if_any(straights);
    // Seven cards' straights are neighbours, so the best is the one with none above it.
    let best_straight =
        choose(is_flush, straight_flush, straight) | straights & !(straights >> 1u32);

    // Seven cards with a straight or a flush cannot also hold a full house or four of a kind.
    let unsuited = choose(is_full, full, paired);
    let major = choose(is_straight, best_straight, choose(is_flush, flush | flush_ranks, unsuited));
    (major, choose(is_full, filler, kickers) & !(is_straight | is_flush))
}

#[inline(always)]
fn drop_lowest(ranks: Ranks) -> Ranks {
    ranks & (ranks - Ranks::splat(1))
}

#[inline(always)]
fn drop_unless_last(ranks: Ranks) -> Ranks {
    choose(if_any(drop_lowest(ranks)), drop_lowest(ranks), ranks)
}

/// In each lane, all ones or all zeros.
#[inline(always)]
fn if_any(ranks: Ranks) -> Ranks {
    ranks.simd_ne(Ranks::splat(0))
}

#[inline(always)]
fn choose(mask: Ranks, then: Ranks, otherwise: Ranks) -> Ranks {
    mask.bitselect(then, otherwise)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{Card, Rng, evaluate};

    #[test]
    fn lanes_order_hands_as_the_evaluator_does() {
        let (mut rng, mut numbers) = (Rng::new(1), BTreeMap::new());
        let whole: Vec<Card> = Card::all().collect();
        for _ in 0..200_000 {
            // Small decks make the rare hands common.
            let (ranks, suits) = (rng.next_u64() | rng.next_u64() & rng.next_u64(), rng.next_u64());
            let is_kept = |card: &Card| {
                ranks >> (card.index() / 4) & 1 == 1 && suits >> (2 * (card.index() % 4)) & 3 > 0
            };
            let mut deck: Vec<Card> = whole.iter().copied().filter(is_kept).collect();
            if deck.len() < 7 {
                deck = whole.clone();
            }
            let (mut boards, mut hands) = ([CardSet::EMPTY; LANES], [CardSet::EMPTY; LANES]);
            let values: [_; LANES] = array::from_fn(|lane| {
                rng.shuffle(&mut deck);
                boards[lane] = deck[..5].iter().copied().collect();
                hands[lane] = deck[5..7].iter().copied().collect();
                evaluate(boards[lane] | hands[lane])
            });
            let ranked = Boards::new(&Cards::of(&boards)).rank(&Cards::of(&hands));
            for (value, number) in values.into_iter().zip(ranked) {
                assert_eq!(*numbers.entry(value).or_insert(number), number, "{value:?}");
            }
        }
        assert_eq!(numbers.len(), 4824, "every value that seven cards can have");
        assert!(numbers.values().is_sorted_by(|lower, higher| lower < higher));
    }
}
