//! Groups, their permissions and their members.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

use super::ApiError;
#[cfg(feature = "ssr")]
use crate::backend;

pub const CAN_ACCESS_COACH: &str = "can_access_coach";
pub const CAN_ADMINISTER: &str = "can_administer";
/// Every new account joins it.
pub const USER_GROUP: &str = "user";
pub const ADMIN_GROUP: &str = "admin";
pub const MOST_USERS_LISTED: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Directory {
    pub permissions: Vec<String>,
    pub groups: Vec<Group>,
    /// The newest of those whose names hold the search.
    pub users: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    pub permissions: Vec<String>,
    pub members: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub groups: Vec<String>,
    pub hands: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupChange {
    Create { group: String },
    Delete { group: String },
    Permission { group: String, permission: String, granted: bool },
    Membership { group: String, user: String, member: bool },
}

#[server(endpoint = "admin_directory", input = Json)]
pub async fn admin_directory(search: String) -> Result<Directory, ApiError> {
    backend::current()?.admin_directory(search).await
}

/// Refused if it would take away the caller's own right to administer.
#[server(endpoint = "admin_change_group", input = Json)]
pub async fn admin_change_group(change: GroupChange) -> Result<(), ApiError> {
    backend::current()?.admin_change_group(change).await
}
