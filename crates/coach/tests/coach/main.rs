#![cfg(test)]

mod advice;
mod bots;
mod cadence;
mod charts;
mod claims;
mod drills;
mod formats;
mod game;
mod grading;
mod hidden_cards;
mod later_skills;
mod learning;
mod progress;
mod questions;
mod rating;
mod references;
mod rounds;
mod scouting;
mod session;
mod teaching;
mod textbook;
mod voices;

use coach::Situation;
use holdem::notation;

/// Six seats of 100 big blinds, with `cards` in `seat` (0 is the small blind, 5 the button).
fn six_max(seat: usize, cards: &str, events: &str) -> String {
    let seats: Vec<String> = (0..6)
        .map(|index| if index == seat { format!("1000:{cards}") } else { "1000".into() })
        .collect();
    format!("5/10 | {} | {events}", seats.join(" "))
}

fn with_stacks(blinds: u32, line: String) -> String {
    line.replace("1000", &(10 * blinds).to_string())
}

fn situation(line: &str) -> Situation {
    let hand = notation::hand(line).unwrap();
    Situation::assess(hand.view_to_act().unwrap(), hand.context()).unwrap()
}
