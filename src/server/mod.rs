//! The HTTP server: pages, embedded assets and the health check.

mod assets;
mod config;
mod pages;
mod store;

use std::io;
use std::net::SocketAddr;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderValue, StatusCode, header};
use axum::routing::get;
use tokio::net::TcpListener;
use tower_http::set_header::SetResponseHeaderLayer;

pub use config::Config;
use store::{Store, StoreError};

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
    let store = Store::open(&config.database_url()?).await?;
    let app = Router::new()
        .route("/healthz", get(health))
        .with_state(store.clone())
        .merge(assets::routes(&site))
        .merge(pages::routes(site))
        .layer(SetResponseHeaderLayer::overriding(
            header::X_CONTENT_TYPE_OPTIONS,
            HeaderValue::from_static("nosniff"),
        ));
    ready(listener.local_addr()?);
    axum::serve(listener, app).with_graceful_shutdown(interrupted()).await?;
    store.close().await;
    Ok(())
}

async fn health(State(store): State<Store>) -> (StatusCode, &'static str) {
    match store.format().await {
        Ok(_) => (StatusCode::OK, "ok\n"),
        Err(error) => {
            tracing::error!(%error, "the database does not answer");
            (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
        }
    }
}

async fn interrupted() {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    _ = tokio::signal::ctrl_c().await;
}
