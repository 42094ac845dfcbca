//! Who is calling, looked up afresh for each request, and the guards on what they may do.

use std::net::IpAddr;
use std::sync::Arc;

use api::viewer::Account;
use api::{ErrorCode, Reply};
use axum::http::{HeaderMap, HeaderValue, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use leptos::prelude::use_context;
use leptos_axum::ResponseOptions;

use super::accounts::{self, secrets};
use super::limits::Key;
use super::model::Spender;
use super::origin::Origin;
use super::shares::Share;
use super::store::User;
use super::{App, now};

const COOKIE: &str = "cardcaddy_sign_in";
/// From the last visit.
const LIFETIME: Duration = Duration::days(90);
const LIFETIME_MS: i64 = LIFETIME.whole_milliseconds() as i64;
const RENEW_AFTER_MS: i64 = Duration::DAY.whole_milliseconds() as i64;

#[derive(Clone)]
pub struct Caller {
    pub app: Arc<App>,
    origin: Origin,
    sign_in: Option<SignIn>,
}

#[derive(Clone)]
struct SignIn {
    token: String,
    account: Account,
    expires_at: i64,
}

/// The one guard on the coach.
pub fn guard_coach(account: Option<&Account>, needs_account: bool) -> Reply<()> {
    match account {
        None if needs_account => Err(ErrorCode::SignedOut
            .because("On this server the coach is for players with an account.")),
        Some(account) if !account.can_access_coach => {
            Err(ErrorCode::Forbidden.because("This account does not have access to the coach."))
        }
        _ => Ok(()),
    }
}

impl Caller {
    /// Also counts the request against the caller's limit.
    pub(super) async fn identify(app: Arc<App>, peer: IpAddr, headers: &HeaderMap) -> Reply<Self> {
        let lines = headers.get_all(header::COOKIE).iter();
        let token = lines
            .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
            .filter_map(Result::ok)
            .find(|cookie| cookie.name() == COOKIE)
            .map(|cookie| cookie.value().to_string());
        let mut sign_in = None;
        if let Some(token) = token {
            let found = app.store.signed_in(&secrets::digest(&token), now()).await?;
            sign_in = found.map(|(account, expires_at)| SignIn { token, account, expires_at });
        }
        let caller = Self { origin: app.proxies.origin(peer, headers), app, sign_in };
        caller.app.limits.requests.spend(&caller.key())?;
        Ok(caller)
    }

    fn key(&self) -> Key {
        match self.account() {
            Some(account) => Key::Account(account.id.clone()),
            None => Key::address(self.origin.address),
        }
    }

    pub(super) fn share(&self) -> Share {
        self.app.shares.of(self.key())
    }

    /// Inside a server function.
    pub fn current() -> Reply<Self> {
        use_context().ok_or_else(|| api::internal("a server function ran without its caller"))
    }

    pub fn account(&self) -> Option<&Account> {
        self.sign_in.as_ref().map(|sign_in| &sign_in.account)
    }

    pub fn signed_in(&self) -> Reply<&Account> {
        self.account().ok_or_else(|| ErrorCode::SignedOut.because("Sign in first."))
    }

    pub fn may_use_coach(&self) -> Reply<()> {
        guard_coach(self.account(), self.app.policy.coach_needs_account)
    }

    pub fn spender(&self) -> Spender<'_> {
        self.account()
            .map_or(Spender::Guest(self.origin.address), |account| Spender::Account(&account.id))
    }

    /// Even an admin is refused another player's data.
    pub fn owner_of(&self, account: &str) -> Reply<&Account> {
        Some(self.signed_in()?)
            .filter(|own| own.id == account)
            .ok_or_else(|| ErrorCode::OtherAccount.because("You are signed in to another account."))
    }

    pub fn admin(&self) -> Reply<&Account> {
        Some(self.signed_in()?)
            .filter(|account| account.can_administer)
            .ok_or_else(|| ErrorCode::Forbidden.because("Only an admin may do that."))
    }

    /// Counts a guess, against the caller's address and against the name.
    pub fn attempts_password(&self, name: &str) -> Reply<()> {
        let limit = &self.app.limits.passwords;
        limit.spend(&Key::address(self.origin.address))?;
        limit.spend(&Key::Account(accounts::name_key(name)))
    }

    /// For what a borrowed browser must not be enough to do.
    pub async fn confirmed_by(&self, password: String) -> Reply<User> {
        let name = &self.signed_in()?.name;
        self.attempts_password(name)?;
        self.app.accounts.verify(name, password).await.map_err(|error| match error.code {
            ErrorCode::WrongCredentials => error.code.because("That is not your current password."),
            _ => error,
        })
    }

    /// Replaces any sign-in that this browser had.
    pub async fn sign_in(&self, user: &User) -> Reply<Account> {
        let (store, token) = (&self.app.store, secrets::token()?);
        let token_hash = secrets::digest(&token);
        store.add_sign_in(&token_hash, user, now(), now() + LIFETIME_MS).await?;
        let (account, _) =
            store.signed_in(&token_hash, now()).await?.ok_or_else(accounts::wrong_password)?;
        self.end_sign_in().await?;
        self.set_cookie(token, LIFETIME)?;
        tracing::info!(user = account.id, "signed in");
        Ok(account)
    }

    pub async fn sign_out(&self) -> Reply<()> {
        self.end_sign_in().await?;
        self.set_cookie(String::new(), Duration::ZERO)
    }

    pub async fn renew(&self) -> Reply<()> {
        let expires_at = now() + LIFETIME_MS;
        match &self.sign_in {
            Some(sign_in) if sign_in.expires_at + RENEW_AFTER_MS < expires_at => {
                self.app.store.extend_sign_in(&secrets::digest(&sign_in.token), expires_at).await?;
                self.set_cookie(sign_in.token.clone(), LIFETIME)
            }
            _ => Ok(()),
        }
    }

    async fn end_sign_in(&self) -> Reply<()> {
        if let Some(sign_in) = &self.sign_in {
            self.app.store.end_sign_in(&secrets::digest(&sign_in.token)).await?;
        }
        Ok(())
    }

    fn set_cookie(&self, token: String, lifetime: Duration) -> Reply<()> {
        let cookie = Cookie::build((COOKIE, token))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.origin.is_https)
            .max_age(lifetime);
        let value = HeaderValue::try_from(cookie.to_string()).map_err(api::internal)?;
        let response = use_context::<ResponseOptions>();
        response
            .ok_or_else(|| api::internal("there is no response"))?
            .insert_header(header::SET_COOKIE, value);
        Ok(())
    }
}
