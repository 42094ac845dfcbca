//! How each hand stands at a decision, as the model is told of it.

use std::sync::Arc;

use holdem::holding::Draw;
use holdem::{HoleCards, Range, Seat, Suit, Table, evaluate};

use super::runouts::{Prospects, Runouts, SLICES};
use super::showdown::{Showdown, showdowns};
use super::spot_features::{SPOT_FEATURES, spot_features};
use crate::network::flag;

pub const HAND_FEATURES: usize = 32;
const BINS: usize = 128;

#[derive(Debug)]
pub struct Features {
    pub spot: [f32; SPOT_FEATURES],
    pub(super) runouts: Arc<Runouts>,
    /// By place, the chance that the player holds each hand.
    pub(super) weights: Vec<f32>,
    prospects: Vec<Prospects>,
    showdowns: Vec<Showdown>,
    by_equity: Distribution,
    by_showdown: Distribution,
    /// The equity that a call needs, and the share of a range that may fold. Absent with nothing to call.
    price: Option<(f32, f32)>,
    /// By the ranks of the two cards, how many ranks complete a straight.
    straight_ranks: [[u8; 13]; 13],
    /// The board's commonest suit.
    suit: Suit,
    board_category: usize,
}

/// How a number from 0 to 1 is spread over a range: the weight under each bin.
#[derive(Debug)]
pub(super) struct Distribution([f32; BINS + 1]);

impl Distribution {
    /// The weights must sum to 1.
    pub fn of(weights: &[f32], values: impl Iterator<Item = f32>) -> Self {
        let mut under = [0.0; BINS + 1];
        for (weight, value) in weights.iter().zip(values) {
            under[((value * BINS as f32) as usize).min(BINS - 1) + 1] += weight;
        }
        (1..=BINS).for_each(|bin| under[bin] += under[bin - 1]);
        Self(under)
    }

    pub fn share_under(&self, value: f32) -> f32 {
        let bin = ((value * BINS as f32) as usize).min(BINS - 1);
        self.0[bin]
            + (value * BINS as f32 - bin as f32).clamp(0.0, 1.0) * (self.0[bin + 1] - self.0[bin])
    }

    pub fn quantile(&self, share: f32) -> f32 {
        self.0.partition_point(|&under| under < share) as f32 / BINS as f32
    }
}

/// The last to bet or raise, or else the last to act after `seat`.
fn main_opponent(table: &Table, seat: Seat) -> Option<Seat> {
    let raisers = table
        .steps()
        .iter()
        .rev()
        .filter(|step| step.action.is_aggressive())
        .map(|step| step.seat());
    raisers
        .chain(table.opponents_of(seat).rev())
        .find(|&other| other != seat && !table.player(other).folded)
}

impl Features {
    /// `ranges` are by seat. Absent unless a player is to act.
    pub fn of(table: &Table, ranges: &[Range], runouts: Arc<Runouts>) -> Option<Self> {
        let seat = table.choices()?.seat;
        let main = main_opponent(table, seat)?;
        let weights_of = |seat: Seat| runouts.weights(&ranges[seat.index()]);
        let (weights, theirs) = (weights_of(seat), weights_of(main));
        let others = table
            .opponents_of(seat)
            .filter(|&other| other != main)
            .map(|other| Runouts::sliced(&weights_of(other)));
        let opponents: Vec<_> = [Runouts::sliced(&theirs)].into_iter().chain(others).collect();

        let mut prospects = runouts.prospects(&opponents);
        let mut now = showdowns(&runouts, &opponents[0]);
        for other in &opponents[1..] {
            for (own, against) in now.iter_mut().zip(showdowns(&runouts, other)) {
                own.beaten *= wide::f32x4::splat(against.beaten.to_array()[0]);
            }
        }
        let board = runouts.board;
        if board.cards_to_come() == 0 {
            prospects
                .iter_mut()
                .zip(&now)
                .for_each(|(prospects, now)| prospects.equities = now.beaten.to_array());
        }
        let by_equity = Distribution::of(&weights, prospects.iter().map(|hand| hand.equities[0]));
        let by_showdown =
            Distribution::of(&weights, now.iter().map(|hand| hand.beaten.to_array()[0]));
        // A bluff needs every defender to fold, so each of several may fold more often.
        let may_fold = |alone: f32| libm::powf(alone, 1.0 / opponents.len() as f32);
        let price = table
            .pot_odds(seat)
            .map(|odds| (odds.needed_equity(), may_fold(odds.call as f32 / odds.to_win as f32)));
        let completing = |high: usize, low: usize| match board.cards_to_come() {
            _ if low > high => 0,
            0 => 0,
            _ => Draw::straight_ranks(1 << high | 1 << low, board.set().ranks()).count_ones() as u8,
        };
        Some(Self {
            spot: spot_features(
                table,
                main,
                &runouts,
                [&weights, &theirs],
                &prospects,
                &by_equity,
            )?,
            straight_ranks: std::array::from_fn(|high| {
                std::array::from_fn(|low| completing(high, low))
            }),
            suit: Suit::ALL.into_iter().max_by_key(|&suit| {
                (board.set().in_suit(suit).count_ones(), board.set().in_suit(suit))
            })?,
            board_category: evaluate(board.set()).category() as usize,
            runouts,
            weights,
            prospects,
            showdowns: now,
            by_equity,
            by_showdown,
            price,
        })
    }

    /// Against all the opponents.
    pub fn equity(&self, cards: HoleCards) -> f32 {
        self.prospects[self.runouts.place(cards)].equities[0]
    }

    /// Against the best `share` of the main opponent's range.
    pub(super) fn equity_against_best(&self, cards: HoleCards, share: f32) -> f32 {
        let equities = self.prospects[self.runouts.place(cards)].equities;
        let wider =
            SLICES[1..].iter().position(|&slice| share >= slice).unwrap_or(SLICES.len() - 2);
        let along = ((SLICES[wider] - share) / (SLICES[wider] - SLICES[wider + 1])).min(1.0);
        equities[wider] + along * (equities[wider + 1] - equities[wider])
    }

    pub fn hand(&self, cards: HoleCards) -> [f32; HAND_FEATURES] {
        let (place, board) = (self.runouts.place(cards), self.runouts.board.set());
        let (Prospects { equities, spread, extremes }, now) =
            (self.prospects[place], self.showdowns[place]);
        let (beaten, blocked) = (now.beaten.to_array(), now.blocked.to_array());
        let standing = self.by_equity.share_under(equities[0]);
        let [high, low] = cards.cards().map(|card| card.rank().index());

        let to_come = self.runouts.board.cards_to_come() as u32;
        let short_of_flush = |suit| {
            let own = cards.set().in_suit(suit).count_ones();
            if own == 0 { 5 } else { 5u32.saturating_sub(own + board.in_suit(suit).count_ones()) }
        };
        let short =
            cards.cards().map(|card| short_of_flush(card.suit())).into_iter().min().unwrap_or(5);
        // How many unseen cards of the board's suit are higher than the hand's best.
        let suited = cards.set().in_suit(self.suit);
        let higher_unseen = (!board.in_suit(self.suit) & 0x1FFF)
            .checked_shr(32 - suited.leading_zeros())
            .unwrap_or(0)
            .count_ones();
        let is_flush_board = board.in_suit(self.suit).count_ones() >= 2;
        let above = |rank: usize| (board.ranks() >> (rank + 1)).count_ones() as f32;
        let paired_rank =
            [high, low].into_iter().find(|&rank| high == low || board.ranks() >> rank & 1 == 1);
        let category = evaluate(cards.set() | board).category() as usize;
        [
            4.0 * equities[0] - 2.0,
            3.0 * equities[1] - 1.0,
            3.0 * equities[2],
            3.0 * equities[3],
            6.0 * spread,
            3.0 * extremes[0],
            3.0 * extremes[1],
            3.0 * extremes[2],
            3.0 * beaten[0] - 1.5,
            2.0 * beaten[1],
            2.0 * beaten[2],
            2.0 * beaten[3],
            4.0 * standing - 2.0,
            0.1 / (1.05 - standing),
            3.0 * self.by_showdown.share_under(beaten[0]) - 1.5,
            self.price.map_or(0.0, |(needed, _)| (8.0 * (equities[0] - needed)).clamp(-2.0, 2.0)),
            self.price.map_or(0.0, |(_, may_fold)| (6.0 * (standing - may_fold)).clamp(-2.0, 2.0)),
            15.0 * (blocked[1] - blocked[0]),
            8.0 * (blocked[2] - blocked[0]),
            4.0 * (blocked[3] - blocked[0]),
            4.0 * self.runouts.strength[place] - 2.0,
            flag(short == 1 && to_come > 0),
            flag(short == 2 && to_come > 1),
            if suited != 0 && is_flush_board { 2.0 / (1.0 + higher_unseen as f32) } else { 0.0 },
            f32::from(self.straight_ranks[high][low].min(3)) / 2.0,
            0.5 * (flag(above(high) == 0.0) + flag(above(low) == 0.0)),
            flag(high == low),
            high as f32 / 6.0 - 1.0,
            low as f32 / 6.0 - 1.0,
            paired_rank.map_or(0.0, |rank| 1.5 / (1.0 + above(rank))),
            (category - self.board_category).min(4) as f32 / 2.0,
            0.1 / (0.05 + equities[0].max(0.0)),
        ]
    }
}
