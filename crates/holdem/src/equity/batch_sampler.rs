//! Deals ranges together in bulk, for long runs, by rejection sampling.
//!
//! A thousand deals are begun at once, and each player's hand rejects those that it clashes with. The
//! survivors are the deals that redrawing after every clash would give, without a branch to mispredict.

use std::array;

use super::lanes::LANES;
use super::showdowns::Showdowns;
use super::{Combo, Matchup};
use crate::cards::{Board, CardSet};
use crate::rng::Rng;

static NO_CARDS: [CardSet; BEGUN] = [CardSet::EMPTY; BEGUN];
const BEGUN: usize = 1024;
/// Rounds in a row with no survivor, after which the ranges count as crowded.
const CROWDED_AFTER: u32 = 2;

/// One of equally likely slots, shared by two hands: Walker's alias method.
#[derive(Clone, Copy)]
struct Slot {
    hands: [CardSet; 2],
    /// The first hand's share of the slot, out of 2^32.
    split: u32,
}

fn slots(combos: &[Combo]) -> Vec<Slot> {
    let total: f64 = combos.iter().map(|combo| f64::from(combo.weight)).sum();
    let size = |combo: &Combo| f64::from(combo.weight) * combos.len() as f64 / total;
    let mut sizes: Vec<f64> = combos.iter().map(size).collect();
    let mut slots: Vec<Slot> =
        combos.iter().map(|combo| Slot { hands: [combo.cards; 2], split: u32::MAX }).collect();
    let (mut small, mut large): (Vec<_>, Vec<_>) =
        (0..sizes.len()).partition(|&at| sizes[at] < 1.0);
    while let (Some(short), Some(long)) = (small.pop(), large.pop()) {
        slots[short].hands[1] = combos[long].cards;
        slots[short].split = (sizes[short] * f64::from(u32::MAX)) as u32;
        sizes[long] -= 1.0 - sizes[short];
        if sizes[long] < 1.0 { small.push(long) } else { large.push(long) }
    }
    slots
}

/// The deals that have survived one player's hand.
struct Stage {
    player: usize,
    slots: Vec<Slot>,
    /// Whether all weights are equal, so that no slot is shared.
    is_even: bool,
    /// This player's cards and all the earlier ones'.
    used: [CardSet; BEGUN],
    /// Each deal's place in the stage before.
    came_from: [u16; BEGUN],
}

impl Stage {
    fn deal(&mut self, earlier: &[CardSet], noise: &[u32]) -> usize {
        let count = self.slots.len() as u64;
        let mut kept = 0;
        let mut offer = |at: usize, hand: CardSet| {
            self.used[kept % BEGUN] = earlier[at] | hand;
            self.came_from[kept % BEGUN] = at as u16;
            kept += usize::from(!hand.overlaps(earlier[at]));
        };
        let spots = noise[..earlier.len()].iter().map(|&bits| u64::from(bits) * count).enumerate();
        if self.is_even {
            spots.for_each(|(at, spot)| offer(at, self.slots[(spot >> 32) as usize].hands[0]));
        } else {
            for (at, spot) in spots {
                let slot = &self.slots[(spot >> 32) as usize];
                offer(at, slot.hands[usize::from(spot as u32 > slot.split)]);
            }
        }
        kept
    }
}

pub(super) struct BatchSampler {
    stages: Vec<Stage>,
    deck: Vec<CardSet>,
    board: Board,
    /// A row for each player, and a column for each surviving deal.
    hands: Vec<[CardSet; BEGUN]>,
    boards: [CardSet; BEGUN],
}

impl BatchSampler {
    pub fn new(matchup: &Matchup) -> Self {
        // No range holds a card of a certain hand, so those need no stage.
        let ranges = matchup.players.iter().enumerate().filter(|(_, combos)| combos.len() > 1);
        let stage = |(player, combos): (usize, &Vec<Combo>)| Stage {
            player,
            slots: slots(combos),
            is_even: combos.iter().all(|combo| combo.weight == combos[0].weight),
            used: [CardSet::EMPTY; BEGUN],
            came_from: [0; BEGUN],
        };
        Self {
            stages: ranges.map(stage).collect(),
            deck: matchup.deck(),
            board: matchup.board,
            hands: matchup.players.iter().map(|combos| [combos[0].cards; BEGUN]).collect(),
            boards: [CardSet::EMPTY; BEGUN],
        }
    }

    /// Absent if the ranges are crowded.
    pub fn play(mut self, trials: u64, rng: &mut Rng) -> Option<Showdowns> {
        let (mut showdowns, mut left) = (Showdowns::default(), trials);
        while left > 0 {
            let kept = (0..CROWDED_AFTER).map(|_| self.deal(rng)).find(|&kept| kept > 0)?;
            let kept = left.min(kept as u64) as usize;
            self.run_out(kept, rng);
            self.trace_hands(kept);
            for (batch, boards) in
                self.boards.as_chunks().0[..kept.div_ceil(LANES)].iter().enumerate()
            {
                let weights = array::from_fn(|lane| f64::from(batch * LANES + lane < kept));
                showdowns.add(
                    self.hands.iter().map(|row| &row.as_chunks().0[batch]),
                    boards,
                    &weights,
                );
            }
            left -= kept as u64;
        }
        Some(showdowns)
    }

    #[inline(never)]
    fn deal(&mut self, rng: &mut Rng) -> usize {
        let (mut survivors, mut noise) = (&NO_CARDS[..], [0; BEGUN]);
        for stage in &mut self.stages {
            rng.fill(&mut noise[..survivors.len()]);
            let kept = stage.deal(survivors, &noise);
            survivors = &stage.used[..kept];
        }
        survivors.len()
    }

    /// Each card goes to every deal in turn, and then again to those that it clashed with.
    #[inline(never)]
    fn run_out(&mut self, deals: usize, rng: &mut Rng) {
        let held = self.stages.last().map_or(&NO_CARDS, |stage| &stage.used);
        self.boards[..deals].fill(self.board.set());
        let (mut waiting, mut noise) = ([0; BEGUN], [0; BEGUN]);
        for _ in 0..self.board.cards_to_come() {
            (0..).zip(&mut waiting[..deals]).for_each(|(deal, slot): (u16, _)| *slot = deal);
            let mut count = deals;
            while count > 0 {
                rng.fill(&mut noise[..count]);
                let mut clashes = 0;
                for at in 0..count {
                    let deal = usize::from(waiting[at]) % BEGUN;
                    let card =
                        self.deck[((u64::from(noise[at]) * self.deck.len() as u64) >> 32) as usize];
                    waiting[clashes % BEGUN] = deal as u16;
                    clashes += usize::from(card.overlaps(held[deal] | self.boards[deal]));
                    self.boards[deal] |= card - held[deal];
                }
                count = clashes;
            }
        }
    }

    /// Follows each survivor back through the stages.
    #[inline(never)]
    fn trace_hands(&mut self, deals: usize) {
        let mut places: [u16; BEGUN] = array::from_fn(|deal| deal as u16);
        for (number, stage) in self.stages.iter().enumerate().rev() {
            let earlier = self.stages[..number].last().map_or(&NO_CARDS, |stage| &stage.used);
            for (hand, place) in self.hands[stage.player][..deals].iter_mut().zip(&mut places) {
                let at = usize::from(*place) % BEGUN;
                *place = stage.came_from[at];
                *hand = stage.used[at] - earlier[usize::from(*place) % BEGUN];
            }
        }
    }
}
