//! Sound play at one decision after the flop, for a whole range and for one hand.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use holdem::{Action, Choices, HoleCards, Range, Street, Table};

use super::balance::{Leaning, Shifts};
use super::model::{Glance, Tuned};
use super::sizes::weighed;
use super::{Features, Model, Runouts, SLOTS, Slots, Versus, slots};
use crate::network::softmax;

/// A hand under this share of a range's likeliest is not worked out, and keeps its share whatever is done.
const LEAST_WEIGHED: f32 = 0.01;
/// No action rules a hand out, since people do unexpected things. This is a share of the action's own frequency.
const LEAST_LIKELIHOOD: f32 = 0.02;
/// The share of a range that calls any bet at all.
const ALWAYS_CALLS: f32 = 0.06;
/// In logits. People bluff a raise on the river far less than a solver does, so a close call there is a fold.
const RESPECT_FOR_RIVER_RAISE: f32 = 0.5;
pub const MOST_ACTIONS: usize = 7;
/// The regret, in pots, at which the model's scale for it turns from even to logarithmic.
const REGRET_SCALE: f32 = 0.03;

#[derive(Debug)]
pub struct Decision {
    table: Table,
    choices: Choices,
    features: Features,
    tuned: Tuned,
    actions: Vec<(Action, Slots)>,
    /// By place, for the hands of the range that matter.
    glances: OnceLock<Vec<(usize, Glance)>>,
    shifts: OnceLock<Shifts>,
}

/// One hand at a decision.
#[derive(Clone, Debug)]
pub struct Appraisal {
    /// Fold and call, or check, and then each size from the smallest up.
    pub actions: Vec<Appraised>,
    /// In chips over folding, of the best action.
    pub value: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraised {
    pub action: Action,
    /// How often a solver takes it.
    pub frequency: f32,
    /// In chips, what it gives up.
    pub regret: f32,
    /// As `frequency`, but shifted away from an action that may cost much.
    pub preference: f32,
}

impl Appraisal {
    pub fn top_move(&self) -> Action {
        // Whether to bet is decided before the size.
        let betting: f32 = self
            .actions
            .iter()
            .filter(|each| each.action.is_aggressive())
            .map(|each| each.preference)
            .sum();
        let rank = |each: &Appraised| {
            (if each.action.is_aggressive() { betting } else { each.preference }, each.preference)
        };
        let top = self
            .actions
            .iter()
            .max_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal));
        top.map_or(Action::Fold, |top| top.action)
    }
}

fn dot(outputs: &Slots, slots: &Slots) -> f32 {
    outputs.iter().zip(slots).map(|(output, share)| output * share).sum()
}

impl Decision {
    pub(crate) fn new(table: &Table, ranges: &[Range], runouts: Arc<Runouts>) -> Option<Self> {
        let (choices, features) = (table.choices()?, Features::of(table, ranges, runouts)?);
        let actions = weighed(table, choices)
            .into_iter()
            .map(|action| (action, slots(table, choices, action)))
            .collect();
        Some(Self {
            table: table.clone(),
            choices,
            tuned: Model::fitted().tuned(&features.spot),
            features,
            actions,
            glances: OnceLock::new(),
            shifts: OnceLock::new(),
        })
    }

    pub fn features(&self) -> &Features {
        &self.features
    }

    fn glances(&self) -> &[(usize, Glance)] {
        self.glances.get_or_init(|| {
            let Features { weights, runouts, .. } = &self.features;
            let least = LEAST_WEIGHED * weights.iter().copied().fold(0.0, f32::max);
            let places = (0..weights.len()).filter(|&place| weights[place] >= least);
            places
                .map(|place| (place, self.tuned.glance(&self.features.hand(runouts.combos[place]))))
                .collect()
        })
    }

    fn is_ahead(&self, cards: HoleCards) -> bool {
        self.features.equity(cards) >= 0.5
    }

    fn shifts(&self) -> Shifts {
        let first_raise = self.first_raise();
        let open = |is_open: bool, logit: f32| if is_open { logit } else { f32::NEG_INFINITY };
        let leaning = |(place, glance): &(usize, Glance)| {
            let chances = self.frequencies(&glance.frequency, &self.actions);
            Leaning {
                weight: self.features.weights[*place],
                is_ahead: self.is_ahead(self.features.runouts.combos[*place]),
                logits: [
                    open(first_raise > 1, glance.preference[0]),
                    open(self.actions.len() > first_raise, glance.preference[1]),
                ],
                frequencies: [
                    chances[..first_raise - 1].iter().sum(),
                    chances[first_raise..].iter().sum(),
                ],
            }
        };
        *self
            .shifts
            .get_or_init(|| Shifts::of(&self.glances().iter().map(leaning).collect::<Vec<_>>()))
    }

    /// The place of the first bet or raise among the actions.
    fn first_raise(&self) -> usize {
        1 + usize::from(self.choices.to_call > 0)
    }

    /// For each of `actions`. Whether to bet is decided before the size, so that more sizes do not mean more bets.
    fn frequencies(&self, logits: &Slots, actions: &[(Action, Slots)]) -> [f32; MOST_ACTIONS] {
        let (first_raise, shut) = (self.first_raise(), f32::NEG_INFINITY);
        let [fold, raise, ..] = *logits;
        let mut kinds = [
            if first_raise > 1 { fold } else { shut },
            0.0,
            if actions.len() > first_raise { raise } else { shut },
        ];
        softmax(&mut kinds);
        let mut chances = [0.0; MOST_ACTIONS];
        chances[..first_raise].copy_from_slice(&kinds[2 - first_raise..2]);
        let sizes = &mut chances[first_raise..actions.len()];
        sizes
            .iter_mut()
            .zip(&actions[first_raise..])
            .for_each(|(logit, (_, slots))| *logit = dot(logits, slots));
        softmax(sizes);
        sizes.iter_mut().for_each(|chance| *chance *= kinds[2]);
        chances
    }

    /// The actions with `action` in place of the nearest of its kind, and its place among them.
    fn with(&self, action: Action) -> (Vec<(Action, Slots)>, usize) {
        let mut actions = self.actions.clone();
        let distance = |listed: Action| match (listed, action) {
            (Action::RaiseTo(listed), Action::RaiseTo(to)) => listed.abs_diff(to),
            _ if listed == action => 0,
            _ => u64::MAX,
        };
        let place = (0..actions.len()).min_by_key(|&place| distance(actions[place].0)).unwrap_or(0);
        if actions[place].0.is_aggressive() {
            actions[place] = (action, slots(&self.table, self.choices, action));
        }
        (actions, place)
    }

    /// What is left of the player's range once they have taken `action`.
    pub fn range_after(&self, action: Action) -> Range {
        let (actions, taken) = self.with(action);
        let Features { weights, runouts, .. } = &self.features;
        let chances: Vec<f32> = self
            .glances()
            .iter()
            .map(|(_, glance)| self.frequencies(&glance.frequency, &actions)[taken])
            .collect();
        let placed = || self.glances().iter().map(|&(place, _)| place).zip(&chances);
        let usual = placed().map(|(place, chance)| weights[place] * chance).sum::<f32>().max(1e-12);
        let mut after: Vec<f32> = weights.iter().map(|weight| 0.5 * weight).collect();
        placed().for_each(|(place, chance)| {
            after[place] = weights[place] * (chance / usual + LEAST_LIKELIHOOD)
        });
        let top = after.iter().copied().fold(0.0, f32::max);
        let mut range = Range::empty();
        runouts
            .combos
            .iter()
            .zip(after)
            .for_each(|(&cards, weight)| range.set(cards, weight / top));
        range
    }

    /// How often the whole range folds, checks or calls, and bets or raises, each with the hands that do.
    pub fn response(&self) -> [Range; 3] {
        let Features { weights, runouts, .. } = &self.features;
        let (top, first_raise) = (weights.iter().copied().fold(0.0, f32::max), self.first_raise());
        let mut parts = [Range::empty(), Range::empty(), Range::empty()];
        for (place, glance) in self.glances() {
            let chances = self.frequencies(&glance.frequency, &self.actions);
            let kinds = [
                chances[..first_raise - 1].iter().sum(),
                chances[first_raise - 1],
                chances[first_raise..].iter().sum::<f32>(),
            ];
            parts.iter_mut().zip(kinds).for_each(|(part, chance)| {
                part.set(runouts.combos[*place], chance * weights[*place] / top)
            });
        }
        parts
    }

    /// For the actions that are usually weighed.
    pub fn appraise(&self, cards: HoleCards) -> Appraisal {
        self.appraised(cards, &self.actions)
    }

    pub fn versus(&self, cards: HoleCards) -> Versus {
        Versus::new(&self.features.runouts, cards)
    }

    /// In chips over folding, for an all-in far larger than the model knows. Each opponent calls with the best hands of
    /// their range: as few as stop a bluff from paying, or else the few that are too good to fold.
    pub fn overbet_value(&self, cards: HoleCards) -> f32 {
        let (table, seat) = (&self.table, self.choices.seat);
        let (pot, to) = (table.pot() as f32, table.effective_reach(seat));
        let (risked, matched) =
            ((to - table.player(seat).bet) as f32, to.saturating_sub(table.level()) as f32);
        let opponents = table.opponents_of(seat).count() as f32;
        let calls = (pot / (pot + risked) / opponents).max(ALWAYS_CALLS);
        let all_fold = libm::powf(1.0 - calls, opponents);
        all_fold * pot
            + (1.0 - all_fold)
                * (self.features.equity_against_best(cards, calls) * (pot + risked + matched)
                    - risked)
    }

    /// For the actions of a tree that was solved.
    pub fn appraise_among(&self, cards: HoleCards, actions: &[Action]) -> Appraisal {
        let actions: Vec<_> = actions
            .iter()
            .map(|&action| (action, slots(&self.table, self.choices, action)))
            .collect();
        self.appraised(cards, &actions)
    }

    fn appraised(&self, cards: HoleCards, actions: &[(Action, Slots)]) -> Appraisal {
        let hand = self.features.hand(cards);
        let (glance, look) = (self.tuned.glance(&hand), self.tuned.closer_look(&hand));
        let pot =
            self.table.pot_odds(self.choices.seat).map_or(self.table.pot(), |odds| odds.to_win)
                as f32;
        let mut preference: Slots = std::array::from_fn::<_, SLOTS, _>(|slot| {
            0.5 * (glance.preference[slot] + look.preference[slot])
        });
        preference
            .iter_mut()
            .zip(self.shifts().to(self.is_ahead(cards)))
            .for_each(|(logit, shift)| *logit += shift);
        if self.table.street() == Street::River && self.table.raises() > 1 {
            preference[0] += RESPECT_FOR_RIVER_RAISE;
        }
        let (frequencies, preferences) =
            (self.frequencies(&glance.frequency, actions), self.frequencies(&preference, actions));
        let appraised = |(place, &(action, slots)): (usize, &(Action, Slots))| Appraised {
            action,
            frequency: frequencies[place],
            regret: pot * REGRET_SCALE * libm::sinhf(dot(&look.regret, &slots).max(0.0)),
            preference: preferences[place],
        };
        Appraisal {
            actions: actions.iter().enumerate().map(appraised).collect(),
            value: pot * look.value.max(0.0),
        }
    }
}
