//! Ops that load, save and branch positions.

use protocol::{Refusal, SessionMode, payload, result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::changed;
use super::payloads::{CardList, VisibleBoard};
use crate::{Board, Code, Session, Side, Snapshot};

pub fn export_snapshot(session: &mut Session, _: &Value) -> Result<Value, Refusal> {
    Code::HiddenInformation.unless(
        session.mode() != SessionMode::SelfPlay,
        "A snapshot would show both hands. Load the episode in an analysis session.",
    )?;
    result(session.game().snapshot())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Typed {
    board: VisibleBoard,
    #[serde(default)]
    to_move: Side,
    you_hand: Option<CardList>,
    enemy_hand: Option<CardList>,
    #[serde(default)]
    you_deck: CardList,
    #[serde(default)]
    enemy_deck: CardList,
}

pub fn load_snapshot(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    session.check_analysis()?;
    let value = value.get("snapshot").unwrap_or(value);
    let snapshot = if value.get("version").is_some() {
        payload(value)?
    } else {
        let typed: Typed = payload(value)?;
        let board =
            Board::opening(session.game().board().rules()).corrected(&typed.board.spots()?)?;
        let hand = |hand: &Option<CardList>| hand.as_ref().map(CardList::cards).transpose();
        Snapshot {
            hands: [hand(&typed.you_hand)?, hand(&typed.enemy_hand)?],
            decks: [typed.you_deck.cards()?, typed.enemy_deck.cards()?],
            ..Snapshot::of_board(board, typed.to_move)
        }
    };
    *session =
        Session::analysis_from(snapshot, session.voice(), session.episode().profile.clone())?;
    Ok(changed(session, json!({})))
}

pub fn load_episode(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    session.check_analysis()?;
    let episode = payload(value.get("episode").unwrap_or(value))?;
    *session = Session::analysis_of(episode, session.voice())?;
    Ok(changed(session, json!({})))
}

pub fn clone_state(session: &mut Session, _: &Value) -> Result<Value, Refusal> {
    let branch = session.copy_branch(session.entries().len())?;
    Ok(changed(session, json!({ "branch": branch })))
}

pub fn branch_state(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct NewBranch {
        from: Option<usize>,
        step: Option<usize>,
    }
    let NewBranch { from, step } = payload(value)?;
    session.switch_branch(from.unwrap_or(session.episode().branch))?;
    let branch = session.copy_branch(step.unwrap_or(session.entries().len()))?;
    session.switch_branch(branch)?;
    Ok(changed(session, json!({ "branch": branch })))
}

pub fn switch_branch(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    struct Wanted {
        branch: usize,
    }
    session.switch_branch(payload::<Wanted>(value)?.branch)?;
    Ok(changed(session, json!({})))
}
