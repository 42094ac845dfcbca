//! A player's own account.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

use super::ApiError;
use super::viewer::Account;
#[cfg(feature = "ssr")]
use crate::backend;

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
    backend::current()?.register(name, password, guest).await
}

#[server(endpoint = "sign_in", input = Json)]
pub async fn sign_in(name: String, password: String) -> Result<Account, ApiError> {
    backend::current()?.sign_in(name, password).await
}

#[server(endpoint = "sign_out", input = Json)]
pub async fn sign_out() -> Result<(), ApiError> {
    backend::current()?.sign_out().await
}

/// Ends every other sign-in.
#[server(endpoint = "change_password", input = Json)]
pub async fn change_password(current: String, new: String) -> Result<(), ApiError> {
    backend::current()?.change_password(current, new).await
}

/// Spends the recovery code on a new password, ends every other sign-in, and gives a new code.
#[server(endpoint = "recover", input = Json)]
pub async fn recover(name: String, code: String, password: String) -> Result<Welcome, ApiError> {
    backend::current()?.recover(name, code, password).await
}

/// Replaces the recovery code. It ends no sign-in.
#[server(endpoint = "new_recovery_code", input = Json)]
pub async fn new_recovery_code(password: String) -> Result<String, ApiError> {
    backend::current()?.new_recovery_code(password).await
}

#[server(endpoint = "delete_account", input = Json)]
pub async fn delete_account(password: String) -> Result<(), ApiError> {
    backend::current()?.delete_account(password).await
}
