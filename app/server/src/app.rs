//! What every request shares. Nothing here must outlive the process, so any server can take any request.

use std::sync::Arc;
use std::time::Duration;

use api::viewer::SitePolicy;
use api::{ErrorCode, Reply};
use coach::audit::{Flaw, is_id};
use tokio::sync::Semaphore;

use super::accounts::Accounts;
use super::limits::Limits;
use super::model::Relay;
use super::monitoring::Metrics;
use super::origin::Proxies;
use super::shares::Shares;
use super::store::{Rules, Store};
use super::{Config, ServerError, now};

const TIDY_EVERY: Duration = Duration::from_secs(5);

pub struct App {
    pub store: Store,
    pub accounts: Accounts,
    pub relay: Option<Relay>,
    pub(super) policy: SitePolicy,
    pub(super) rules: Rules,
    pub(super) limits: Limits,
    pub(super) shares: Shares,
    pub(super) proxies: Proxies,
    pub(super) metrics: Metrics,
    /// One for each core, and never one alone, which a single account could hold.
    engines: Arc<Semaphore>,
}

impl App {
    pub(super) async fn open(config: &Config) -> Result<Self, ServerError> {
        let relay = Relay::new(&config.model)?;
        let policy = config.policy(relay.is_some())?;
        let store = config.database.open().await?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            accounts: Accounts::new(store.clone()),
            store,
            relay,
            rules: Rules::new(policy.thresholds.clone()),
            policy,
            limits: Limits::new(config.requests_per_minute, config.password_attempts_per_minute),
            shares: Shares::new(config.work_seconds_per_minute),
            proxies: Proxies(config.trusted_proxy.clone()),
            metrics: Metrics::install(config.metrics_token.as_deref()),
            engines: Arc::new(Semaphore::new(cores.max(2))),
        })
    }

    pub(super) async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            self.limits.forget_idle();
            self.shares.forget_idle();
            self.metrics.tidy();
        }
    }

    /// Whether [`compute`](Self::compute) would take the last core, which the database and the other requests need.
    pub(super) fn is_busy(&self) -> bool {
        self.engines.available_permits() <= 1
    }

    /// Runs the game's engine off the async threads.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Reply<T> {
        off_thread(&self.engines, work).await
    }

    pub async fn count_guest(&self, guest: &str) -> Reply<()> {
        self.note_guest(guest, false).await
    }

    /// A count that fails must not fail the sign-up.
    pub async fn count_conversion(&self, guest: &str) {
        _ = self.note_guest(guest, true).await;
    }

    async fn note_guest(&self, guest: &str, is_converted: bool) -> Reply<()> {
        if !is_id(guest) {
            return Err(
                ErrorCode::Invalid.because(format!("That is not a guest's id: {}.", Flaw::Id))
            );
        }
        Ok(self.store.note_guest(guest, now(), is_converted).await?)
    }
}

/// The permit is held until the work ends, even if the request is abandoned first.
pub(super) async fn off_thread<T: Send + 'static>(
    permits: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Reply<T> {
    let permit = permits.clone().acquire_owned().await.map_err(api::internal)?;
    let running = tokio::task::spawn_blocking(move || {
        let _held = permit;
        work()
    });
    running.await.map_err(api::internal)
}
