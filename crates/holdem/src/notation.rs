//! A hand in one line, for tests and examples.
//!
//! `5/10 | 1000 1000:AhKd 400:QsQd | r30 f c Kc9h4h x b45 a c`
//!
//! The parts are the blinds; each seat's stack and any known cards, from the button's left; and the
//! events. `f`, `x`, `c`, `a` fold, check, call and go all-in, `bN` and `rN` bet or raise to N, and
//! anything else is a street's cards.

use crate::cards::{CardError, Dealt, parse_cards};
use crate::hand::Hand;
use crate::record::{Event, HandRecord};
use crate::rules::{Action, Chips, RuleError, Setup};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("cannot read \"{0}\"")]
    Unreadable(String),
    #[error(transparent)]
    Card(#[from] CardError),
    #[error(transparent)]
    Rule(#[from] RuleError),
}

pub fn hand(line: &str) -> Result<Hand, NotationError> {
    let unreadable = || NotationError::Unreadable(line.into());
    let [blinds, seats, events] = line.split('|').collect::<Vec<_>>()[..] else {
        return Err(unreadable());
    };
    let (small, big) = blinds.split_once('/').ok_or_else(unreadable)?;
    let mut stacks = Vec::new();
    let mut hole_cards = Vec::new();
    for seat in seats.split_whitespace() {
        let (stack, cards) = seat.split_once(':').unwrap_or((seat, "????"));
        stacks.push(chips(stack)?);
        hole_cards.push(cards.parse::<Dealt>()?);
    }
    let mut hand = Hand::replay(&HandRecord::new(
        Setup::new(chips(small)?, chips(big)?, &stacks),
        hole_cards,
    ))?;
    play(&mut hand, events)?;
    Ok(hand)
}

/// Applies more events.
pub fn play(hand: &mut Hand, events: &str) -> Result<(), NotationError> {
    for word in events.split_whitespace() {
        match (word, word.strip_prefix(['b', 'r'])) {
            ("f", _) => hand.act(Action::Fold)?,
            ("x", _) => hand.act(Action::Check)?,
            ("c", _) => hand.act(Action::Call)?,
            ("a", _) => hand.act(
                hand.table()
                    .choices()
                    .map_or(Action::Call, |choices| choices.raise_near(Chips::MAX)),
            )?,
            (_, Some(to)) => hand.act(Action::RaiseTo(chips(to)?))?,
            (cards, None) => hand.apply(Event::Deal(parse_cards(cards)?))?,
        }
    }
    Ok(())
}

fn chips(text: &str) -> Result<Chips, NotationError> {
    text.trim().parse().map_err(|_| NotationError::Unreadable(text.into()))
}
