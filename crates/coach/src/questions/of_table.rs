//! Answers that are there to be seen on the table, and need no decision.

use holdem::holding::Holding;
use holdem::money::Denomination;
use holdem::{Hand, Position, Seat, Street, evaluate};

use crate::reasons::Family;
use crate::scene::{HandResult, narrate};
use crate::words::{self, counted};

/// Absent if the topic is not one of these.
pub(super) fn answer(topic: &str, hand: &Hand, denomination: Denomination) -> Option<String> {
    let (table, seat) = (hand.table(), hand.context().hero?);
    let amount = |chips| denomination.text(chips);
    Some(match topic {
        "showed" => showed(hand, seat),
        "result" => result(hand, seat, &amount),
        "story" => Some(narrate(hand, &amount).join(" "))
            .filter(|story| !story.is_empty())
            .unwrap_or("Nobody has acted yet.".into()),
        "pot" => format!(
            "The pot is {}, and it costs you {} to go on.",
            amount(table.pot()),
            amount(table.to_call(seat))
        ),
        "stack" => {
            let stacks = table.live_seats().map(|other| {
                format!("{} {}", table.name(other), amount(table.player(other).stack))
            });
            let blinds =
                counted((table.player(seat).stack / table.big_blind()) as usize, "big blind");
            format!(
                "You have {}, which is {blinds}. Still in: {}.",
                amount(table.player(seat).stack),
                words::listed(&stacks.collect::<Vec<_>>())
            )
        }
        "seat" => {
            let outlook = match table.position(seat) {
                Position::Button => {
                    "That is the best seat: you act last after the flop, so you can play the most hands."
                }
                Position::Cutoff => "That is a late seat, so you can play more hands than usual.",
                position if position.is_blind() => {
                    "You act early on every street after the flop, which is a handicap."
                }
                _ => "That is an early seat, with many players still to act, so play few hands.",
            };
            format!("You are {}. {outlook}", words::seated(table.position(seat)))
        }
        _ => return None,
    })
}

fn showed(hand: &Hand, seat: Seat) -> String {
    let table = hand.table();
    let shown = table.seats().filter(|&other| other != seat).filter_map(|other| {
        let cards = table.player(other).shown?;
        Some(format!(
            "{} showed {}: {}.",
            table.name(other),
            cards.faces(),
            evaluate(cards.set() | table.board().set()).in_words()
        ))
    });
    match shown.collect::<Vec<_>>().join(" ") {
        shown if !shown.is_empty() => shown,
        _ if hand.outcome().is_ok() => {
            "Nobody showed. Cards are turned up only at a showdown, and folded ones stay hidden."
                .into()
        }
        _ => "Nobody has shown yet. Cards are turned up only at a showdown.".into(),
    }
}

fn result(hand: &Hand, seat: Seat, amount: &dyn Fn(holdem::Chips) -> String) -> String {
    let (table, Ok(outcome)) = (hand.table(), hand.outcome()) else {
        return "This hand is not over yet.".into();
    };
    let cards = hand.view(seat).map(|view| view.cards);
    let own = match cards {
        _ if table.player(seat).folded => "You had folded.".into(),
        _ if table.live_seats().count() == 1 => "Everyone else folded.".into(),
        Some(cards) => format!(
            "You had {}. {}",
            evaluate(cards.set() | table.board().set()).in_words(),
            showed(hand, seat)
        ),
        None => showed(hand, seat),
    };
    format!("{} {own}", HandResult::new(hand, &outcome, amount).pots.join(" "))
}

/// "You hold K♣ 9♣: a flush draw."
pub(super) fn own_hand(cards: holdem::HoleCards, board: holdem::Board) -> String {
    match Holding::of(cards, board).filter(|_| board.street() > Street::Preflop) {
        Some(holding) => {
            format!("You hold {}, which with the board is {}.", cards.faces(), holding.in_prose())
        }
        None => format!("You hold {}: {}.", cards.faces(), Family::name_of(cards.starting_hand())),
    }
}
