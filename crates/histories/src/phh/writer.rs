use holdem::rules::SeatSetup;
use holdem::{Chips, Hand};

use super::{UNKNOWN_STACK, actions, extras, provenance, swap_if_heads_up};
use crate::amount;

/// A `.phh` document. A finished hand gets `finishing_stacks` and `winnings`.
pub fn write(hand: &Hand) -> String {
    let record = hand.record();
    let (setup, decimals) = (&record.setup, record.context.decimals);
    let chips = |chips: Chips| amount::format(chips.cast_signed(), decimals);
    let by_seat =
        |value: &dyn Fn(&SeatSetup) -> String| setup.seats.iter().map(value).collect::<Vec<_>>();
    let stack = |seat: &SeatSetup, stack| {
        if seat.stack == UNKNOWN_STACK { "inf".into() } else { chips(stack) }
    };
    let blind = |seat: &SeatSetup| match seat.blind {
        0 => amount::format(-seat.post.cast_signed(), decimals),
        blind => chips(blind + seat.post),
    };
    let dealing = hand
        .table()
        .seats()
        .zip(&record.hole_cards)
        .map(|(seat, cards)| format!("d dh {seat} {cards}"));
    let events = record.events.iter().map(|event| actions::write(event, decimals));

    let mut fields = vec![
        ("variant", "'NT'".to_string()),
        ("ante_trimming_status", (!setup.dead_antes).to_string()),
        ("antes", list(swap_if_heads_up(by_seat(&|seat| chips(seat.ante))))),
        ("blinds_or_straddles", list(swap_if_heads_up(by_seat(&blind)))),
        ("min_bet", chips(setup.big_blind)),
        ("starting_stacks", list(by_seat(&|seat| stack(seat, seat.stack)))),
        ("actions", list(dealing.chain(events).map(|action| format!("'{action}'")).collect())),
        ("seats", list(by_seat(&|seat| (u16::from(seat.chair) + 1).to_string()))),
        ("players", list(by_seat(&|seat| one_line_text(&seat.name)))),
    ];
    if let Ok(outcome) = hand.outcome() {
        let won = |seat: holdem::Seat| {
            chips(outcome.finishing_stacks[seat.index()] - hand.table().player(seat).stack)
        };
        let winnings = list(hand.table().seats().map(won).collect());
        let stacks =
            setup.seats.iter().zip(outcome.finishing_stacks).map(|(seat, end)| stack(seat, end));
        fields.push(("finishing_stacks", list(stacks.collect())));
        fields.push(("winnings", winnings));
    }
    fields
        .into_iter()
        .chain(provenance::write(&record.context))
        .chain(extras::write(record))
        .map(|(name, value)| format!("{name} = {value}\n"))
        .collect()
}

/// One table of a `.phhs` file.
pub fn write_numbered(hand: &Hand, number: u64) -> String {
    format!("[{number}]\n{}\n", write(hand))
}

pub(super) fn list(items: Vec<String>) -> String {
    format!("[{}]", items.join(", "))
}

/// TOML would write a line break as itself, and the line after it could pass for a hand's header.
pub(super) fn one_line_text(text: &str) -> String {
    toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_basic())
}
