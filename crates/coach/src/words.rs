//! How amounts, actions and seats are put into words, so that the coach and the buttons agree.

use advisor::Standing;
pub use advisor::words::{action_in, doing_in, percent};
use holdem::money::Denomination;
use holdem::{Action, Chips, Choices, Position, Step, Street};

/// "1,180"
pub fn chips(amount: Chips) -> String {
    Denomination::CHIPS.text(amount)
}

/// "+1,180" or "−40"
pub fn signed_chips(amount: i64) -> String {
    Denomination::CHIPS.signed(amount)
}

/// To two figures, as a person would round an estimate.
pub fn roughly(amount: Chips) -> Chips {
    let step = 10u64.pow(amount.max(1).ilog10().saturating_sub(1));
    (amount + step / 2) / step * step
}

/// "+1.2" or "−0.4"
pub fn signed_blinds(value: f32) -> String {
    let tenths = (value * 10.0).round() as i64;
    let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
    format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10)
}

/// "1 player", "3 players"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "Ines, Otto and Ruth"
pub fn listed<T: AsRef<str>>(items: &[T]) -> String {
    listed_with(items, "and")
}

/// "fold, call or raise", where `conjunction` is "or".
pub fn listed_with<T: AsRef<str>>(items: &[T], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// "Call 15", "Raise to 55", "All-in 995": a button's label, in chips.
pub fn action(action: Action, choices: Choices) -> String {
    action_in(action, choices, Denomination::CHIPS)
}

/// "raising to 55", in chips.
pub fn doing(action: Action, choices: Choices) -> String {
    doing_in(action, choices, Denomination::CHIPS)
}

/// "raised to 55", in chips.
pub fn done(step: &Step) -> String {
    done_with(step, &chips)
}

/// "raised to 0.55". `amount` words a number of chips.
pub fn done_with(step: &Step, amount: &dyn Fn(Chips) -> String) -> String {
    match step.action {
        Action::Fold => "folded".into(),
        Action::Check => "checked".into(),
        Action::Call if step.is_all_in() => format!("called {} all-in", amount(step.paid)),
        Action::Call => format!("called {}", amount(step.paid)),
        Action::RaiseTo(to) if step.is_all_in() => format!("went all-in for {}", amount(to)),
        Action::RaiseTo(to) if step.choices.opens_betting => format!("bet {}", amount(to)),
        Action::RaiseTo(to) => format!("raised to {}", amount(to)),
    }
}

/// "raised": for beside a seat, where the chips show the amount.
pub fn done_briefly(step: &Step) -> &'static str {
    match step.action {
        Action::Fold => "folded",
        Action::Check => "checked",
        Action::Call => "called",
        Action::RaiseTo(_) if step.choices.opens_betting => "bet",
        Action::RaiseTo(_) => "raised",
    }
}

/// "before the flop", "on the turn"
pub fn when(street: Street) -> String {
    if street == Street::Preflop {
        "before the flop".into()
    } else {
        format!("on the {}", street.name())
    }
}

/// "on the button"
pub fn seated(position: Position) -> String {
    match position {
        Position::UnderTheGun => position.name().into(),
        Position::Button => "on the button".into(),
        _ => format!("in the {}", position.name()),
    }
}

/// "the top 12%" or "the bottom 20%", for a share of hands that rank higher.
pub fn standing(percentile: f32) -> String {
    format!("the {}", Standing::of(percentile))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_naturally() {
        assert_eq!([chips(0), chips(995), chips(1_234_567)], ["0", "995", "1,234,567"]);
        assert_eq!([signed_chips(-1200), signed_chips(0), signed_chips(5)], ["−1,200", "0", "+5"]);
        assert_eq!(
            [signed_blinds(-0.44), signed_blinds(-0.01), signed_blinds(12.06)],
            ["−0.4", "0.0", "+12.1"]
        );
    }
}
