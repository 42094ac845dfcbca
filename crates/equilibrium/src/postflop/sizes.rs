//! How an action of any size is put to a model that has only a few outputs.

use holdem::{Action, Chips, Choices, Table};
use libm::logf;

/// Folding, checking or calling, each of the [`ANCHORS`], and being all-in.
pub const SLOTS: usize = 8;
/// How much an action takes of each slot's output.
pub type Slots = [f32; SLOTS];

/// In pots. A size between two is a blend of them.
const ANCHORS: [f32; 5] = [0.33, 0.67, 1.0, 1.5, LARGEST_MODELLED];
/// In pots. No game was solved with a larger bet.
pub const LARGEST_MODELLED: f32 = 3.0;
/// In pots: the bets that are weighed, and the raises.
const WEIGHED: [&[f32]; 2] = [&[1.0 / 3.0, 2.0 / 3.0, 1.0, 1.5], &[2.0 / 3.0]];
/// A size that leaves less than this share of the stack behind is as good as all-in.
const LEAST_BEHIND: f32 = 1.0 / 3.0;

/// What a bet or raise adds beyond a call, over the pot with that call in it. What nobody can match is left out.
pub fn pot_fraction(table: &Table, choices: Choices, to: Chips) -> f32 {
    let added = to.min(table.effective_reach(choices.seat)).saturating_sub(table.level());
    added as f32 / (table.pot() + choices.to_call) as f32
}

pub fn slots(table: &Table, choices: Choices, action: Action) -> Slots {
    let mut slots = [0.0; SLOTS];
    match action {
        Action::Fold => slots[0] = 1.0,
        Action::Check | Action::Call => slots[1] = 1.0,
        Action::RaiseTo(to) => {
            let size = pot_fraction(table, choices, to).clamp(ANCHORS[0], LARGEST_MODELLED);
            let below = ANCHORS[1..].iter().position(|&anchor| size <= anchor).unwrap_or(0);
            let along = logf(size / ANCHORS[below]) / logf(ANCHORS[below + 1] / ANCHORS[below]);
            (slots[2 + below], slots[3 + below]) = (1.0 - along, along);
            slots[SLOTS - 1] = crate::network::flag(to >= table.effective_reach(choices.seat));
        }
    }
    slots
}

/// Fold and call, or check, and then the bets or raises worth weighing, from the smallest up.
pub(super) fn weighed(table: &Table, choices: Choices) -> Vec<Action> {
    let (stack, step) = (table.effective_reach(choices.seat), (table.big_blind() / 10).max(1));
    let total =
        |fraction: f32| table.level() as f32 + fraction * (table.pot() + choices.to_call) as f32;
    let cards_to_come = table.board().cards_to_come();
    // The flop's games were solved with no bet over the pot.
    let largest = if cards_to_come == 2 { 1.0 } else { 1.5 };
    let sized = WEIGHED[usize::from(choices.to_call > 0)]
        .iter()
        .filter(|&&fraction| fraction <= largest)
        .map(|&fraction| match total(fraction) {
            to if to > (1.0 - LEAST_BEHIND) * stack as f32 => stack,
            to => ((to / step as f32).round() as Chips).saturating_mul(step),
        });
    let all_in = (stack as f32 <= total(if cards_to_come == 0 { LARGEST_MODELLED } else { 1.6 }))
        .then_some(stack);
    let mut actions: Vec<Action> =
        (choices.to_call > 0).then_some(Action::Fold).into_iter().collect();
    actions.push(choices.check_or_call());
    actions.extend(sized.chain(all_in).map(|to| choices.raise_near(to)));
    actions.dedup();
    actions
}
