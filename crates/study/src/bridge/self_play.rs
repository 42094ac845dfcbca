//! The ops of self-play.

use protocol::{Refusal, payload, result};
use serde_json::{Value, json};

use super::merged;
use super::payloads::{OneSeat, Step};
use crate::{Code, SelfPlay};

pub fn state(game: &SelfPlay) -> Result<Value, Refusal> {
    let own = json!({ "seed": game.seed(), "hand_number": game.hand_number(), "events": game.told()?, "standings": game.standings() });
    Ok(merged([result(game.view()?)?, own]))
}

/// Gives what the reply holds besides the state.
pub fn operate(game: &mut SelfPlay, op: &str, value: &Value) -> Result<Value, Refusal> {
    match op {
        "step" => {
            let Step { until, count } = payload(value)?;
            game.step(until, count.unwrap_or(1))?;
            return Ok(json!({ "last": game.told()?.last() }));
        }
        "watch" => game.watch(payload::<OneSeat>(value)?.seat)?,
        "undo" => game.undo()?,
        _ => return Err(Code::UnknownOp.because(format!("Self-play has no op `{op}`."))),
    }
    Ok(Value::Null)
}
