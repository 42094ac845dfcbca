//! Ops that move the game on, or put it right.

use protocol::{Refusal, SessionMode, payload};
use serde::Deserialize;
use serde_json::{Value, json};

use super::changed;
use super::payloads::{CardList, Play, VisibleBoard, VisibleTile, held_at};
use super::state::effects;
use crate::cards::CardName;
use crate::{
    Code, DEFAULT_BUDGET, DESYNC, Entry, Move, Session, Side, Tile, Tiles, differences, search,
};

fn report(session: &mut Session, entry: Entry) -> Result<Value, Refusal> {
    let warnings = session.apply(entry)?;
    Ok(changed(session, json!({ "warnings": warnings })))
}

pub fn sync_hand(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    struct Hand {
        cards: CardList,
    }
    report(session, Entry::Hand { cards: payload::<Hand>(value)?.cards.cards()? })
}

pub fn register_draw(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    struct Draw {
        #[serde(alias = "card_id")]
        card: CardName,
    }
    if value.get("card").is_some_and(Value::is_null) {
        session.report_no_draw()?;
        return Ok(changed(session, json!({ "warnings": [] })));
    }
    report(session, Entry::Draw { card: payload::<Draw>(value)?.card.resolve()? })
}

pub fn mulligan(session: &mut Session, value: &Value, side: Side) -> Result<Value, Refusal> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Mulligan {
        returned: CardList,
        hand_indices: Vec<usize>,
        drawn: CardList,
    }
    session.check_access(side)?;
    let Mulligan { returned, hand_indices, drawn } = payload(value)?;
    let (mut returned, hand) = (returned.cards()?, session.view(side).hand);
    for index in hand_indices {
        returned.push(held_at(&hand, index)?);
    }
    report(session, Entry::Mulligan { side, returned, drawn: drawn.cards()? })
}

/// Against the engine, even a refusal to play one of its cards would tell what it holds.
fn check_control(session: &Session, side: Side) -> Result<(), Refusal> {
    if session.mode() == SessionMode::SelfPlay { session.check_access(side) } else { Ok(()) }
}

pub fn play(session: &mut Session, value: &Value, side: Side) -> Result<Value, Refusal> {
    check_control(session, side)?;
    let play: Play = payload(value)?;
    let observed = play.observed.observed()?;
    let mut made = make(session, side, play.to_move(&session.view(side).hand)?)?;
    let disagreements = session.game().last_move().map(|last| observed.disagreements(last));
    add_desync(&mut made, disagreements.unwrap_or_default());
    Ok(made)
}

fn add_desync(fields: &mut Value, differences: Vec<String>) {
    fields["desync"] = json!(!differences.is_empty());
    if !differences.is_empty() {
        fields["message"] = json!(DESYNC);
    }
    fields["differences"] = json!(differences);
}

pub fn make(session: &mut Session, side: Side, played: Move) -> Result<Value, Refusal> {
    check_control(session, side)?;
    apply_move(session, side, played)
}

fn apply_move(session: &mut Session, side: Side, played: Move) -> Result<Value, Refusal> {
    let warnings = session.apply(Entry::Move { side, played })?;
    let live = session.mode() == SessionMode::LiveCoaching;
    let mut fields = session.game().last_move().map_or(json!({}), |last| {
        effects(last, session.player(), if live { last.emptied() } else { Tiles::NONE })
    });
    fields["warnings"] = json!(warnings);
    Ok(changed(session, fields))
}

pub fn step(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Step {
        budget: Option<u32>,
    }
    let budget = payload::<Step>(value)?.budget.unwrap_or(DEFAULT_BUDGET);
    let live = session.mode() == SessionMode::LiveCoaching;
    Code::WrongSessionMode.unless(!live, "In live coaching you report each move.")?;
    let side = session.game().turn().side();
    session.game().check_turn(side)?;
    session.game().check_hand_known(side)?;
    session.take_engine_mulligans()?;
    let findings = search(&session.request(side, budget))?;
    apply_move(session, side, findings.best().map_or(Move::Pass, |best| best.played))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seen {
    board: VisibleBoard,
    to_move: Option<Side>,
    hand: Option<CardList>,
}

pub fn check_board(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let board = session.game().board();
    let seen = board.corrected(&payload::<Seen>(value)?.board.spots()?)?;
    let mut fields = json!({});
    add_desync(&mut fields, differences(board, &seen));
    Ok(fields)
}

pub fn sync_board(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let Seen { board, to_move, hand } = payload(value)?;
    let before = *session.game().board();
    let mut warnings = session.apply(Entry::Resync { tiles: Box::new(board.spots()?), to_move })?;
    if let Some(hand) = hand {
        warnings.extend(session.apply(Entry::Hand { cards: hand.cards()? })?);
    }
    let differences = differences(&before, session.game().board());
    let fields = json!({ "desync": !differences.is_empty(), "differences": differences, "warnings": warnings });
    Ok(changed(session, fields))
}

pub fn correct_tile(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Correction {
        tile: String,
        shows: VisibleTile,
    }
    let Correction { tile, shows } = payload(value)?;
    let tiles = Box::new(session.game().board().spots_with(tile.parse::<Tile>()?, shows.spot()?));
    report(session, Entry::Resync { tiles, to_move: None })
}
