//! A hand's summary: the pot, what the house took, and cards that appear nowhere else.

use holdem::CardSet;

use super::body::seat_number;
use super::money::{amount, bracketed};
use crate::Cause;
use crate::error::Fault;
use crate::transcript::Transcript;

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    hand: &mut Transcript,
) -> Result<(), Fault> {
    for (at, line) in lines {
        let read = if let Some((number, rest)) = seat_number(line) {
            seat(at, number, rest, hand)
        } else if let Some(pot) =
            line.strip_prefix("Total pot").or_else(|| line.strip_prefix("Total Pot"))
        {
            hand.result_at = at;
            totals(pot.trim_start_matches(':'), hand)
        } else if let Some(cards) =
            line.strip_prefix("Board ").or_else(|| line.strip_prefix("Board: "))
        {
            board(cards, hand)
        } else {
            Ok(())
        };
        read.map_err(|cause| cause.at(at))?;
    }
    if hand.result_at == 0 { Err(Cause::CutOff.at(0)) } else { Ok(()) }
}

/// `$8.71 | Rake $0.14 | Jackpot $0.07`: whatever follows a bar came out of the pot.
pub(crate) fn totals(pot: &str, hand: &mut Transcript) -> Result<(), Cause> {
    (hand.total_pot, hand.rake) = (amount(pot)?, 0);
    for deduction in pot.split('|').skip(1) {
        let taken = amount(deduction.split_ascii_whitespace().next_back().unwrap_or_default())?;
        // GGPoker's tax may be on the player, and not on the pot.
        let paid =
            || hand.players.iter().map(|player| player.paid).fold(hand.rake, u64::saturating_add);
        if taken > 0 && !(deduction.contains("Tax") && paid() == hand.total_pot) {
            hand.rake = hand.rake.saturating_add(taken);
        }
    }
    Ok(())
}

pub(crate) fn board(cards: &str, hand: &Transcript) -> Result<(), Cause> {
    hand.check_length()?;
    let stated: CardSet = bracketed(cards)?.into_iter().flat_map(|(cards, _)| cards).collect();
    if stated == hand.board().collect() { Ok(()) } else { Err(Cause::OtherBoard) }
}

fn seat(at: usize, number: u8, line: &str, hand: &mut Transcript) -> Result<(), Cause> {
    if memchr::memchr(b'[', line.as_bytes()).is_none() {
        return Ok(());
    }
    let Some(player) = hand.players.iter().position(|player| player.number == number) else {
        return Ok(());
    };
    let Some(result) = line.strip_prefix(hand.players[player].name) else { return Ok(()) };
    let Some((cards, rest)) = bracketed(result)? else { return Ok(()) };
    // The house keeps what a player who cashed out would have won, so no line collects it.
    if rest.contains("(pot not awarded as player cashed out)") {
        hand.players[player].paid = 0;
        for won in rest.split("won (").skip(1) {
            hand.pay(player, amount(won)?);
            hand.cash_out(player, 0, amount(won)?);
        }
    }
    if result.contains("showed [") {
        hand.show(at, player, &cards)
    } else {
        hand.know(player, &cards)
    }
}
