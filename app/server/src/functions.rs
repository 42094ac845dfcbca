//! The answers to the server functions. Each checks its caller, does the work, and replies.

use api::Reply;
use api::account::Welcome;
use api::admin::{Directory, GroupChange};
use api::backend::Backend;
use api::insights::{Insights, Marginal};
use api::progress::{Mark, MarkedSync, SavedProgress};
use api::viewer::Account;
use api::voice::{Fallback, Wording};
use async_trait::async_trait;
use protocol_core::Consultation;

use super::{Caller, now};

#[async_trait]
impl Backend for Caller {
    async fn register(
        &self,
        name: String,
        password: String,
        guest: Option<String>,
    ) -> Reply<Welcome> {
        self.attempts_password(&name)?;
        let (user, recovery_code) = self.app.accounts.register(&name, password).await?;
        if let Some(guest) = guest {
            self.app.count_conversion(&guest).await;
        }
        Ok(Welcome { account: Caller::sign_in(self, &user).await?, recovery_code })
    }

    async fn sign_in(&self, name: String, password: String) -> Reply<Account> {
        self.attempts_password(&name)?;
        let user = self.app.accounts.verify(&name, password).await?;
        Caller::sign_in(self, &user).await
    }

    async fn sign_out(&self) -> Reply<()> {
        Caller::sign_out(self).await
    }

    async fn change_password(&self, current: String, new: String) -> Reply<()> {
        let user = self.confirmed_by(current).await?;
        let user = self.app.accounts.set_password(user, new).await?;
        Caller::sign_in(self, &user).await.map(drop)
    }

    async fn recover(&self, name: String, code: String, password: String) -> Reply<Welcome> {
        self.attempts_password(&name)?;
        let (user, recovery_code) = self.app.accounts.recover(&name, &code, password).await?;
        Ok(Welcome { account: Caller::sign_in(self, &user).await?, recovery_code })
    }

    async fn new_recovery_code(&self, password: String) -> Reply<String> {
        let user = self.confirmed_by(password).await?;
        self.app.accounts.new_recovery_code(&user).await
    }

    async fn delete_account(&self, password: String) -> Reply<()> {
        let user = self.confirmed_by(password).await?;
        self.app.accounts.delete(&user).await?;
        Caller::sign_out(self).await
    }

    async fn admin_directory(&self, search: String) -> Reply<Directory> {
        self.admin()?;
        self.app.accounts.directory(&search).await
    }

    async fn admin_change_group(&self, change: GroupChange) -> Reply<()> {
        self.app.accounts.change_group(&change, Some(self.admin()?)).await
    }

    async fn admin_insights(&self) -> Reply<Insights> {
        self.admin()?;
        Ok(self.app.store.insights(now()).await?)
    }

    async fn admin_marginals(&self) -> Reply<Vec<Marginal>> {
        self.admin()?;
        self.app.marginals().await
    }

    async fn sync(
        &self,
        account: String,
        items: Vec<String>,
        after: u64,
        mark: Option<Mark>,
    ) -> Reply<MarkedSync> {
        self.may_use_coach()?;
        let (app, account) = (self.app.clone(), self.owner_of(&account)?.clone());
        let mut turn = self.share().turn().await;
        // On a task of its own, so that hanging up neither ends the turn early nor stops a fold half way.
        let work = tokio::spawn(async move {
            let marked = app.sync_from(&account, items, after, mark).await?;
            turn.sends(marked.synced.changes.iter().map(String::len).sum());
            Ok(marked)
        });
        work.await.map_err(api::internal)?
    }

    async fn saved_progress(&self, account: String) -> Reply<SavedProgress> {
        self.may_use_coach()?;
        Ok(self.app.store.saved_progress(&self.owner_of(&account)?.id).await?)
    }

    async fn viewer(&self) -> Reply<Option<Account>> {
        self.renew().await?;
        Ok(self.account().cloned())
    }

    async fn coach_access(&self) -> Reply<()> {
        self.may_use_coach()
    }

    async fn count_guest(&self, guest: String) -> Reply<()> {
        self.app.count_guest(&guest).await
    }

    async fn consult(&self, consultation: Consultation) -> Reply<Wording> {
        self.may_use_coach()?;
        match &self.app.relay {
            Some(relay) => {
                relay.consult(consultation, Some((&self.app.store, self.spender()))).await
            }
            None => Ok(Wording::Engine { reason: Fallback::NoModel }),
        }
    }
}
