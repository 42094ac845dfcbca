//! The ops of analysis.

use holdem::HandRecord;
use protocol::{Refusal, Voice, payload, result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::merged;
use super::payloads::{AnySeat, Cards, Showdown, Step};
use crate::analysis::Spot;
use crate::view::Sight;
use crate::{Analysis, Code, Episode, Snapshot};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    Text(String),
    Link(String),
    Record(Box<HandRecord>),
}

#[derive(Deserialize)]
struct Seek {
    line: Option<usize>,
    at: Option<usize>,
    you: Option<usize>,
}

/// Builds a spot if the payload has a table, and otherwise starts empty.
pub fn start(value: &Value, voice: Voice) -> Result<Analysis, Refusal> {
    let mut analysis = Analysis::new(voice);
    if value.get("stacks").or(value.get("blinds")).is_some() {
        operate(&mut analysis, "build_spot", value)?;
    }
    Ok(analysis)
}

pub fn state(analysis: &Analysis) -> Result<Value, Refusal> {
    let lines = json!({ "lines": analysis.lines().len() });
    let Ok(line) = analysis.line() else { return Ok(lines) };
    let mut events = line.told(Sight::Everything);
    events.truncate(line.at());
    let own = json!({
        "line": analysis.current(),
        "at": line.at(),
        "length": line.events(),
        "origin": line.origin(),
        "drawn": line.drawn(),
        "events": events,
    });
    Ok(merged([result(line.view(Sight::Everything)?)?, lines, own]))
}

/// Gives what the reply holds besides the state.
pub fn operate(analysis: &mut Analysis, op: &str, value: &Value) -> Result<Value, Refusal> {
    match op {
        "load_snapshot" => {
            analysis.load(&[Snapshot::from_json(value.get("snapshot").unwrap_or(value))?])?
        }
        "load_episode" => {
            analysis.load_episode(&Episode::from_json(value.get("episode").unwrap_or(value))?)?
        }
        "load_hand" => match payload(value)? {
            Source::Text(text) => analysis.load_history(text.as_bytes())?,
            Source::Link(link) => analysis.load(&[Snapshot::from_code(&link)?])?,
            Source::Record(record) => analysis.load(&[Snapshot::of(&record)])?,
        },
        "build_spot" => analysis.load(&[payload::<Spot>(value)?.at_table(&payload(value)?)?])?,
        "seek" => {
            let Seek { line, at, you } = payload(value)?;
            analysis.look(line, at, you)?;
        }
        "clone_state" => analysis.clone_line()?,
        "branch_state" => analysis.branch(&payload(value)?)?,
        "step" => analysis.step(payload::<Step>(value)?.until)?,
        "sync_you_hand_from_names" => analysis
            .set_cards(payload::<AnySeat>(value)?.seat, Some(&payload::<Cards>(value)?.cards))?,
        "apply_you_move" => {
            analysis.play_yours(payload(value)?)?;
            let line = analysis.line()?;
            return Ok(json!({ "verdict": line.verdict_at(line.at().saturating_sub(1)) }));
        }
        "register_enemy_play" => {
            analysis.play_theirs(payload::<AnySeat>(value)?.seat, payload(value)?)?
        }
        "deal_board" => analysis.deal(&payload::<Cards>(value)?.cards)?,
        "sync_board_state"
            if ["stacks", "pot", "folded"].iter().any(|field| value.get(field).is_some()) =>
        {
            return Err(Code::WrongSessionMode.because("In analysis the stacks and the pot follow from the betting. Build the spot to change them."));
        }
        "sync_board_state" => analysis.set_board(&payload::<Cards>(value)?.cards)?,
        "register_showdown" => analysis.show(&payload::<Showdown>(value)?.reveals()?)?,
        "undo" => analysis.undo()?,
        _ => return Err(Code::UnknownOp.because(format!("Analysis has no op `{op}`."))),
    }
    Ok(Value::Null)
}
