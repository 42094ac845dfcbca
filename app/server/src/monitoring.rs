//! Health, metrics and logs. None of them holds a request's body, query or headers.

use std::io::IsTerminal;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use api::Reply;
use axum::Router;
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::accounts::secrets::digest;
use super::config::LogFormat;
use super::origin::text;
use super::{App, Caller, Config, now};

const SECONDS: [f64; 11] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0];

pub fn start_logging(config: &Config) {
    // Libraries would log statements and headers at their lower levels.
    let for_libraries = config.log_level.min(Level::WARN);
    let filter = Targets::new()
        .with_default(for_libraries)
        .with_target(env!("CARGO_CRATE_NAME"), config.log_level)
        // A target is a prefix, and this library's name begins with ours.
        .with_target("server_fn", for_libraries);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let lines = match config.log_format {
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
}

pub(super) struct Metrics {
    /// Absent if this process already had a recorder.
    handle: Option<PrometheusHandle>,
    token_digest: Option<String>,
}

impl Metrics {
    pub fn install(token: Option<&str>) -> Self {
        let handle = PrometheusBuilder::new()
            .set_buckets(&SECONDS)
            .and_then(PrometheusBuilder::install_recorder);
        Self {
            handle: handle.ok(),
            token_digest: token.map(str::trim).filter(|token| !token.is_empty()).map(digest),
        }
    }

    pub fn tidy(&self) {
        self.handle.iter().for_each(PrometheusHandle::run_upkeep);
    }
}

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new().route("/healthz", get(health)).route("/metrics", get(scrape))
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match app.store.try_write(now()).await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(error) => {
            tracing::error!(%error, "the database takes no writes");
            (StatusCode::SERVICE_UNAVAILABLE, "the database takes no writes\n")
        }
    }
}

async fn scrape(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    // Comparing digests takes a time that says nothing about the token.
    let given = text(&headers, header::AUTHORIZATION)
        .and_then(|value| value.strip_prefix("Bearer "))
        .map(digest);
    if given.is_none() || given != app.metrics.token_digest {
        Caller::identify(app.clone(), peer.ip(), &headers).await?.admin()?;
    }
    let text = app.metrics.handle.as_ref().map(PrometheusHandle::render).unwrap_or_default();
    Ok(([(header::CACHE_CONTROL, "no-store")], text))
}

/// By route and not by path, so that visitors cannot invent labels.
pub(super) async fn observe(request: Request, next: Next) -> Response {
    let route = request.extensions().get().map_or("other", MatchedPath::as_str).to_string();
    let began = Instant::now();
    let response = next.run(request).await;
    let (status, seconds) = (response.status().as_u16(), began.elapsed().as_secs_f64());
    tracing::debug!(route, status, seconds, "request");
    metrics::histogram!("cardcaddy_request_seconds", "route" => route.clone()).record(seconds);
    metrics::counter!("cardcaddy_requests_total", "route" => route, "status" => status.to_string())
        .increment(1);
    response
}
