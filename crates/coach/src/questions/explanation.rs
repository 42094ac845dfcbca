//! Checks a player's account of their own play.

use advisor::Situation;
use holdem::Action;

use super::hearing::Heard;
use super::of_decision::{holdings, odds};
use crate::review::Lesson;

/// Checks each reason that it recognises, and then the decision itself.
pub(super) fn reply(heard: &Heard, situation: &Situation, played: Action) -> String {
    let mut sentences = Vec::new();
    if heard
        .has("bluff|weak|nothing|strong|had_it|beat|scared|afraid|tight|loose|aggressive|@they_had")
    {
        sentences.push(holdings(situation));
    }
    if heard.has("committed|already|invested") {
        sentences.push(
            "Chips already in the pot are no longer yours; only the price from here counts.".into(),
        );
    }
    if heard.has("suited") && situation.preflop().is_some() {
        sentences.push(
            "Suited cards make a flush only about 1 time in 15, so the suit adds little.".into(),
        );
    }
    if heard.has("odds|price|cheap|draw|outs|flush|straight|ahead|best_hand|pair|equity") {
        sentences.push(odds(situation));
    }
    sentences.push(Lesson::of(situation, played).in_words());
    sentences.join(" ")
}
