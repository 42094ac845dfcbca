//! The session as one persona may see it.

use protocol::SessionMode;
use serde_json::{Map, Value, json};

use crate::{Card, Cost, Event, Lane, Outcome, Phase, Session, Side, Tiles, text_board};

pub fn card_facts(card: Card) -> Value {
    let cost = match card.cost() {
        Cost::Pawns(pawns) => json!(pawns),
        Cost::Replace => json!("replace"),
        Cost::Spawned => json!("spawned"),
    };
    json!({
        "card_id": card, "card_name": card.name(), "cost": cost, "power": card.power(),
        "pattern": card.pattern().notation(), "ability": card.ability().text(),
    })
}

pub fn named(cards: &[Card]) -> Value {
    cards.iter().map(|card| json!({ "card_id": card, "card_name": card.name() })).collect()
}

fn prompt(phase: Phase) -> &'static str {
    match phase {
        Phase::OpeningHand => "What 5 cards did you draw for your opening hand?",
        Phase::Mulligan => "Which cards would you like to mulligan?",
        Phase::Draw => "What card did you draw this turn?",
        Phase::YourMove => "Which move would you like to play?",
        Phase::OpponentMove => "What did the other side play?",
        Phase::Over => "The game is over.",
    }
}

pub fn state(session: &Session, persona: Side) -> Value {
    let (game, view) = (session.game(), session.view(persona));
    let (board, turn) = (game.board(), game.turn());
    let tile = |tile| {
        let spot = board.spot(tile);
        let mut fields = json!({ "tile": tile, "owner": spot.owner, "rank": spot.rank });
        if let Some(card) = spot.card {
            (fields["card_id"], fields["card_name"]) = (json!(card), json!(card.name()));
            fields["power"] = json!(spot.power);
        }
        fields
    };
    let lanes: Map<String, Value> = (Lane::ALL.into_iter())
        .map(|lane| {
            let score = board.lane(lane);
            let fields =
                json!({ "you": score.power[0], "enemy": score.power[1], "winner": score.winner() });
            (lane.label().to_lowercase(), fields)
        })
        .collect();
    let mut state = json!({
        "session_mode": session.mode(),
        "coaching_mode": session.voice(),
        "persona": persona,
        "rules": board.rules(),
        "phase": game.phase(persona),
        "prompt": prompt(game.phase(persona)),
        "step": session.entries().len(),
        "turn": turn.number(),
        "to_move": (!turn.is_over()).then(|| turn.side()),
        "game_over": turn.is_over(),
        "winner": turn.is_over().then(|| board.leader().map_or(json!("draw"), |side| json!(side))),
        "score": { "you": board.score(Side::You), "enemy": board.score(Side::Enemy) },
        "lanes": lanes,
        "board": Lane::ALL.map(|lane| lane.tiles().into_iter().map(tile).collect::<Value>()),
        "board_text": text_board::write(board),
        "hand": view.hand.iter().copied().map(card_facts).collect::<Value>(),
        "undrawn": named(&view.deck),
        "unreported_draws": view.unreported_draws,
        "opponent": {
            "played": named(&view.opponent.played),
            "tokens": named(&view.opponent.tokens),
            "profile": named(&view.profile),
        },
    });
    if session.mode() == SessionMode::Analysis {
        let snapshot = game.snapshot();
        for (side, name) in ["you", "enemy"].into_iter().enumerate() {
            state[format!("{name}_hand")] = json!(snapshot.hands[side].as_deref().map(named));
            state[format!("{name}_deck")] = named(&snapshot.decks[side]);
        }
        state["branch"] = json!(session.episode().branch);
        state["branches"] = json!(session.episode().branches.len());
    }
    state
}

/// A move and its effects, worded for `reader`.
pub fn effects(outcome: &Outcome, reader: Side, confirm: Tiles) -> Value {
    let mut effects = json!({ "destroyed": [], "spawned": [], "added_to_hand": [] });
    for event in &outcome.events {
        let (kind, side, card, tile) = match *event {
            Event::Destroyed { side, card, tile } => ("destroyed", side, card, Some(tile)),
            Event::Spawned { side, card, tile } => ("spawned", side, card, Some(tile)),
            Event::AddedToHand { side, card } => ("added_to_hand", side, card, None),
        };
        if let Some(list) = effects[kind].as_array_mut() {
            list.push(
                json!({ "side": side, "card_id": card, "card_name": card.name(), "tile": tile }),
            );
        }
    }
    effects["tile_deltas"] = json!(outcome.before.changes_to(&outcome.after));
    effects["lines"] = json!(outcome.lines(reader));
    let (card, tile) = (outcome.played.card(), outcome.played.tile());
    json!({
        "move": {
            "side": outcome.side, "summary": outcome.played.to_string(), "pass": card.is_none(),
            "card_id": card, "card_name": card.map(Card::name),
            "lane_index": tile.map(|tile| tile.lane() as usize), "col_index": tile.map(|tile| tile.column()),
        },
        "effects": effects,
        "confirm_tiles": confirm.into_iter().collect::<Vec<_>>(),
    })
}
