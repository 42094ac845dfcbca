//! A beginner's first hand, explained.

use advisor::Situation;
use holdem::{Action, Position, Street};

use crate::scene::{Cards, Scene};
use crate::words::{self, chips};

/// The part of the table that a step is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Cards,
    Pot,
    Buttons,
    Coach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub focus: Focus,
    pub text: String,
}

/// Shown one at a time before the first hand is played.
pub fn opening_steps(scene: &Scene) -> Vec<Step> {
    let Some(you) = scene.chairs.first() else { return Vec::new() };
    let cards = if let Cards::FaceUp(cards) = you.cards { cards.faces() } else { String::new() };
    let seated = words::seated(you.position.unwrap_or(Position::Button));
    let (small, big) = (chips(scene.blinds.0), chips(scene.blinds.1));
    let steps = [
        (
            Focus::Cards,
            format!(
                "These two are yours: {cards}. Five shared cards will follow, and the best five-card hand wins the pot."
            ),
        ),
        (
            Focus::Pot,
            format!(
                "These are the blinds: forced bets of {small} and {big} that start the pot. They move round each hand. You are {seated}."
            ),
        ),
    ];
    steps.into_iter().map(|(focus, text)| Step { focus, text }).collect()
}

/// What is happening on the table.
pub fn commentary(scene: &Scene) -> &'static str {
    match scene.board.street() {
        _ if scene.result.is_some() => "The showdown: the five raised cards won.",
        Street::Preflop => "Betting goes clockwise, until everyone still in has put in the same.",
        Street::Flop => "This is the flop: three cards that everyone shares.",
        Street::Turn => "This is the turn, the fourth shared card.",
        Street::River => "This is the river, the last card.",
    }
}

/// The best of the bets, since the hand is there to show a good hand being paid.
pub(crate) fn told_move(situation: &Situation) -> Action {
    let mut ranked = situation.advice.ranked().iter().map(|candidate| candidate.action);
    ranked.find(|action| action.is_aggressive()).unwrap_or(situation.choices.check_or_call())
}

/// What the caddy says at each moment of the teaching hand.
pub(crate) fn first_hand_words(scene: &Scene, situation: Option<&Situation>) -> String {
    let now = commentary(scene);
    let Some(situation) = situation else {
        return match &scene.result {
            Some(_) if scene.has_human_folded() => {
                format!("{now} Your ace-king would have beaten them, so it paid to stay in.")
            }
            Some(_) => format!(
                "{now} Two of you had a pair of kings, so your ace decided it: that is a kicker."
            ),
            None => now.into(),
        };
    };
    let why = match scene.board.street() {
        Street::Preflop => {
            "Fold gives up, Call matches the bet, Raise makes it more. Ace-king is a strong start."
                .into()
        }
        Street::Flop => format!("{now} Its king pairs yours, and worse pairs will pay."),
        Street::Turn => {
            format!("{now} A two helps almost nobody, so your kings are probably still best.")
        }
        Street::River => format!("{now} It is your last chance to be paid by a worse hand."),
    };
    format!("{why} {}.", words::action(told_move(situation), situation.choices))
}
