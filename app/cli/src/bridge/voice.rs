//! Lets a language model word the answer to `ask`, through the server's own guard, relay and check.

use std::net::Ipv4Addr;

use api::Reply;
use api::voice::{Fallback, Wording};
use protocol_core::{Consultation, Exchange, Request, Task};
use queens_blood::Side;
use serde_json::{Value, json};
use server::accounts::name_key;
use server::guard_coach;
use server::model::{Relay, Spender};
use server::store::{Opening, Store};
use tokio::runtime::Runtime;

use super::{Args, Session};
use crate::Failure;

pub struct ModelVoice {
    relay: Relay,
    /// Absent unless a database or an account was named. Whoever holds the key then answers for its use.
    store: Option<Store>,
    name_key: Option<String>,
    needs_account: bool,
    /// The position last asked about, and what was said of it.
    conversation: (Value, Vec<Exchange>),
    runtime: Runtime,
}

impl ModelVoice {
    /// Absent if no model is configured.
    pub fn new(args: &Args) -> Result<Option<Self>, Failure> {
        let Some(relay) =
            Relay::new(&args.model).map_err(|error| Failure::Usage(error.to_string()))?
        else {
            return Ok(None);
        };
        let (runtime, mut store) = (crate::runtime()?, None);
        if args.account.is_some() || args.database.is_given() {
            let opening =
                if args.account.is_some() { Opening::Existing } else { Opening::CreateIfMissing };
            store =
                Some(runtime.block_on(args.database.open_as(opening)).map_err(Failure::refused)?);
        }
        if let Some((name, store)) = args.account.as_ref().zip(store.as_ref()) {
            let found =
                runtime.block_on(store.account_named(&name_key(name))).map_err(Failure::refused)?;
            found.ok_or_else(|| Failure::Refused(format!("there is no user named “{name}”")))?;
        }
        let (name_key, needs_account) =
            (args.account.as_deref().map(name_key), args.guests.need_account());
        Ok(Some(Self {
            relay,
            store,
            name_key,
            needs_account,
            conversation: Default::default(),
            runtime,
        }))
    }

    /// `result` is the engine's, and is returned as it is for any other op.
    pub fn reword(&mut self, session: &Session, request: &Request, mut result: Value) -> Value {
        let Some(question) = request.payload["question"].as_str().filter(|_| request.op == "ask")
        else {
            return result;
        };
        let task = Task::question(question, &[]);
        let Ok(mut consultation) = (match session {
            Session::Holdem(session) => narration::hand::of_session(session, task),
            Session::QueensBlood(session) => {
                let side =
                    serde_json::from_value(request.payload["side"].clone()).unwrap_or(Side::You);
                narration::queens_blood::of_session(session, side, task)
            }
        }) else {
            return result;
        };
        if self.conversation.0 != consultation.position {
            self.conversation = (consultation.position.clone(), Vec::new());
        }
        consultation.task = Task::question(question, &self.conversation.1);
        match self.runtime.block_on(self.consult(consultation)) {
            Ok(Wording::Model { text }) => {
                result["engine_text"] = std::mem::replace(&mut result["text"], json!(text));
                result["source"] = json!("model");
            }
            Ok(Wording::Engine { reason }) => result["fallback"] = json!(reason),
            Err(error) => result["fallback"] = json!(error.code),
        }
        let answer = result["text"].as_str().unwrap_or_default().into();
        self.conversation.1.push(Exchange { question: question.into(), answer });
        result
    }

    async fn consult(&self, consultation: Consultation) -> Reply<Wording> {
        let account = match self.store.as_ref().zip(self.name_key.as_ref()) {
            Some((store, name_key)) => store.account_named(name_key).await?,
            None => None,
        };
        if guard_coach(account.as_ref(), self.needs_account).is_err() {
            return Ok(Wording::Engine { reason: Fallback::Forbidden });
        }
        let spender =
            account.as_ref().map_or(Spender::Guest(Ipv4Addr::LOCALHOST.into()), |account| {
                Spender::Account(&account.id)
            });
        self.relay.consult(consultation, self.store.as_ref().map(|store| (store, spender))).await
    }
}
