//! A player's own account.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

use super::ApiError;
use super::viewer::Account;
#[cfg(feature = "ssr")]
use crate::server::Caller;

pub const MOST_NAME_CHARS: usize = 40;
pub const PASSWORD_CHARS: std::ops::RangeInclusive<usize> = 8..=1024;
/// A plain download, since it is streamed.
pub const EXPORT_PATH: &str = "/api/export";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub account: Account,
    /// Shown this once. The server keeps only its hash.
    pub recovery_code: String,
}

/// `guest` is the id that this browser was counted under, if it was.
#[server(endpoint = "register", input = Json)]
pub async fn register(
    name: String,
    password: String,
    guest: Option<String>,
) -> Result<Welcome, ApiError> {
    let caller = Caller::current()?;
    caller.attempts_password(&name)?;
    let (user, recovery_code) = caller.app.accounts.register(&name, password).await?;
    if let Some(guest) = guest {
        caller.app.count_conversion(&guest).await;
    }
    Ok(Welcome { account: caller.sign_in(&user).await?, recovery_code })
}

#[server(endpoint = "sign_in", input = Json)]
pub async fn sign_in(name: String, password: String) -> Result<Account, ApiError> {
    let caller = Caller::current()?;
    caller.attempts_password(&name)?;
    let user = caller.app.accounts.verify(&name, password).await?;
    caller.sign_in(&user).await
}

#[server(endpoint = "sign_out", input = Json)]
pub async fn sign_out() -> Result<(), ApiError> {
    Caller::current()?.sign_out().await
}

/// Ends every other sign-in.
#[server(endpoint = "change_password", input = Json)]
pub async fn change_password(current: String, new: String) -> Result<(), ApiError> {
    let caller = Caller::current()?;
    let user = caller.confirmed_by(current).await?;
    let user = caller.app.accounts.set_password(user, new).await?;
    caller.sign_in(&user).await.map(drop)
}

/// Spends the recovery code on a new password, ends every other sign-in, and gives a new code.
#[server(endpoint = "recover", input = Json)]
pub async fn recover(name: String, code: String, password: String) -> Result<Welcome, ApiError> {
    let caller = Caller::current()?;
    caller.attempts_password(&name)?;
    let (user, recovery_code) = caller.app.accounts.recover(&name, &code, password).await?;
    Ok(Welcome { account: caller.sign_in(&user).await?, recovery_code })
}

#[server(endpoint = "delete_account", input = Json)]
pub async fn delete_account(password: String) -> Result<(), ApiError> {
    let caller = Caller::current()?;
    let user = caller.confirmed_by(password).await?;
    caller.app.accounts.delete(&user).await?;
    caller.sign_out().await
}
