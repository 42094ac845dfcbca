//! The strategy voice's general advice. Each line is marked as a heuristic, and ranks nothing.

use super::TopMove;
use crate::{Cost, Lane, View};

/// What kind of move it is, by the first of these tags that it has.
const KINDS: [(&str, &str); 9] = [
    ("ends_game", "closing: nothing can change the score after it"),
    ("destroys_card", "aggressive: removing a card swings its lane and frees the tile"),
    ("captures_tiles", "pressure: each captured tile is a play for you and one fewer for them"),
    ("early_pressure", "tempo: whoever holds the middle column first usually gets more plays"),
    ("last_tile", "a payoff: it spends your last tile, so it has to count"),
    ("exposed_to_reply", "greedy: it scores now, and a reply can take much of that back"),
    ("ranks_up", "set-up: higher ranks make room for your dearer cards"),
    ("enhances", "building: power stacked in one lane is hard to overtake"),
    ("expands", "development: new tiles keep your later turns open"),
];

pub fn kind_of(top: &TopMove) -> String {
    let has = |tag: &str| top.tags.iter().chain(&top.risk_profile).any(|held| held == tag);
    let plain = match top.pass {
        true => "waiting: the enemy has to commit first",
        false => "quiet: it adds power without opening new tiles",
    };
    let kind = KINDS.iter().find(|(tag, _)| has(tag)).map_or(plain, |(_, kind)| kind);
    format!("Strategically, this is {kind}.")
}

pub fn plan(view: &View, best: &TopMove, played: crate::Move) -> Vec<String> {
    let Ok(outcome) = view.board.outcome(view.side, played) else { return Vec::new() };
    let (board, side) = (outcome.after, view.side);
    let room = |lane: Lane| (board.pawns_of(side) & lane.tiles()).size();
    let mut lines = Vec::new();
    let contested = Lane::ALL.into_iter().filter(|&lane| room(lane) > 0);
    if let Some(lane) = contested.min_by_key(|&lane| board.lane(lane).lead(side).abs()) {
        lines.push(format!(
            "Heuristically, the {} lane is the closest one where you have room ({:+}): a lane \
             scores all or nothing, so power counts most there.",
            lane.name(),
            board.lane(lane).lead(side)
        ));
    }
    let held = crate::cards::without(&view.hand, best.card_id.as_slice());
    let waiting = held.into_iter().filter(|&card| {
        matches!(card.cost(), Cost::Pawns(2..)) && board.legal_tiles(side, card).is_empty()
    });
    if let Some(card) =
        waiting.max_by_key(|card| card.power()).filter(|_| !board.pawns_of(side).is_empty())
    {
        lines.push(format!(
            "Heuristically, {card} ({}) has no tile yet: look for a play that ranks one up.",
            card.cost()
        ));
    }
    lines
}
