//! How shares and actions are put into words, so that the advice and the buttons agree.

use holdem::money::Denomination;
use holdem::{Action, Choices};

/// The figure that [`percent`] shows.
pub fn whole_percent(share: f32) -> i32 {
    (share * 100.0).round() as i32
}

/// "25%"
pub fn percent(share: f32) -> String {
    format!("{}%", whole_percent(share))
}

/// "Call 15", "Raise to 55", "All-in 995": a button's label, and an instruction.
pub fn action_in(action: Action, choices: Choices, denomination: Denomination) -> String {
    let amount = |chips| denomination.text(chips);
    match action {
        Action::Fold => "Fold".into(),
        Action::Check => "Check".into(),
        Action::Call if choices.call_is_all_in => {
            format!("Call {} all-in", amount(choices.to_call))
        }
        Action::Call => format!("Call {}", amount(choices.to_call)),
        Action::RaiseTo(to) if choices.is_all_in(action) => format!("All-in {}", amount(to)),
        Action::RaiseTo(to) if choices.opens_betting => format!("Bet {}", amount(to)),
        Action::RaiseTo(to) => format!("Raise to {}", amount(to)),
    }
}

/// "raising to 55"
pub fn doing_in(action: Action, choices: Choices, denomination: Denomination) -> String {
    let amount = |chips| denomination.text(chips);
    match action {
        Action::Fold => "folding".into(),
        Action::Check => "checking".into(),
        Action::Call => format!("calling {}", amount(choices.to_call)),
        Action::RaiseTo(_) if choices.is_all_in(action) => "going all-in".into(),
        Action::RaiseTo(to) if choices.opens_betting => format!("betting {}", amount(to)),
        Action::RaiseTo(to) => format!("raising to {}", amount(to)),
    }
}
