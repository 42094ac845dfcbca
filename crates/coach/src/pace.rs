//! How long the table waits at its usual speed, in milliseconds: just long enough to see what happened.

use holdem::{Action, Event, Hand, Turn};

/// For the cards to reach the players, before anyone acts.
const DEALING_MS: u32 = 350;
/// For a move to be drawn before the turn that it brings. A slow phone cannot draw both in one frame.
const LANDING_MS: u32 = 100;
const LEAST_WAIT_MS: u32 = 60;
/// Of a bot's think time. A slow bet is still felt, and the seat shows the whole of it.
const THINKING_SHOWN: u32 = 8;
const LONGEST_THINK_MS: u32 = 900;

/// Before the dealer's or a bot's move is shown. One that brings the player's turn is shown early, so that the turn is not late.
pub fn before(event: &Event, hand: &Hand) -> u32 {
    let mut after = hand.clone();
    let brings_turn = after.apply(event.clone()).is_ok()
        && hand.context().hero.is_some_and(|seat| after.table().turn() == Turn::Player(seat));
    let early = if brings_turn { LANDING_MS } else { 0 };
    taken_by(event, hand).saturating_sub(early).max(LEAST_WAIT_MS)
}

/// From the deal or the last move until the player's turn.
pub fn before_turn(hand: &Hand) -> u32 {
    if hand.table().steps().is_empty() { DEALING_MS } else { LANDING_MS }
}

fn taken_by(event: &Event, hand: &Hand) -> u32 {
    let table = hand.table();
    match event {
        Event::Play(play) => {
            let thinking = play.think_ms.unwrap_or(0) / THINKING_SHOWN;
            let own = match play.action {
                Action::Fold => 90,
                Action::Check => 120 + thinking,
                Action::Call | Action::RaiseTo(_) => 160 + thinking,
            };
            own.min(LONGEST_THINK_MS) + if table.steps().is_empty() { DEALING_MS } else { 0 }
        }
        // An all-in's cards come slowly, with everyone's chances beside them.
        Event::Deal(_) if table.is_betting_over() => 1100,
        Event::Deal(_) => 350,
        Event::Show { .. } | Event::Muck { .. } => 250,
    }
}

/// How long a result stays up. A line about it stays on the felt for longer.
pub fn after(hand: &Hand) -> u32 {
    let table = hand.table();
    match hand.context().hero.map(|seat| table.player(seat)) {
        Some(player) if player.shown.is_some() => 2200,
        Some(player) if !player.folded => 900,
        _ => 600,
    }
}
