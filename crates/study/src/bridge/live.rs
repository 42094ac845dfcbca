//! The ops of live coaching.

use protocol::{Refusal, Voice, payload, result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::merged;
use super::payloads::{AnySeat, Cards, OneSeat, Showdown};
use crate::live::Book;
pub use crate::live::NOTICE;
use crate::{Code, Live};

#[derive(Deserialize)]
struct Opponents {
    book: Option<Book>,
}

#[derive(Deserialize)]
struct Said {
    text: String,
}

pub fn start(value: &Value, voice: Voice) -> Result<Live, Refusal> {
    Live::new(&payload(value)?, voice, payload::<Opponents>(value)?.book.unwrap_or_default())
}

pub fn state(live: &Live) -> Result<Value, Refusal> {
    Ok(merged([result(live.view())?, json!({ "hand_number": live.hand_number() })]))
}

/// Gives what the reply holds besides the state.
pub fn operate(live: &mut Live, op: &str, value: &Value) -> Result<Value, Refusal> {
    match op {
        "sync_you_hand_from_names" => {
            if payload::<AnySeat>(value)?.seat.is_some_and(|seat| live.view().you != Some(seat)) {
                return Err(Code::WrongSessionMode.because(
                    "In live coaching an opponent's cards are known only once they are shown.",
                ));
            }
            live.set_cards(&payload::<Cards>(value)?.cards)?;
        }
        "apply_you_move" => {
            live.play_yours(payload(value)?)?;
            return Ok(json!({ "verdict": live.hero_view()?.last_verdict() }));
        }
        "register_enemy_play" => {
            live.play_theirs(payload::<AnySeat>(value)?.seat, payload(value)?)?
        }
        "report" => live.report(&payload::<Said>(value)?.text)?,
        "skip_to" => live.skip_to(payload::<OneSeat>(value)?.seat)?,
        "deal_board" => live.deal(&payload::<Cards>(value)?.cards)?,
        "sync_board_state" => return Ok(json!({ "notes": live.resync(&payload(value)?)? })),
        "register_showdown" => live.show(&payload::<Showdown>(value)?.reveals()?)?,
        "next_hand" => return Ok(json!({ "notes": live.next_hand(&payload(value)?)? })),
        "undo" => live.undo()?,
        _ => return Err(Code::UnknownOp.because(format!("Live coaching has no op `{op}`."))),
    }
    Ok(Value::Null)
}
