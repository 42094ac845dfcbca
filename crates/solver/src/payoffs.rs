//! What each hand gains where the betting ends, against all the opponent's hands that it does not block.
//!
//! The sums by card cannot be taken for several hands at once, so each lane of a vector holds a different
//! ending.

use std::array;

use holdem::{CardSet, evaluate};
use wide::f32x4;

use crate::hands::{Hands, LANES};

/// Card numbers are under this, which as a power of two spares their bounds checks.
const CARD_SLOTS: usize = 64;

/// How one player's hands compare with the other's on a full board.
pub(crate) struct Ranking {
    /// The opponent's hands from the weakest up, each with its cards.
    opponents: Vec<(u16, [u8; 2])>,
    /// For each hand, places in the running sums of [`Lanes::showdown`]: of all the opponent's hands and of
    /// those with each of its cards, first among the weaker ones and then among those no stronger.
    sums: Vec<[[u16; 3]; 2]>,
}

impl Ranking {
    pub fn both(hands: &[Hands; 2], board: CardSet) -> [Self; 2] {
        let sorted = hands.each_ref().map(|hands| {
            let live = (0..).zip(&hands.cards).filter(|(_, cards)| !cards.set().overlaps(board));
            let mut live: Vec<(u32, u16)> = live
                .map(|(place, cards)| (evaluate(cards.set() | board).sort_key(), place))
                .collect();
            live.sort_unstable();
            live
        });
        [0, 1].map(|player| {
            Self::new(&hands[player], &sorted[player], &hands[1 - player], &sorted[1 - player])
        })
    }

    fn new(
        own: &Hands,
        own_order: &[(u32, u16)],
        theirs: &Hands,
        their_order: &[(u32, u16)],
    ) -> Self {
        let opponents: Vec<_> = their_order
            .iter()
            .map(|&(_, place)| (place, theirs.links[usize::from(place)].0))
            .collect();
        let mut sums = vec![[[0; 3]; 2]; own.cards.len()];
        for ties in [0, 1] {
            let (mut passed, mut by_card) = (0, [0; CARD_SLOTS]);
            for &(strength, place) in own_order {
                while their_order.get(passed).is_some_and(|&(other, _)| other < strength + ties) {
                    let [first, second] = opponents[passed].1.map(usize::from);
                    passed += 1;
                    (by_card[first], by_card[second]) =
                        (3 * passed as u16 + 1, 3 * passed as u16 + 2);
                }
                let [first, second] = own.links[usize::from(place)].0.map(usize::from);
                sums[usize::from(place)][ties as usize] =
                    [3 * passed as u16, by_card[first], by_card[second]];
            }
        }
        Self { opponents, sums }
    }
}

/// Room to work out [`LANES`] endings.
#[derive(Default)]
pub(crate) struct Lanes {
    reach: Vec<f32x4>,
    values: Vec<f32x4>,
    running: Vec<[f32x4; 3]>,
}

fn slot(card: u8) -> usize {
    usize::from(card) % CARD_SLOTS
}

impl Lanes {
    /// Takes the opponent's reach at each ending.
    pub fn load(&mut self, rows: [&[f32]; LANES], own: &Hands) {
        self.reach.resize(rows[0].len(), f32x4::ZERO);
        self.values.resize(own.width(), f32x4::ZERO);
        let [a, b, c, d] = rows.map(|row| row.as_chunks::<LANES>().0);
        let blocks = a.iter().zip(b).zip(c.iter().zip(d));
        for (lanes, ((a, b), (c, d))) in
            self.reach.as_chunks_mut::<LANES>().0.iter_mut().zip(blocks)
        {
            *lanes = f32x4::transpose([*a, *b, *c, *d].map(f32x4::from_array));
        }
    }

    /// The weight of the opponent's hands that each hand can meet.
    pub fn fold(&mut self, own: &Hands, theirs: &Hands) {
        let (mut total, mut by_card) = (f32x4::ZERO, [f32x4::ZERO; CARD_SLOTS]);
        for (&reach, &([first, second], _)) in self.reach.iter().zip(&theirs.links) {
            total += reach;
            by_card[slot(first)] += reach;
            by_card[slot(second)] += reach;
        }
        for (value, &([first, second], same)) in self.values.iter_mut().zip(&own.links) {
            // The very same hand has been taken away twice.
            *value = total - by_card[slot(first)] - by_card[slot(second)]
                + self.reach[usize::from(same)];
        }
    }

    /// The weight of those that each hand beats, less that of those that beat it.
    pub fn showdown(&mut self, own: &Hands, ranking: &Ranking) {
        let (mut total, mut by_card) = (f32x4::ZERO, [f32x4::ZERO; CARD_SLOTS]);
        self.running.resize(ranking.opponents.len() + 1, [f32x4::ZERO; 3]);
        for (running, &(place, [first, second])) in
            self.running[1..].iter_mut().zip(&ranking.opponents)
        {
            let reach = self.reach[usize::from(place)];
            total += reach;
            let (with_first, with_second) =
                (by_card[slot(first)] + reach, by_card[slot(second)] + reach);
            (by_card[slot(first)], by_card[slot(second)]) = (with_first, with_second);
            *running = [total, with_first, with_second];
        }
        let running = self.running.as_flattened();
        let unblocked = |[all, first, second]: [u16; 3]| {
            running[usize::from(all)] - running[usize::from(first)] - running[usize::from(second)]
        };
        for ((value, &[weaker, no_stronger]), &([first, second], _)) in
            self.values.iter_mut().zip(&ranking.sums).zip(&own.links)
        {
            // The very same hand is taken away twice from both of the last two terms, which cancels.
            *value = unblocked(weaker) + unblocked(no_stronger)
                - (total - by_card[slot(first)] - by_card[slot(second)]);
        }
    }

    /// Writes each lane, times its gain, to the row that begins at its start.
    pub fn unload(&self, gains: [f32; LANES], starts: [usize; LANES], rows: &mut [f32]) {
        let (gains, rows) = (f32x4::from_array(gains), rows.as_chunks_mut::<LANES>().0);
        let starts = starts.map(|start| start / LANES);
        for (block, lanes) in self.values.as_chunks::<LANES>().0.iter().enumerate() {
            let values = f32x4::transpose(array::from_fn(|hand| lanes[hand] * gains));
            for (start, values) in starts.into_iter().zip(values) {
                rows[start + block] = values.to_array();
            }
        }
    }
}
