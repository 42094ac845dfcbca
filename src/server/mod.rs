//! The HTTP server: pages, embedded assets, server functions, accounts and the store.

pub mod accounts;
mod app;
mod assets;
mod caller;
mod config;
mod errors;
mod export;
mod gateway;
mod limits;
mod marginals;
pub mod model;
mod monitoring;
mod offline;
mod origin;
mod pages;
pub mod store;
mod sync;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::http::{HeaderValue, header};
use axum::middleware::from_fn;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tower_http::set_header::SetResponseHeaderLayer;

pub use app::App;
pub use caller::{Caller, guard_coach};
pub use config::{Config, Database, Guests};
pub use monitoring::start_logging;
use store::StoreError;

/// How long requests in progress have to finish after an interrupt.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("{0} is already in use: stop the program that has it, or choose another with --addr")]
    AddressInUse(SocketAddr),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("the site's settings cannot be read: {0}")]
    Site(#[from] leptos::config::errors::LeptosConfigError),
    #[error(
        "there is no data directory for this user: give --database-url, as in sqlite://cardcaddy.db"
    )]
    NoDataDirectory,
    #[error("the skill thresholds in {0} cannot be used: {1}")]
    Thresholds(std::path::PathBuf, String),
    #[error(transparent)]
    Model(#[from] model::ModelError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the server stopped: {0}")]
    Stopped(#[from] io::Error),
}

/// Serves until interrupted. `ready` is told the address once requests can be taken.
pub async fn serve(config: &Config, ready: impl FnOnce(SocketAddr)) -> Result<(), ServerError> {
    let site = config.site()?;
    let listener = TcpListener::bind(site.site_addr).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => ServerError::AddressInUse(site.site_addr),
        _ => ServerError::Listen(site.site_addr, error),
    })?;
    let app = Arc::new(App::open(config).await?);
    tokio::spawn(app.clone().keep_tidy());
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    let routes = monitoring::routes()
        .merge(gateway::routes(&app))
        .with_state(app.clone())
        .merge(assets::routes(&site))
        .merge(offline::routes(&app.policy))
        .merge(pages::routes(site, &app.policy))
        .layer(from_fn(monitoring::observe))
        .layer(header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(header(header::REFERRER_POLICY, "same-origin"));
    let (interrupted, mut stopping) = (interrupted(), tokio::sync::watch::channel(()));
    ready(listener.local_addr()?);
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    let serving = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(async move {
            interrupted.await;
            tracing::info!("finishing the requests in progress");
            _ = stopping.0.send(());
        });
    let overdue = async {
        _ = stopping.1.changed().await;
        tokio::time::sleep(SHUTDOWN_GRACE).await;
    };
    tokio::select! {
        served = serving => served?,
        () = overdue => tracing::warn!("some requests did not finish"),
    }
    app.store.close().await;
    Ok(())
}

/// An HTTP client cannot be made until this has been called.
#[expect(
    deprecated,
    reason = "ring lacks post-quantum key exchange, but builds in seconds anywhere"
)]
pub fn install_tls() {
    _ = rustls::crypto::ring::default_provider().install_default();
}

/// Milliseconds since 1970, UTC.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

/// Listens from the moment that it is called.
fn interrupted() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    async {
        #[cfg(unix)]
        if let Ok(mut terminate) = terminate {
            return tokio::select! {
                _ = terminate.recv() => {}
                _ = tokio::signal::ctrl_c() => {}
            };
        }
        _ = tokio::signal::ctrl_c().await;
    }
}
