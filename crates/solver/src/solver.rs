//! Iterates on a game, and measures how near it is to an equilibrium.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use holdem::{CardSet, Street};

use crate::dealing::Dealing;
use crate::hands::Hands;
use crate::pass::{Pass, Purpose, Scratch, board_key};
use crate::payoffs::Ranking;
use crate::regrets::{Discounts, Learned};
use crate::{Game, GameError, Tree};

pub const MOST_BYTES: u64 = 4_000_000_000;
/// Single precision gains nothing beyond this.
pub const MOST_ITERATIONS: u32 = 10_000;
/// An assessment costs about as much as an iteration.
const ASSESS_EVERY: u32 = 10;

pub struct Solver {
    pub(crate) tree: Tree,
    pub(crate) hands: [Hands; 2],
    pub(crate) learned: Learned,
    pub(crate) scratch: Scratch,
    board: CardSet,
    rankings: BTreeMap<[u32; 4], [Ranking; 2]>,
    /// The total weight of the pairs of hands that can be dealt.
    deals: f64,
    threads: usize,
    iterations: u32,
}

/// Of the average strategies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// What each player would take from the pot by best answering the other, less what they put in from here.
    pub best_response: [f64; 2],
    /// What each takes at the equilibrium, to within the exploitability. It is midway between what the best responses
    /// allow, which is nearer the truth than the strategies' own values are.
    pub values: [f64; 2],
    /// Half of what the best responses sum to above the pot, in percent of it.
    pub exploitability: f64,
    pub iterations: u32,
}

impl Solver {
    pub fn new(game: &Game) -> Result<Self, GameError> {
        Self::dealing(game, Dealing::Every)
    }

    /// For a flop, with 8 of the 48 rivers after each turn. That takes a sixth of the time. Each turn is played
    /// wrongly, but the errors cancel in the flop's values.
    pub fn with_sampled_rivers(game: &Game) -> Result<Self, GameError> {
        let is_flop = game.board.street() == Street::Flop;
        Self::dealing(
            game,
            if is_flop {
                Dealing::SampledRivers { flop: game.board.set() }
            } else {
                Dealing::Every
            },
        )
    }

    fn dealing(game: &Game, dealing: Dealing) -> Result<Self, GameError> {
        if game.board.street() != game.tree.street {
            return Err(GameError::OtherStreet);
        }
        let board = game.board.set();
        let hands = Hands::both(&game.ranges, board);
        let deals = hands[0]
            .weights
            .iter()
            .zip(met(&hands, 0, &hands[1].weights))
            .map(|(&weight, met)| f64::from(weight) * met)
            .sum();
        if deals <= 0.0 {
            return Err(GameError::NoDeal);
        }
        let widths = hands.each_ref().map(Hands::width);
        let (mut boards, mut cards) = (BTreeMap::from([(board_key(board), board)]), Vec::new());
        for _ in 0..game.board.cards_to_come() {
            cards.extend(boards.values().next().map(|&board| dealing.cards(board).len() as u64));
            let longer = boards.values().flat_map(|&board| {
                dealing.cards(board).into_iter().map(move |card| board.with(card))
            });
            boards = longer.map(|board| (board_key(board), board)).collect();
        }
        let bytes = Learned::bytes(&game.tree.first, &cards, widths);
        if bytes > MOST_BYTES {
            return Err(GameError::TooLarge { megabytes: bytes.div_ceil(1_000_000) });
        }
        Ok(Self {
            tree: game.tree.clone(),
            learned: Learned::new(&game.tree.first, board, widths, dealing),
            scratch: Scratch::default(),
            rankings: boards
                .into_iter()
                .map(|(key, board)| (key, Ranking::both(&hands, board)))
                .collect(),
            hands,
            board,
            deals,
            threads: 1,
            iterations: 0,
        })
    }

    /// The next street's cards are shared among them. The result is the same to the last bit.
    pub fn on_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: threads.get(), ..self }
    }

    pub fn iterate(&mut self) {
        self.iterations += 1;
        for player in [0, 1] {
            self.walk(player, Purpose::Learn(Discounts::at(self.iterations)));
        }
    }

    /// Until the exploitability is down to `target`, in percent of the pot, or `goes_on` says no.
    pub fn solve(
        &mut self,
        target: f64,
        mut goes_on: impl FnMut(&Assessment) -> bool,
    ) -> Assessment {
        loop {
            (0..ASSESS_EVERY).for_each(|_| self.iterate());
            let assessment = self.assess();
            if assessment.exploitability <= target
                || self.iterations >= MOST_ITERATIONS
                || !goes_on(&assessment)
            {
                return assessment;
            }
        }
    }

    pub fn assess(&mut self) -> Assessment {
        let (best_response, pot) =
            ([0, 1].map(|player| self.value(player, Purpose::BestRespond)), self.tree.pot as f64);
        let excess = best_response[0] + best_response[1] - pot;
        Assessment {
            best_response,
            values: best_response.map(|taken| taken - excess / 2.0),
            exploitability: (50.0 * excess / pot).max(0.0),
            iterations: self.iterations,
        }
    }

    /// What each player takes from the pot, less what they put in from here. The two sum to the pot.
    pub fn values(&mut self) -> [f64; 2] {
        let first = self.value(0, Purpose::Evaluate);
        [first, self.tree.pot as f64 - first]
    }

    fn value(&mut self, player: usize, purpose: Purpose) -> f64 {
        self.walk(player, purpose);
        let weighted = self.hands[player]
            .weights
            .iter()
            .zip(&self.scratch.values)
            .map(|(&weight, &value)| f64::from(weight) * f64::from(value));
        weighted.sum::<f64>() / self.deals + self.tree.pot as f64 / 2.0
    }

    pub(crate) fn walk(&mut self, player: usize, purpose: Purpose) {
        let pass = Pass { player, purpose, hands: &self.hands, rankings: &self.rankings };
        let reach = &self.hands[1 - player].weights;
        pass.walk(
            &self.tree.first,
            &mut self.learned,
            (self.board, None),
            reach,
            &mut self.scratch,
            self.threads,
        );
    }
}

/// For each of the player's hands, the opponent's `reach` that it does not block.
pub(crate) fn met(hands: &[Hands; 2], player: usize, reach: &[f32]) -> Vec<f64> {
    let (mut total, mut by_card) = (0.0, [0.0; 52]);
    for (&reach, (cards, _)) in reach.iter().zip(&hands[1 - player].links) {
        total += f64::from(reach);
        cards.iter().for_each(|&card| by_card[usize::from(card)] += f64::from(reach));
    }
    let unblocked = |&([first, second], same): &([u8; 2], u16)| {
        // The very same hand has been taken away twice. What rounding leaves of nothing is nothing.
        let met = total - by_card[usize::from(first)] - by_card[usize::from(second)]
            + f64::from(reach[usize::from(same)]);
        if met > 1e-9 * total { met } else { 0.0 }
    };
    hands[player].links.iter().map(unblocked).collect()
}
