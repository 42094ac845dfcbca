//! Any of the three sessions, driven by the bridge's messages.

mod analysis;
mod live;
mod payloads;
mod self_play;

use payloads::{Ask, Predict, Recommend, Scope, Share, Start};
use protocol::{Operated, Refusal, Request, SessionMode, Voice, payload, result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::calculator::Calculation;
use crate::{Analysis, Code, Episode, HeroView, Live, SelfPlay, Snapshot};

/// The ops of every mode, and then each mode's own, in the order of [`SessionMode::ALL`].
const SHARED_OPS: &str = "get_state recommend_moves get_prediction ask undo export_episode export_snapshot export_phh share_link equity";
const OWN_OPS: [&str; 3] = [
    "sync_you_hand_from_names apply_you_move register_enemy_play report skip_to deal_board sync_board_state register_showdown next_hand export_book",
    "step watch",
    "load_snapshot load_episode load_hand build_spot seek review clone_state branch_state step sync_you_hand_from_names apply_you_move register_enemy_play deal_board sync_board_state register_showdown",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Session {
    LiveCoaching(Box<Live>),
    SelfPlay(Box<SelfPlay>),
    Analysis(Analysis),
}

impl Session {
    /// Every op that a mode takes.
    pub fn ops(mode: SessionMode) -> impl Iterator<Item = &'static str> {
        SHARED_OPS.split(' ').chain(OWN_OPS[mode as usize].split(' '))
    }

    pub fn mode(&self) -> SessionMode {
        match self {
            Self::LiveCoaching(_) => SessionMode::LiveCoaching,
            Self::SelfPlay(_) => SessionMode::SelfPlay,
            Self::Analysis(_) => SessionMode::Analysis,
        }
    }

    pub fn voice(&self) -> Voice {
        match self {
            Self::LiveCoaching(live) => live.voice(),
            Self::SelfPlay(game) => game.voice(),
            Self::Analysis(analysis) => analysis.voice(),
        }
    }

    /// What the coached seat knows now.
    pub fn hero_view(&self) -> Result<HeroView, Refusal> {
        match self {
            Self::LiveCoaching(live) => live.hero_view(),
            Self::SelfPlay(game) => game.hero_view(),
            Self::Analysis(analysis) => analysis.hero_view(),
        }
    }

    fn snapshot(&self) -> Result<Snapshot, Refusal> {
        match self {
            Self::LiveCoaching(live) => Ok(live.snapshot()),
            Self::SelfPlay(game) => Ok(game.snapshot()),
            Self::Analysis(analysis) => Ok(analysis.line()?.snapshot()),
        }
    }

    fn episode(&self) -> Episode {
        match self {
            Self::LiveCoaching(live) => live.episode(),
            Self::SelfPlay(game) => game.episode(),
            Self::Analysis(analysis) => analysis.episode(),
        }
    }

    /// The state, with the fields of `extra`.
    fn state(&self, extra: Value) -> Result<Value, Refusal> {
        let own = match self {
            Self::LiveCoaching(session) => live::state(session)?,
            Self::SelfPlay(session) => self_play::state(session)?,
            Self::Analysis(session) => analysis::state(session)?,
        };
        Ok(merged([
            json!({ "game": "holdem", "session_mode": self.mode(), "coaching_mode": self.voice() }),
            own,
            extra,
        ]))
    }

    fn refuse_op(&self, op: &str) -> Refusal {
        let takes = |mode: &SessionMode| Self::ops(*mode).any(|known| known == op);
        let candidates = Self::ops(self.mode()).map(String::from).collect();
        let refusal = match SessionMode::ALL.into_iter().find(takes) {
            Some(mode) => Code::WrongSessionMode.because(format!(
                "`{op}` belongs to {}, and this session is {}.",
                mode.name().to_lowercase(),
                self.mode().name().to_lowercase()
            )),
            None => Code::UnknownOp.because(format!(
                "Hold'em has no op `{}`.",
                op.chars().take(60).collect::<String>()
            )),
        };
        Refusal { candidates, ..refusal }
    }
}

impl Operated for Session {
    fn start(value: &Value) -> Result<(Self, Value), Refusal> {
        let Start { session_mode, coaching_mode } = payload(value)?;
        let voice = coaching_mode.unwrap_or_default();
        let (session, extra) = match session_mode {
            SessionMode::LiveCoaching => (
                Self::LiveCoaching(live::start(value, voice)?.into()),
                json!({ "notice": live::NOTICE }),
            ),
            SessionMode::SelfPlay => {
                (Self::SelfPlay(SelfPlay::new(&payload(value)?, voice)?.into()), Value::Null)
            }
            SessionMode::Analysis => (Self::Analysis(analysis::start(value, voice)?), Value::Null),
        };
        let state = session.state(extra)?;
        Ok((session, state))
    }

    fn operate(&mut self, request: &Request) -> Result<Value, Refusal> {
        let (op, value) = (request.op.as_str(), &request.payload);
        if !Self::ops(self.mode()).any(|known| known == op) {
            return Err(self.refuse_op(op));
        }
        let extra = match (op, &mut *self) {
            ("get_state", _) => Value::Null,
            ("recommend_moves", _) => {
                return result(self.hero_view()?.recommend(payload::<Recommend>(value)?.top_n)?);
            }
            ("get_prediction", _) => {
                return predict(&self.hero_view()?, payload::<Predict>(value)?.mode);
            }
            ("ask", _) => return result(self.hero_view()?.ask(&payload::<Ask>(value)?.question)?),
            ("export_episode", _) => return result(self.episode().annotated()),
            ("export_snapshot", _) => return result(self.snapshot()?),
            ("export_phh", _) => return Ok(json!({ "phh": self.snapshot()?.phh()? })),
            ("share_link", _) => return share(self.snapshot()?, payload(value)?),
            ("equity", _) => return equity(value),
            ("export_book", Self::LiveCoaching(session)) => return result(session.book()),
            ("review", Self::Analysis(session)) => return result(session.line()?.review()),
            (_, Self::LiveCoaching(session)) => live::operate(session, op, value)?,
            (_, Self::SelfPlay(session)) => self_play::operate(session, op, value)?,
            (_, Self::Analysis(session)) => analysis::operate(session, op, value)?,
        };
        self.state(extra)
    }
}

fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = objects
        .into_iter()
        .filter_map(|object| if let Value::Object(fields) = object { Some(fields) } else { None });
    Value::Object(fields.flatten().collect())
}

fn predict(hero_view: &HeroView, scope: Scope) -> Result<Value, Refusal> {
    let mut prediction = result(hero_view.predict())?;
    let left_out: &[&str] = match scope {
        Scope::Full => &[],
        Scope::Ranges => &["response", "text"],
        Scope::Responses => &["range_share", "likely_hands", "holdings", "text"],
    };
    for opponent in prediction["opponents"]
        .as_array_mut()
        .into_iter()
        .flatten()
        .filter_map(Value::as_object_mut)
    {
        opponent.retain(|field, _| !left_out.contains(&field.as_str()));
    }
    Ok(prediction)
}

fn share(snapshot: Snapshot, share: Share) -> Result<Value, Refusal> {
    let snapshot = if share.puzzle { snapshot.as_puzzle() } else { snapshot };
    let code = if share.anonymous { snapshot.anonymous()? } else { snapshot }.to_code();
    Ok(json!({ "path": format!("{}#{code}", crate::REPLAYER_PATH), "code": code }))
}

fn equity(value: &Value) -> Result<Value, Refusal> {
    let mut calculation = Calculation::start(&payload(value)?)?;
    while calculation.refine() {}
    result(calculation.estimate())
}
