//! One walk of the tree for one player: the opponent's reach goes down it, and the player's values come up.
//!
//! A value is counterfactual: it is weighted by how often the opponent and the cards lead there.

use std::array;
use std::collections::BTreeMap;

use holdem::{Card, CardSet};

use crate::hands::{Hands, LANES};
use crate::payoffs::{Lanes, Ranking};
use crate::regrets::{Discounts, Learned, share, sum_shares};
use crate::tree::{Choice, Ending, Round};

/// A reach under this is dropped, since its products would be numbers that processors are slow on.
const LEAST_REACH: f32 = 1e-12;

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Both play by their regrets, and the player's are brought up to date.
    Learn(Discounts),
    /// Both play their average strategies.
    Evaluate,
    /// The opponent plays their average strategy, and the player whatever does best against it.
    BestRespond,
}

pub(crate) struct Pass<'a> {
    pub player: usize,
    pub purpose: Purpose,
    pub hands: &'a [Hands; 2],
    /// By [`board_key`].
    pub rankings: &'a BTreeMap<[u32; 4], [Ranking; 2]>,
}

pub(crate) fn board_key(board: CardSet) -> [u32; 4] {
    holdem::Suit::ALL.map(|suit| board.in_suit(suit))
}

/// Room for one round, which holds that for the next.
#[derive(Default)]
pub(crate) struct Scratch {
    /// The opponent's, in a row for each node.
    pub reach: Vec<f32>,
    /// The player's, likewise.
    pub values: Vec<f32>,
    sums: Vec<f32>,
    lanes: Lanes,
    /// A row of values for each card that may come.
    by_card: Vec<f32>,
    /// One for each thread.
    next: Vec<Scratch>,
}

/// One thread's cards, with their rows of values and its room.
type Part<'a> = ((&'a mut [(Card, Learned)], &'a mut [f32]), &'a mut Scratch);

/// It only grows, since rounds of different sizes take turns with it.
fn make_room(rows: &mut Vec<f32>, length: usize) {
    rows.resize(length.max(rows.len()), 0.0);
}

impl Pass<'_> {
    fn own(&self) -> &Hands {
        &self.hands[self.player]
    }

    fn theirs(&self) -> &Hands {
        &self.hands[1 - self.player]
    }

    /// `dealt` is the card that began the round. The values at its start are left in the first row.
    pub fn walk(
        &self,
        round: &Round,
        learned: &mut Learned,
        (board, dealt): (CardSet, Option<Card>),
        reach: &[f32],
        scratch: &mut Scratch,
        threads: usize,
    ) {
        let nodes = round.last_acted.len();
        make_room(&mut scratch.reach, nodes * reach.len());
        make_room(&mut scratch.values, nodes * self.own().width());
        scratch.reach[..reach.len()].copy_from_slice(reach);
        dealt.into_iter().for_each(|card| self.theirs().rule_out(card, &mut scratch.reach));
        for choice in round.choices.iter().filter(|choice| choice.betting.player != self.player) {
            self.spread_reach(round, choice, learned, scratch);
        }
        self.end(round, &round.folds, None, scratch);
        if !round.showdowns.is_empty() {
            self.end(
                round,
                &round.showdowns,
                Some(&self.rankings[&board_key(board)][self.player]),
                scratch,
            );
        }
        for ((node, next), cards) in round.deals.iter().zip(&mut learned.deals) {
            self.deal(
                (*node, round.last_acted[*node][1 - self.player]),
                next,
                cards,
                board,
                scratch,
                threads,
            );
        }
        for choice in round.choices.iter().rev() {
            self.gather_values(choice, learned, scratch);
        }
        dealt.into_iter().for_each(|card| self.own().rule_out(card, &mut scratch.values));
    }

    fn spread_reach(
        &self,
        round: &Round,
        choice: &Choice,
        learned: &mut Learned,
        scratch: &mut Scratch,
    ) {
        let (opponent, width) = (1 - self.player, self.theirs().width());
        let (earlier, children) = scratch.reach.split_at_mut(choice.first_child * width);
        let reach = &earlier[round.last_acted[choice.node][opponent] * width..][..width];
        let children = &mut children[..choice.actions.len() * width];
        let taken = &mut learned.taken[opponent][choice.rows(width)];
        let basis = match self.purpose {
            Purpose::Learn(_) => &learned.regrets[opponent][choice.rows(width)],
            _ => &*taken,
        };
        scratch.sums.resize(width, 0.0);
        sum_shares(basis, &mut scratch.sums);
        scratch.sums.iter_mut().zip(reach).for_each(|(sum, reach)| *sum = reach / *sum);
        for (child, row) in children.chunks_exact_mut(width).zip(basis.chunks_exact(width)) {
            for ((child, &regret), &scale) in child.iter_mut().zip(row).zip(&scratch.sums) {
                // Zero for any other action of a hand that has a preference.
                let reach = share(regret) * scale;
                *child = if reach > LEAST_REACH { reach } else { 0.0 };
            }
        }
        if let Purpose::Learn(discounts) = self.purpose {
            taken
                .iter_mut()
                .zip(&*children)
                .for_each(|(taken, reach)| *taken += discounts.strategy_weight * reach);
        }
    }

    /// Folds have no ranking.
    fn end(
        &self,
        round: &Round,
        endings: &[Ending],
        ranking: Option<&Ranking>,
        scratch: &mut Scratch,
    ) {
        let (own, theirs) = (self.own(), self.theirs());
        for batch in endings.chunks(LANES) {
            let batch: [Ending; LANES] = array::from_fn(|lane| batch[lane.min(batch.len() - 1)]);
            let reach = |ending: Ending| {
                &scratch.reach[round.last_acted[ending.node][1 - self.player] * theirs.width()..]
                    [..theirs.width()]
            };
            scratch.lanes.load(batch.map(reach), own);
            match ranking {
                Some(ranking) => scratch.lanes.showdown(own, ranking),
                None => scratch.lanes.fold(own, theirs),
            }
            let gains = batch.map(|ending| ending.gains[self.player]);
            scratch.lanes.unload(
                gains,
                batch.map(|ending| ending.node * own.width()),
                &mut scratch.values,
            );
        }
    }

    fn deal(
        &self,
        (node, reach_node): (usize, usize),
        next: &Round,
        cards: &mut [(Card, Learned)],
        board: CardSet,
        scratch: &mut Scratch,
        threads: usize,
    ) {
        let (width, count) = (self.own().width(), cards.len());
        let reach = &scratch.reach[reach_node * self.theirs().width()..][..self.theirs().width()];
        scratch.by_card.resize(count * width, 0.0);
        scratch.next.resize_with(threads, Scratch::default);
        let each = count.div_ceil(threads);
        let mut parts = cards
            .chunks_mut(each)
            .zip(scratch.by_card.chunks_mut(each * width))
            .zip(&mut scratch.next);
        let work = |((cards, rows), scratch): Part| {
            for ((card, learned), row) in cards.iter_mut().zip(rows.chunks_exact_mut(width)) {
                self.walk(next, learned, (board.with(*card), Some(*card)), reach, scratch, 1);
                row.copy_from_slice(&scratch.values[..width]);
            }
        };
        // A browser cannot start a thread.
        if threads == 1 {
            parts.for_each(work);
        } else {
            std::thread::scope(|scope| {
                let own = parts.next();
                parts.for_each(|part| _ = scope.spawn(move || work(part)));
                own.map(work);
            });
        }
        // Summed in the cards' order, so that the number of threads changes nothing. Four cards are in the hands.
        let undealt = (CardSet::DECK - board).len();
        let (values, chance) = (
            &mut scratch.values[node * width..][..width],
            undealt as f32 / (count * (undealt - 4)) as f32,
        );
        values.fill(0.0);
        for row in scratch.by_card.chunks_exact(width) {
            values.iter_mut().zip(row).for_each(|(sum, value)| *sum += chance * value);
        }
    }

    fn gather_values(&self, choice: &Choice, learned: &mut Learned, scratch: &mut Scratch) {
        let width = self.own().width();
        let (earlier, children) = scratch.values.split_at_mut(choice.first_child * width);
        let values = &mut earlier[choice.node * width..][..width];
        let children = children[..choice.actions.len() * width].chunks_exact(width);
        let mut combine = |start: f32, with: fn(f32, f32) -> f32| {
            values.fill(start);
            for child in children.clone() {
                values
                    .iter_mut()
                    .zip(child)
                    .for_each(|(value, &child)| *value = with(*value, child));
            }
        };
        let purpose = if choice.is_locked { Purpose::Evaluate } else { self.purpose };
        let basis = match purpose {
            _ if choice.betting.player != self.player => {
                return combine(0.0, |sum, value| sum + value);
            }
            Purpose::BestRespond => return combine(f32::MIN, f32::max),
            Purpose::Evaluate => &mut learned.taken[self.player][choice.rows(width)],
            Purpose::Learn(_) => &mut learned.regrets[self.player][choice.rows(width)],
        };
        scratch.sums.resize(width, 0.0);
        sum_shares(basis, &mut scratch.sums);
        values.fill(0.0);
        for (child, row) in children.clone().zip(basis.chunks_exact(width)) {
            values
                .iter_mut()
                .zip(child)
                .zip(row)
                .for_each(|((value, child), &regret)| *value += share(regret) * child);
        }
        values.iter_mut().zip(&scratch.sums).for_each(|(value, sum)| *value /= sum);
        let Purpose::Learn(Discounts { positive, negative, .. }) = purpose else { return };
        for (child, row) in children.zip(basis.chunks_exact_mut(width)) {
            for ((regret, child), value) in row.iter_mut().zip(child).zip(&*values) {
                let kept = if *regret > 0.0 {
                    positive * *regret
                } else if *regret < -LEAST_REACH {
                    negative * *regret
                } else {
                    0.0
                };
                *regret = kept + (child - value);
            }
        }
    }
}
