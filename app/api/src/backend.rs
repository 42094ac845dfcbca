//! The seam between the server functions and the server that answers them.

use std::sync::Arc;

use async_trait::async_trait;
use leptos::prelude::{provide_context, use_context};
use protocol_core::Consultation;

use crate::account::Welcome;
use crate::admin::{Directory, GroupChange};
use crate::insights::{Insights, Marginal};
use crate::progress::{Mark, MarkedSync, SavedProgress};
use crate::viewer::Account;
use crate::voice::Wording;
use crate::{Reply, internal};

/// Answers one caller. Each method is documented at the server function of the same name.
#[async_trait]
pub trait Backend: Send + Sync {
    async fn register(
        &self,
        name: String,
        password: String,
        guest: Option<String>,
    ) -> Reply<Welcome>;
    async fn sign_in(&self, name: String, password: String) -> Reply<Account>;
    async fn sign_out(&self) -> Reply<()>;
    async fn change_password(&self, current: String, new: String) -> Reply<()>;
    async fn recover(&self, name: String, code: String, password: String) -> Reply<Welcome>;
    async fn new_recovery_code(&self, password: String) -> Reply<String>;
    async fn delete_account(&self, password: String) -> Reply<()>;
    async fn admin_directory(&self, search: String) -> Reply<Directory>;
    async fn admin_change_group(&self, change: GroupChange) -> Reply<()>;
    async fn admin_insights(&self) -> Reply<Insights>;
    async fn admin_marginals(&self) -> Reply<Vec<Marginal>>;
    async fn sync(
        &self,
        account: String,
        items: Vec<String>,
        after: u64,
        mark: Option<Mark>,
    ) -> Reply<MarkedSync>;
    async fn saved_progress(&self, account: String) -> Reply<SavedProgress>;
    async fn viewer(&self) -> Reply<Option<Account>>;
    async fn coach_access(&self) -> Reply<()>;
    async fn count_guest(&self, guest: String) -> Reply<()>;
    async fn consult(&self, consultation: Consultation) -> Reply<Wording>;
}

/// Makes `backend` the one that answers the request in hand.
pub fn provide(backend: Arc<dyn Backend>) {
    provide_context(backend);
}

pub(crate) fn current() -> Reply<Arc<dyn Backend>> {
    use_context().ok_or_else(|| internal("a server function ran without its backend"))
}
