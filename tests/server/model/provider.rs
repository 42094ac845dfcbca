//! A language model on loopback, which does as it is told.

use std::sync::{Arc, Mutex};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Json, Router};
use serde_json::{Value, json};

#[derive(Clone)]
pub enum Script {
    /// A status, a `Retry-After` and a body.
    Replies(u16, Option<String>, String),
    Hangs,
    /// Replies as another script does, chosen by the request.
    Depends(Arc<dyn Fn(&Value) -> Script + Send + Sync>),
}

impl Script {
    pub fn body(body: Value) -> Self {
        Self::Replies(200, None, body.to_string())
    }

    /// In OpenAI's protocol.
    pub fn says(text: &str) -> Self {
        Self::ends(text, "stop")
    }

    pub fn ends(text: &str, reason: &str) -> Self {
        Self::body(json!({
            "choices": [{"message": {"content": text}, "finish_reason": reason}],
            "usage": {"prompt_tokens": 300, "completion_tokens": 20},
        }))
    }
}

#[derive(Clone)]
pub struct Heard {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Value,
}

#[derive(Clone)]
pub struct Provider {
    pub url: String,
    state: Arc<Mutex<(Script, Vec<Heard>)>>,
}

impl Provider {
    pub async fn start(script: Script) -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let provider = Self { url, state: Arc::new(Mutex::new((script, Vec::new()))) };
        let routes = Router::new().fallback(answer).with_state(provider.clone());
        tokio::spawn(async { axum::serve(listener, routes).await });
        provider
    }

    pub fn follow(&self, script: Script) {
        self.state.lock().unwrap().0 = script;
    }

    pub fn heard(&self) -> Vec<Heard> {
        self.state.lock().unwrap().1.clone()
    }

    pub fn options<'a>(&'a self, more: &[&'a str]) -> Vec<&'a str> {
        [&["--llm-url", &self.url, "--llm-model", "tiny"], more].concat()
    }
}

async fn answer(
    State(provider): State<Provider>,
    uri: Uri,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Response {
    let script = {
        let mut state = provider.state.lock().unwrap();
        let script =
            if let Script::Depends(choose) = &state.0 { choose(&body) } else { state.0.clone() };
        state.1.push(Heard { path: uri.to_string(), headers, body });
        script
    };
    let Script::Replies(status, wait, body) = script else { return std::future::pending().await };
    (
        StatusCode::from_u16(status).unwrap(),
        AppendHeaders(wait.map(|wait| ("retry-after", wait))),
        body,
    )
        .into_response()
}
