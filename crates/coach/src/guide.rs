//! A beginner's first hand, explained.

use holdem::Position;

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
        (Focus::Cards, format!("You hold {cards}. Five shared cards will follow, and the best five-card hand wins the pot.")),
        (Focus::Pot, format!("Two blinds, {small} and {big}, start the pot. The seats move round each hand; now you are {seated}.")),
        (Focus::Buttons, "On your turn, fold to sit the hand out, call to match the bet, or raise it. If all others fold, you win.".into()),
        (Focus::Coach, "At first I give you answers. Then I step back: only decisions made on your own count towards mastering a skill.".into()),
    ];
    steps.into_iter().map(|(focus, text)| Step { focus, text }).collect()
}

/// What is happening, for the moments of that hand when the coach has nothing else to say.
pub fn commentary(scene: &Scene) -> &'static str {
    match scene.board.cards().len() {
        _ if scene.result.is_some() => {
            "That is one hand. Keep going until one player has all the chips. Tap any underlined word to learn it."
        }
        0 => "Betting goes clockwise, until everyone still in has put in the same amount.",
        3 => {
            "This is the flop: three cards that everyone shares. A new round of betting starts left of the button."
        }
        4 => "The turn adds a fourth shared card, and another round of betting.",
        _ => "The river is the last card. After this round comes the showdown.",
    }
}
