//! What every call to `/api` passes through: where it is from, who made it, how often and how large.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use api::account::EXPORT_PATH;
use api::items::MOST_BODY_BYTES;
use api::progress::Sync;
use api::voice::Consult;
use api::{ApiError, ErrorCode, Reply};
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Extension, Router};
use leptos::prelude::provide_context;
use leptos::server_fn::ServerFn;
use leptos::server_fn::axum::server_fn_paths;
use protocol_core::Consultation;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::set_header::SetResponseHeaderLayer;

use super::origin::text;
use super::{App, Caller, export};

const BODY_WAIT: Duration = Duration::from_secs(60);
const SMALL_BODY_BYTES: u64 = 16_000;
/// A saved hand's reply is under this, and not worth the time.
const COMPRESS_ABOVE: u16 = 4096;

pub(super) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    let unknown = ErrorCode::NotFound.because("There is no such server function.");
    server_fn_paths()
        .fold(Router::new(), |routes, (path, _)| routes.route(path, post(call)))
        .route(EXPORT_PATH, get(export::download))
        .route_layer(from_fn_with_state(app.clone(), admit))
        .route("/api/{*unknown}", any(async || unknown))
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            HeaderValue::from_static("no-store"),
        ))
        .layer(
            CompressionLayer::new()
                .quality(CompressionLevel::Fastest)
                .compress_when(SizeAbove::new(COMPRESS_ABOVE)),
        )
}

async fn admit(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Reply<Response> {
    app.proxies.check_same_site(peer.ip(), request.headers())?;
    let caller = Caller::identify(app, peer.ip(), request.headers()).await?;
    // What is too large is refused at once, and what must wait does so before its body is read.
    check_length(&request)?;
    let place = if is_large(&request) { Some(caller.share().place().await?) } else { None };
    request.extensions_mut().insert(caller);
    let response = next.run(request).await;
    Ok(match place {
        Some(place) => place.hold_for(response),
        None => response,
    })
}

/// Whether the request or its reply may take much memory.
fn is_large(request: &Request) -> bool {
    [Sync::PATH, EXPORT_PATH].contains(&request.uri().path())
        || request.body().size_hint().upper().is_none_or(|bytes| bytes > SMALL_BODY_BYTES)
}

/// A consultation's position is JSON of any shape, which can take a hundred times its size once parsed.
fn most_bytes(path: &str) -> usize {
    if path == Consult::PATH { Consultation::LARGEST } else { MOST_BODY_BYTES }
}

fn too_large(most: usize) -> ApiError {
    let size = if most < 1_000_000 {
        format!("{} KB", most / 1000)
    } else {
        format!("{} MB", most / 1_000_000)
    };
    ErrorCode::TooLarge.because(format!("This request may hold {size} at most."))
}

fn check_length(request: &Request) -> Reply<()> {
    let most = most_bytes(request.uri().path());
    if request.body().size_hint().lower() > most as u64 { Err(too_large(most)) } else { Ok(()) }
}

async fn call(Extension(caller): Extension<Caller>, request: Request) -> Reply<Response> {
    let (mut head, body) = request.into_parts();
    if !text(&head.headers, header::CONTENT_TYPE)
        .is_some_and(|kind| kind.starts_with("application/json"))
    {
        return Err(ErrorCode::Invalid.because("Send JSON, with Content-Type: application/json."));
    }
    let most = most_bytes(head.uri.path());
    let body = tokio::time::timeout(BODY_WAIT, to_bytes(body, most))
        .await
        .map_err(|_| ErrorCode::Unavailable.because("The request took over a minute to arrive."))?
        .map_err(|_| too_large(most))?;
    // Leptos would redirect a caller who accepts HTML, as if a form had been sent.
    head.headers.remove(header::ACCEPT);
    let request = Request::from_parts(head, Body::from(body));
    let provide = move || {
        provide_context(caller.clone());
        api::backend::provide(Arc::new(caller.clone()));
    };
    let response =
        leptos_axum::handle_server_fns_with_context(provide, request).await.into_response();
    if response.status() != StatusCode::INTERNAL_SERVER_ERROR {
        return Ok(response);
    }
    // Leptos gives every error that status.
    let body = to_bytes(response.into_body(), usize::MAX).await.map_err(api::internal)?;
    Err(serde_json::from_slice::<ApiError>(&body).unwrap_or_else(api::internal))
}
