//! The solved strategy at one decision of the first street.

use holdem::{Action, HoleCards};

use crate::pass::Purpose;
use crate::regrets::share;
use crate::solver::met;
use crate::tree::Choice;
use crate::{Betting, Solver};

#[derive(Clone, Debug)]
pub struct Decision {
    pub betting: Betting,
    pub actions: Vec<Action>,
    /// Every hand of the player's range that can meet one of the opponent's here.
    pub hands: Vec<HandStrategy>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandStrategy {
    pub cards: HoleCards,
    /// The chance that the player holds it here. These sum to 1, unless they never come here.
    pub weight: f32,
    /// For each action.
    pub frequencies: Vec<f32>,
    /// For each action, in chips over folding.
    pub values: Vec<f32>,
}

/// Several hands together, each counting by its weight.
#[derive(Clone, Debug, PartialEq)]
pub struct MeanStrategy {
    /// The share of the range that they are.
    pub weight: f32,
    pub frequencies: Vec<f32>,
    pub values: Vec<f32>,
}

impl Decision {
    /// Absent if no hand is wanted.
    pub fn mean(&self, is_wanted: impl Fn(HoleCards) -> bool) -> Option<MeanStrategy> {
        let hands: Vec<_> = self.hands.iter().filter(|hand| is_wanted(hand.cards)).collect();
        // A hand that never comes here still has values.
        let weight_of = |hand: &&HandStrategy| hand.weight.max(1e-20);
        let weight: f32 = hands.iter().map(weight_of).sum();
        let mean = |of: fn(&HandStrategy) -> &[f32]| {
            let at = |action: usize| {
                hands.iter().map(|hand| weight_of(hand) / weight * of(hand)[action]).sum()
            };
            (0..self.actions.len()).map(at).collect()
        };
        (!hands.is_empty()).then(|| MeanStrategy {
            weight,
            frequencies: mean(|hand| &hand.frequencies),
            values: mean(|hand| &hand.values),
        })
    }

    /// How often the whole range takes each action.
    pub fn frequencies(&self) -> Vec<f32> {
        let of = |action: usize| {
            self.hands.iter().map(|hand| hand.weight * hand.frequencies[action]).sum()
        };
        (0..self.actions.len()).map(of).collect()
    }
}

impl Solver {
    /// Fixes how often each hand takes each action, in proportion, at a decision of the first street. All else
    /// is then solved around that. It must come before any iteration, and says whether there is such a decision.
    pub fn lock(&mut self, line: &[Action], frequency: &dyn Fn(HoleCards, Action) -> f32) -> bool {
        let Some(place) = self.tree.choice_after(line) else { return false };
        let choice = &mut self.tree.first.choices[place];
        choice.is_locked = true;
        let (player, hands) = (choice.betting.player, &self.hands[choice.betting.player]);
        for rows in [&mut self.learned.regrets[player], &mut self.learned.taken[player]] {
            for (row, &action) in rows[choice.rows(hands.width())]
                .chunks_exact_mut(hands.width())
                .zip(&choice.actions)
            {
                row.iter_mut()
                    .zip(&hands.cards)
                    .for_each(|(share, &cards)| *share = frequency(cards, action));
            }
        }
        true
    }

    /// After these actions of the first street. Absent if the tree has no decision there.
    pub fn decision(&mut self, line: &[Action]) -> Option<Decision> {
        self.decisions(&[line]).pop()?
    }

    /// Several of those, for the cost of one.
    pub fn decisions(&mut self, lines: &[&[Action]]) -> Vec<Option<Decision>> {
        // Each walk leaves the player's values, and the other's reach.
        let walked = [0, 1].map(|player| {
            self.walk(player, Purpose::Evaluate);
            (self.scratch.values.clone(), self.scratch.reach.clone())
        });
        let round = &self.tree.first;
        let decision = |choice: &Choice| {
            let player = choice.betting.player;
            let [own_reach, their_reach] = [player, 1 - player].map(|seen| {
                let width = self.hands[seen].width();
                &walked[1 - seen].1[round.last_acted[choice.node][seen] * width..][..width]
            });
            let width = self.hands[player].width();
            let taken = &self.learned.taken[player][choice.rows(width)];
            let values = &walked[player].0[choice.first_child * width..][..taken.len()];
            let hand = |(place, (&cards, met)): (usize, (&HoleCards, f64))| {
                let met = Some(met as f32).filter(|&met| met > 0.0)?;
                let shares = taken[place..].iter().step_by(width).map(|&taken| share(taken));
                let total: f32 = shares.clone().sum();
                Some(HandStrategy {
                    cards,
                    weight: own_reach[place] * met,
                    frequencies: shares.map(|share| share / total).collect(),
                    values: values[place..]
                        .iter()
                        .step_by(width)
                        .map(|value| value / met + choice.betting.stake())
                        .collect(),
                })
            };
            let met = met(&self.hands, player, their_reach);
            let mut hands: Vec<HandStrategy> =
                self.hands[player].cards.iter().zip(met).enumerate().filter_map(hand).collect();
            let total = hands.iter().map(|hand| hand.weight).sum::<f32>().max(f32::MIN_POSITIVE);
            hands.iter_mut().for_each(|hand| hand.weight /= total);
            Decision { betting: choice.betting.clone(), actions: choice.actions.clone(), hands }
        };
        lines
            .iter()
            .map(|line| Some(decision(&round.choices[self.tree.choice_after(line)?])))
            .collect()
    }
}
