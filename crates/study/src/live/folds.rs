//! Who has folded, when the table has moved on to a later street than was reported.

use coach::words::listed;
use holdem::{Action, Chips, Seat, Table, Turn};
use protocol::Refusal;

use super::rebuild::Script;
use super::resync::Seen;
use crate::moves::whose_turn;
use crate::refusal::bad_hand;
use crate::{Code, Unit};

/// How many ways of making the pot a question lists.
const WAYS_LISTED: usize = 4;

/// `script` with its folds: those given, or else those that the reports, the stacks and the pot show.
pub(super) fn with_folds(script: Script, table: &Table, seen: &Seen) -> Result<Script, Refusal> {
    let folding = |folded: Vec<Seat>| {
        let mut script = script.clone();
        script.folded = folded;
        script.place_folds().map(|()| script).map_err(bad_hand)
    };
    let owes = |seat: Seat| {
        seen.board.street() > table.street()
            && table.choices().is_some()
            && table.player(seat).can_bet()
            && table.to_call(seat) > 0
    };
    let has_folded = |&seat: &Seat| {
        let folded_by_then = table.steps().iter().any(|step| {
            step.seat() == seat && step.action == Action::Fold && step.street <= seen.board.street()
        });
        // Whoever owed chips and still has them all cannot have called.
        folded_by_then
            || (owes(seat) && seen.stacks[seat.index()] == Some(table.player(seat).stack))
    };
    let known: Vec<Seat> = table.seats().filter(has_folded).collect();
    let is_news = |given: &&Vec<Seat>| {
        table.seats().any(|seat| given.contains(&seat) != table.player(seat).folded)
    };
    if let Some(given) = seen.folded.as_ref().filter(is_news) {
        return folding(given.clone());
    }
    let unclear: Vec<Seat> =
        table.seats().filter(|&seat| owes(seat) && seen.stacks[seat.index()].is_none()).collect();
    let all_calling = folding(seen.folded.clone().unwrap_or_else(|| known.clone()))?;
    let Turn::Player(to_act) = table.turn() else { return Ok(all_calling) };
    if unclear.is_empty() || table.live_seats().count() <= 2 {
        return Ok(all_calling);
    }
    let mut ways = Vec::new();
    for choice in (0..1u32 << unclear.len()).filter(|_| seen.pot.is_some()) {
        let chosen = unclear.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
        let more: Vec<Seat> = chosen.map(|(_, &seat)| seat).collect();
        let way = folding([&known[..], &more].concat()).ok();
        ways.extend(way.filter(|way| makes(way, seen)).map(|way| (more, way)));
    }
    let ask = |why: String| {
        Err(Code::BettingNotFinished.because(format!("{}, and {why}", whose_turn(table, to_act))))
    };
    match (ways.len(), seen.pot) {
        (1, _) => Ok(ways.remove(0).1),
        (0, _) if seen.folded.is_some() => Ok(all_calling),
        (0, _) | (_, None) => ask(
            "it is not clear who called. Report the rest of the betting, or say who has folded."
                .into(),
        ),
        (_, Some(pot)) => ask(doubt(table, Unit::of(&script.record), pot, &ways)),
    }
}

fn makes(script: &Script, seen: &Seen) -> bool {
    script.play().is_ok_and(|hand| {
        (hand.table().board(), Some(hand.table().pot())) == (seen.board, seen.pot)
    })
}

fn doubt(table: &Table, unit: Unit, pot: Chips, ways: &[(Vec<Seat>, Script)]) -> String {
    let way = |(folded, _): &(Vec<Seat>, Script)| {
        listed(&folded.iter().map(|&seat| table.name(seat)).collect::<Vec<_>>())
    };
    let folders: Vec<String> = ways.iter().take(WAYS_LISTED).map(way).collect();
    let more = if ways.len() > WAYS_LISTED { "; or others" } else { "" };
    format!(
        "a pot of {} fits folds by {}{more}. Say who has folded.",
        unit.text(pot),
        folders.join("; or by ")
    )
}
