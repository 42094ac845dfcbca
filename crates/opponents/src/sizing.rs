//! Turns an intended size into a legal bet.

use holdem::{Action, Chips, Choices, Table};

/// A bet that takes this much of the effective stack leaves too little to fold, so it goes all-in.
const COMMITS_FROM: f32 = 0.55;

/// The street total that adds `fraction` of the pot, counted with the call in it.
pub fn pot_fraction_total(table: &Table, choices: Choices, fraction: f32) -> f32 {
    table.level() as f32 + fraction * (table.pot() + choices.to_call) as f32
}

/// The legal raise nearest to `total`, in steps of a tenth of a big blind.
pub fn rounded_raise(table: &Table, choices: Choices, total: f32) -> Action {
    let step = (table.big_blind() / 10).max(1);
    choices.raise_near(((total / step as f32).round() as Chips).saturating_mul(step))
}

/// Like [`rounded_raise`], but all-in if the bet would commit the stack anyway.
pub fn committed_raise(table: &Table, choices: Choices, total: f32) -> Action {
    if total >= COMMITS_FROM * table.effective_reach(choices.seat) as f32 {
        choices.raise_near(table.effective_reach(choices.seat))
    } else {
        rounded_raise(table, choices, total)
    }
}

/// A bet or raise of `fraction` of the pot, or all-in if that would commit the stack.
pub fn pot_raise(table: &Table, choices: Choices, fraction: f32) -> Action {
    committed_raise(table, choices, pot_fraction_total(table, choices, fraction))
}
