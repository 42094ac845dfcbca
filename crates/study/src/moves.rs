//! An action as a person reports it, and the precise reason when it cannot be played.

use holdem::{Action, Card, Chips, Choices, Event, Hand, Play, RuleError, Seat, Table, Turn};
use protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::card_input::{check_unused, wrong_count};
use crate::refusal::bad_hand;
use crate::seating::{YOU, chair_of, seat_in};
use crate::{Amount, CardInput, Code, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    #[serde(alias = "all-in", alias = "allin")]
    AllIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub action: Verb,
    /// The player's total for the street. Needed for a bet or a raise.
    #[serde(default)]
    pub to: Option<Amount>,
}

impl From<Verb> for Move {
    fn from(action: Verb) -> Self {
        Self { action, to: None }
    }
}

impl Move {
    /// How `action` by the seat to act is reported.
    pub(crate) fn of(action: Action, table: &Table, choices: Choices, unit: Unit) -> Self {
        let (verb, to) = match action {
            Action::Fold => (Verb::Fold, None),
            Action::Check => (Verb::Check, None),
            Action::Call => (Verb::Call, Some(table.player(choices.seat).bet + choices.to_call)),
            Action::RaiseTo(to) if choices.is_all_in(action) => (Verb::AllIn, Some(to)),
            Action::RaiseTo(to) if choices.opens_betting => (Verb::Bet, Some(to)),
            Action::RaiseTo(to) => (Verb::Raise, Some(to)),
        };
        Self { action: verb, to: to.map(|to| unit.amount(to)) }
    }

    /// Plays this for `seat`, or leaves the hand as it was.
    pub(crate) fn play(self, hand: &mut Hand, seat: Seat) -> Result<(), Refusal> {
        let (table, unit) = (hand.table(), Unit::of(hand.record()));
        let Some(choices) = table.choices().filter(|choices| choices.seat == seat) else {
            return Err(out_of_turn(hand, seat));
        };
        let action = self.resolved(table, choices, unit)?;
        hand.apply(Event::Play(Play::new(seat, action))).map_err(|error| illegal(error, unit))
    }

    fn resolved(self, table: &Table, choices: Choices, unit: Unit) -> Result<Action, Refusal> {
        let player = table.player(choices.seat);
        let to = self.to.map(|to| unit.chips(to)).transpose()?.filter(|&to| to > 0);
        // An amount that disagrees is a sign of a missed action, so it is not passed over.
        let agreeing = |what: &str, added: Chips, action| match to {
            Some(to) if to != added && to != player.bet + added => {
                Err(Code::CallMismatch.because(format!(
                    "{what} here is to {}, not {}. Report any action that was missed, or resync.",
                    unit.text(player.bet + added),
                    unit.text(to)
                )))
            }
            _ => Ok(action),
        };
        match (self.action, to) {
            (Verb::Fold, _) => Ok(Action::Fold),
            (Verb::Check, _) => Ok(Action::Check),
            (Verb::Call, _) if choices.to_call == 0 => Ok(Action::Call),
            (Verb::Call, _) => agreeing("A call", choices.to_call, Action::Call),
            (Verb::Bet | Verb::Raise, Some(to)) => Ok(Action::RaiseTo(to)),
            (Verb::Bet | Verb::Raise, None) => Err(Code::AmountNeeded
                .because("To how much? A bet or raise needs the player's total for this street.")),
            (Verb::AllIn, _) => {
                let only_calls = table.effective_reach(choices.seat) <= table.level();
                agreeing(
                    "All-in",
                    player.stack,
                    if only_calls { Action::Call } else { Action::RaiseTo(player.reach()) },
                )
            }
        }
    }
}

fn illegal(error: RuleError, unit: Unit) -> Refusal {
    match error {
        RuleError::CannotCheck(owed) => Code::CannotCheck
            .because(format!("A check is not possible with {} to call.", unit.text(owed))),
        RuleError::NothingToCall => {
            Code::NothingToCall.because("There is nothing to call: check or bet.")
        }
        RuleError::RaiseTooSmall { to, min } => Code::RaiseTooSmall.because(format!(
            "{} is too small: the least bet or raise here is to {}.",
            unit.text(to),
            unit.text(min)
        )),
        RuleError::RaiseTooLarge { to, max } => Code::RaiseTooLarge.because(format!(
            "{} is more than the stack allows: all-in is {}.",
            unit.text(to),
            unit.text(max)
        )),
        RuleError::CannotAffordRaise | RuleError::NobodyToRaise | RuleError::BettingNotReopened => {
            Code::CannotRaise.citing(error)
        }
        other => bad_hand(other),
    }
}

/// "Otto (seat 4) is to act"
pub(crate) fn whose_turn(table: &Table, seat: Seat) -> String {
    match table.name(seat) {
        YOU => "You are to act".into(),
        name if name == format!("Seat {}", chair_of(table, seat)) => format!("{name} is to act"),
        name => format!("{name} (seat {}) is to act", chair_of(table, seat)),
    }
}

pub(crate) fn out_of_turn(hand: &Hand, seat: Seat) -> Refusal {
    let table = hand.table();
    let is_you = hand.context().hero == Some(seat);
    let has = if table.name(seat) == YOU {
        "You have".into()
    } else {
        format!("{} has", table.name(seat))
    };
    match table.turn() {
        Turn::Over => Code::HandOver.because("The betting in this hand is over."),
        Turn::Deal(street) => Code::BoardNeeded
            .because(format!("The {} comes next, before anyone acts.", street.name())),
        Turn::Player(other) => {
            let why = match table.player(seat) {
                player if player.folded => format!("{has} folded. "),
                player if player.is_all_in() => format!("{has} no chips left to bet. "),
                _ => String::new(),
            };
            (if is_you { Code::NotYourTurn } else { Code::OutOfTurn })
                .because(format!("{why}{}.", whose_turn(table, other)))
        }
    }
}

/// Deals the next street, or leaves the hand as it was.
pub(crate) fn deal(hand: &mut Hand, cards: &[Card]) -> Result<(), Refusal> {
    let table = hand.table();
    match table.turn() {
        Turn::Over => Err(Code::HandOver.because("This hand has no more cards to come.")),
        Turn::Player(seat) => Err(Code::BettingNotFinished
            .because(format!("{}, so no card comes yet.", whose_turn(table, seat)))),
        Turn::Deal(street) => {
            let expected = street.board_size() - table.street().board_size();
            if cards.len() != expected {
                let rule =
                    format!("the {} is {}", street.name(), coach::words::counted(expected, "card"));
                return Err(wrong_count(&rule, cards));
            }
            check_unused(hand, cards, None)?;
            hand.apply(Event::Deal(cards.to_vec())).map_err(bad_hand)
        }
    }
}

/// The opponent in `chair`, or else the one who is to act.
pub(crate) fn opponent(hand: &Hand, chair: Option<usize>) -> Result<Seat, Refusal> {
    let table = hand.table();
    let seat = match (chair, table.choices()) {
        (Some(chair), _) => seat_in(table, chair)?,
        (None, Some(choices)) => choices.seat,
        (None, None) => return Err(out_of_turn(hand, Seat::new(0))),
    };
    if hand.context().hero == Some(seat) {
        return Err(Code::NotAnOpponent.because(format!(
            "Seat {} is yours: report its action as your own move.",
            chair_of(table, seat)
        )));
    }
    Ok(seat)
}

/// Shows the cards of `seat`, or mucks them if there are none.
pub(crate) fn reveal(
    hand: &mut Hand,
    seat: Seat,
    cards: Option<&CardInput>,
) -> Result<(), Refusal> {
    let cards = cards.map(CardInput::hole_cards).transpose()?;
    cards.map_or(Ok(()), |cards| check_unused(hand, &cards.cards(), Some(seat)))?;
    hand.apply(cards.map_or(Event::Muck { seat }, |cards| Event::Show { seat, cards })).map_err(
        |error| match error {
            RuleError::OutOfTurn(_) => {
                Code::BettingNotFinished.because("Cards are shown only once the betting is over.")
            }
            RuleError::LastHandMucked(_) => {
                Code::CannotMuck.because("Everyone else has mucked, so that hand wins the pot.")
            }
            other => bad_hand(other),
        },
    )
}
