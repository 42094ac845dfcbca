//! The HTTP server: server functions, accounts, the database and the relay to a language model.
//!
//! It draws nothing. The pages and their files are handed to [`serve`] as a [`Site`], so that an edit to
//! a page does not rebuild this crate.
//!
//! ```
//! use server::accounts::Accounts;
//! use server::store::Store;
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let store = Store::open(&server::store::sqlite_url(&folder.path().join("players.db"))).await?;
//! let accounts = Accounts::new(store);
//! accounts.register("Ann", "a long password".into()).await?;
//! assert!(accounts.verify("ann", "a long password".into()).await.is_ok());
//! assert!(accounts.verify("ann", "another password".into()).await.is_err());
//! # Ok(()) }
//! ```

pub mod accounts;
mod app;
mod assets;
mod caller;
mod config;
mod connections;
mod export;
mod functions;
mod gateway;
mod limits;
mod marginals;
pub mod model;
mod monitoring;
mod offline;
mod origin;
mod shares;
mod site;
pub mod store;
mod sync;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::http::{HeaderValue, header};
use axum::middleware::from_fn;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

pub use app::App;
pub use assets::{Asset, Assets, Content};
pub use caller::{Caller, guard_coach};
pub use config::{Config, Database, Guests};
pub use monitoring::start_logging;
pub use site::Site;
use store::StoreError;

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
pub async fn serve(
    site: &'static Site,
    config: &Config,
    ready: impl FnOnce(SocketAddr),
) -> Result<(), ServerError> {
    let options = config.leptos_options(&site.assets)?;
    let listener =
        TcpListener::bind(options.site_addr).await.map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => ServerError::AddressInUse(options.site_addr),
            _ => ServerError::Listen(options.site_addr, error),
        })?;
    let app = Arc::new(App::open(config).await?);
    tokio::spawn(app.clone().keep_tidy());
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    let routes = monitoring::routes()
        .merge(gateway::routes(&app))
        .with_state(app.clone())
        .merge(site.assets.routes())
        .merge(offline::routes(site, &app.policy))
        .merge((site.pages)(options, &app.policy).layer(CompressionLayer::new()))
        .layer(from_fn(monitoring::observe))
        .layer(header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(header(header::REFERRER_POLICY, "same-origin"));
    let (interrupted, patience) =
        (interrupted(), Duration::from_secs(config.idle_timeout.get().into()));
    ready(listener.local_addr()?);
    connections::serve(listener, routes, patience, interrupted).await;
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
