//! Every bridge op, as JSON in and JSON out. docs/bridge-queens-blood.md is the reference.

mod advising;
mod payloads;
mod playing;
mod state;
mod studying;

use payloads::Start;
use protocol::{Operated, Refusal, Request, SessionMode, payload, result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::decks::copy_warnings;
use crate::prose::quoted;
use crate::{Code, Move, Session, Setup, Side};

type Handler = fn(&mut Session, &Value) -> Result<Value, Refusal>;

const OPS: [(&str, Handler); 27] = [
    ("sync_you_hand_from_names", playing::sync_hand),
    ("register_you_draw", playing::register_draw),
    ("apply_you_mulligan", |session, it| playing::mulligan(session, it, Side::You)),
    ("apply_enemy_mulligan", |session, it| playing::mulligan(session, it, Side::Enemy)),
    ("apply_you_move", |session, it| playing::play(session, it, Side::You)),
    ("register_enemy_play", |session, it| playing::play(session, it, Side::Enemy)),
    ("end_turn_you", |session, _| playing::make(session, Side::You, Move::Pass)),
    ("end_turn_enemy", |session, _| playing::make(session, Side::Enemy, Move::Pass)),
    ("check_board_state", playing::check_board),
    ("sync_board_state", playing::sync_board),
    ("correct_tile", playing::correct_tile),
    ("step", playing::step),
    ("undo", |session, _| session.undo().map(|()| changed(session, json!({})))),
    ("recommend_mulligan", advising::recommend_mulligan),
    ("recommend_moves", advising::recommend_moves),
    ("get_prediction", advising::get_prediction),
    ("ask", advising::ask),
    ("review_episode", advising::review),
    ("get_state", get_state),
    ("get_card", get_card),
    ("export_episode", |session, _| result(session.episode())),
    ("export_snapshot", studying::export_snapshot),
    ("load_snapshot", studying::load_snapshot),
    ("load_episode", studying::load_episode),
    ("clone_state", studying::clone_state),
    ("branch_state", studying::branch_state),
    ("switch_branch", studying::switch_branch),
];

pub fn op_names() -> impl Iterator<Item = &'static str> {
    OPS.iter().map(|(name, _)| *name)
}

impl Operated for Session {
    fn start(value: &Value) -> Result<(Self, Value), Refusal> {
        let start: Start = payload(value)?;
        let (you_deck, mut enemy_deck) = (start.you_deck.deck()?, start.enemy_deck.deck()?);
        let mut profile = start.enemy_profile.deck()?;
        // A live enemy's deck can only be a belief about it.
        if start.session_mode == SessionMode::LiveCoaching && profile.is_empty() {
            profile = std::mem::take(&mut enemy_deck);
        }
        let warnings = [copy_warnings(&you_deck), copy_warnings(&enemy_deck)].concat();
        let Start { session_mode: mode, rules, first, seed, human, .. } = start;
        let voice = start.coaching_mode.unwrap_or_default();
        let session =
            Setup { mode, voice, rules, first, you_deck, enemy_deck, profile, seed, human }
                .begin()?;
        let fields = json!({ "session_mode": mode, "coaching_mode": voice, "warnings": warnings });
        let started = changed(&session, fields);
        Ok((session, started))
    }

    fn operate(&mut self, request: &Request) -> Result<Value, Refusal> {
        let (_, handler) =
            OPS.iter().find(|(name, _)| *name == request.op).ok_or_else(|| Refusal {
                candidates: op_names().map(String::from).collect(),
                ..Code::UnknownOp
                    .because(format!("Queen's Blood has no op {}.", quoted(&request.op)))
            })?;
        // An op may take several steps, and a refusal at any of them must change nothing.
        let mut draft = self.clone();
        let result = handler(&mut draft, &request.payload)?;
        *self = draft;
        Ok(result)
    }
}

/// The result of an op that changes the game: its own fields, and the new state.
fn changed(session: &Session, mut fields: Value) -> Value {
    fields["state"] = state::state(session, session.player());
    fields
}

/// Whose eyes an op looks through. In analysis that is the side to move, if its hand is known.
fn persona(session: &Session, asked: Option<Side>) -> Result<Side, Refusal> {
    let mover = session.game().turn().side();
    let follows = session.mode() == SessionMode::Analysis && session.game().knows_hand(mover);
    let side = asked.unwrap_or(if follows { mover } else { session.player() });
    session.check_access(side).map(|()| side)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Persona {
    #[serde(alias = "side")]
    persona: Option<Side>,
}

fn get_state(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let asked = payload::<Persona>(value)?.persona.unwrap_or(session.player());
    Ok(state::state(session, persona(session, Some(asked))?))
}

fn get_card(_: &mut Session, value: &Value) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    struct Wanted {
        #[serde(alias = "card_id")]
        card: crate::cards::CardName,
    }
    Ok(state::card_facts(payload::<Wanted>(value)?.card.resolve()?))
}
