//! Ops that ask the engine what it thinks.

use protocol::{Refusal, SessionMode, Voice, payload, result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::state::named;
use super::{Persona, persona};
use crate::{
    Briefing, Code, DEFAULT_BUDGET, Findings, MulliganAdvice, Review, SearchRequest, Session, Side,
    Verdict, prediction_lines, search,
};

/// The fields of every op here. Each op reads those that concern it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Query {
    #[serde(alias = "side")]
    persona: Option<Side>,
    coaching_mode: Option<Voice>,
    budget: Option<u32>,
    seed: Option<u64>,
    top_n: Option<usize>,
    mode: PredictionMode,
    question: String,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PredictionMode {
    #[default]
    Full,
    Tiles,
    Lane,
}

impl Query {
    fn read(session: &Session, value: &Value) -> Result<(Self, SearchRequest), Refusal> {
        let query: Self = payload(value)?;
        Code::VoiceLocked.unless(
            query.coaching_mode.is_none_or(|voice| voice == session.voice()),
            "The coaching mode is locked for the match.",
        )?;
        let side = persona(session, query.persona)?;
        let mut request = session.request(side, query.budget.unwrap_or(DEFAULT_BUDGET));
        request.seed = query.seed.unwrap_or(request.seed);
        Ok((query, request))
    }
}

fn last_verdict(session: &Session, request: &SearchRequest) -> Result<Option<Verdict>, Refusal> {
    let Some(last) = session.decisions(request.view.side, request.budget).pop() else {
        return Ok(None);
    };
    Ok(last.verdict(&search(&last.request)?))
}

pub fn recommend_mulligan(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let side = persona(session, payload::<Persona>(value)?.persona)?;
    session.game().check_hand_known(side)?;
    Code::MulliganOver.unless(session.game().may_mulligan(side), "The mulligan has gone.")?;
    let advice = MulliganAdvice::of(&session.view(side));
    let mut fields = result(&advice)?;
    fields["return"] = named(&advice.returned());
    Ok(fields)
}

pub fn recommend_moves(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let (query, request) = Query::read(session, value)?;
    let (view, voice, top_n) = (&request.view, session.voice(), query.top_n.unwrap_or(3));
    Code::InvalidPayload.unless(top_n > 0, "top_n is at least 1.")?;
    session.game().check_turn(view.side)?;
    session.game().check_hand_known(view.side)?;
    let findings = search(&request)?;
    let last = if voice == Voice::Reflective { last_verdict(session, &request)? } else { None };
    let briefing = Briefing::new(&request, &findings, voice, last.as_ref());
    let mut fields = result(briefing.recommendation(top_n))?;
    let Findings { depth, nodes, deals, solved, .. } = findings;
    fields["search"] = json!({ "depth": depth, "nodes": nodes, "deals": deals, "solved": solved, "seed": request.seed });
    fields["text"] = json!(briefing.text(top_n));
    session.log_advice(view.side, &findings);
    Ok(fields)
}

pub fn get_prediction(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let (query, request) = Query::read(session, value)?;
    // A prediction has a budget of its own.
    let prediction = search(&SearchRequest { budget: 0, ..request })?.prediction;
    let mut fields = json!({});
    if query.mode != PredictionMode::Lane {
        fields["dangerous_tiles"] = json!(prediction.dangerous_tiles);
    }
    if query.mode != PredictionMode::Tiles {
        let [top, mid, bot] = prediction.lane_percent;
        fields["likely_lane"] = json!(prediction.likely_lane);
        fields["lane_percent"] = json!({ "top": top, "mid": mid, "bot": bot });
    }
    if query.mode == PredictionMode::Full {
        let plays = prediction.likely_plays.iter().map(|play| {
            let name = play.card.map(|card| card.name());
            json!({ "tile": play.tile, "card_id": play.card, "card_name": name, "percent": play.percent })
        });
        fields["likely_plays"] = plays.collect();
        fields["lines"] = json!(prediction_lines(&prediction));
    }
    Ok(fields)
}

pub fn ask(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let (Query { question, .. }, request) = Query::read(session, value)?;
    Code::InvalidPayload.unless(!question.trim().is_empty(), "Give a question.")?;
    let short = question.chars().count() <= Briefing::LONGEST_QUESTION;
    Code::LimitExceeded.unless(short, "A question is at most 1,000 characters.")?;
    let (view, voice) = (&request.view, session.voice());
    if session.mode() == SessionMode::LiveCoaching {
        session.game().check_hand_known(view.side)?;
    }
    let (findings, last) = (search(&request)?, last_verdict(session, &request)?);
    let text = Briefing::new(&request, &findings, voice, last.as_ref()).answer(&question);
    Ok(json!({ "text": text, "source": "engine", "coaching_mode": voice }))
}

pub fn review(session: &mut Session, value: &Value) -> Result<Value, Refusal> {
    let (query, request) = Query::read(session, value)?;
    let mut verdicts = Vec::new();
    for decision in session.decisions(query.persona.unwrap_or(session.player()), request.budget) {
        verdicts.extend(decision.verdict(&search(&decision.request)?));
    }
    result(Review::of(verdicts))
}
